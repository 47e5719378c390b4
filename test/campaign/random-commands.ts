import { rival } from '../../src/bots/campaign/index.ts';
import type { Random } from '../../src/engine/random.ts';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { READY_MADE } from '../../src/mordheim/lists/index.ts';
import { rosterOf } from '../../src/mordheim/roster/index.ts';
import { ORGANISER, SKIRMISH, type League } from './league.ts';

type Type = C.Command['type'];

/** How often each command comes, so that most games are seen through. */
export const WEIGHTS: Record<Type, number> = {
  ...{ settings: 1, startRound: 1, join: 1, renamePlayer: 1, setRole: 1, removePlayer: 1 },
  ...{ bringBand: 2, admitBand: 3, retireBand: 1, assignBand: 1, editBand: 3, setRoster: 2 },
  ...{ settleCorpse: 3, challenge: 2, accept: 2, startBattle: 2, enterResult: 10, reportGame: 3 },
  ...{ rollScenario: 2, chooseScenario: 2 },
  ...{ confirm: 8, dispute: 3, withdraw: 3, cancelBattle: 4, reopenSequence: 3 },
  ...{ answer: 12, roll: 3, stepBack: 3, doTheRest: 14, finishSequence: 16 },
};

const TYPES = Object.entries(WEIGHTS).flatMap(([type, weight]) =>
  Array<Type>(weight).fill(type as Type),
);

/** A likely command from a likely sender, or now and then from anybody. */
export function randomCommand(
  league: League,
  random: Random,
  untried: Type[],
): [by: string, C.Command] {
  const { campaign } = league;
  const pick = <T>(all: readonly T[]): T => (all.length > 0 ? random.pick(all) : (undefined as T));
  const oneIn = (n: number): boolean => random.int(1, n) === 1;
  const id = `id-${random.int(1, 1e9)}`;
  const player = pick(campaign.players).id;
  const band = pick(campaign.bands);
  const battles = [...campaign.battles, ...league.archive.values()];
  const battle = pick(oneIn(3) ? battles : campaign.battles) ?? pick(battles);
  const ofBattle = { battle: battle?.id ?? id, revision: battle?.revision ?? 0 };
  const pair = random
    .shuffled(C.activeBands(campaign).map((each) => each.id))
    .slice(0, oneIn(6) ? 3 : 2);
  const ownerOf = (each?: string | null): string =>
    C.findBand(campaign, each ?? null)?.owner ?? ORGANISER;
  const fighter = ownerOf(pick(battle ? C.bandsOf(battle) : []));
  const roster = { ...rosterOf(pick(READY_MADE)), ...(oneIn(3) && { gold: 999 }) };

  function result(): C.CommandOf<'enterResult'> {
    const old = oneIn(3) ? battle : undefined;
    const seats = old
      ? old.sides.map((side) => side.band)
      : oneIn(6)
        ? [pair[0] ?? null, null]
        : pair;
    const sides = seats.map((each, seat) => {
      const lineUp = old?.result?.lineUps[seat] ?? (each ? C.lineUpOf(league.roster(each)) : []);
      const by = { side: (seat + 1) % seats.length };
      return {
        band: each,
        won: oneIn(2),
        fallen: lineUp.filter(() => oneIn(3)).map(({ member }) => ({ member, by })),
        experience: lineUp.filter(() => oneIn(6)).map(({ member }) => ({ member, points: 2 })),
        loot: [{ kind: 'gold', name: 'Gold', count: random.int(0, 90) } as const],
      };
    });
    return league.result(old?.id ?? id, ...sides);
  }

  function inSequence(type: Type): [string, object] {
    const doing = pick(
      campaign.bands.filter((each) => C.sequencesOf(campaign, each.id).length > 0),
    );
    if (!doing) return [player, { ...ofBattle, band: band.id, values: [0] }];
    const address = league.ofSequence(doing.id);
    if (type !== 'answer' && type !== 'roll') return [ownerOf(doing.id), address];
    const { need, camp, battle: at, seat } = league.progress(doing.id);
    const value =
      need?.kind === 'decision'
        ? rival(camp, need.decision, random)
        : Array.from({ length: need?.count ?? 1 }, () =>
            // A 6 and then a 1 is a capture, and two 1s a death.
            need?.rule.startsWith('SI-3')
              ? need.rule === 'SI-3'
                ? pick([1, 6, 6])
                : 1
              : random.int(1, need?.sides ?? 6),
          );
    return [
      ownerOf(at.sides[need?.side ?? seat]!.band),
      { ...address, values: [value], all: oneIn(2) },
    ];
  }

  const either = (who: string): string => (oneIn(2) ? who : ORGANISER);
  const ofBand = league.ofBand(band.id);
  const claimed = pick(campaign.battles.filter(({ claim }) => claim));
  const ofClaim = claimed ? league.ofBattle(claimed.id) : ofBattle;
  const makers: Partial<Record<Type, () => [string, object]>> = {
    settings: () => [
      ORGANISER,
      { revision: campaign.settingsRevision, settings: { typedDice: !oneIn(4), open: oneIn(2) } },
    ],
    startRound: () => [
      ORGANISER,
      { round: campaign.round + 1, pairings: [{ battle: id, bands: pair }] },
    ],
    join: () => [id, { name: id }],
    renamePlayer: () => [player, { player, name: id }],
    setRole: () => [ORGANISER, { player: campaign.players.at(-1)!.id, role: 'player' }],
    removePlayer: () => [either(player), { player }],
    bringBand: () => [player, { band: id, roster }],
    admitBand: () => [
      ORGANISER,
      league.ofBand((pick(campaign.bands.filter(({ status }) => status !== 'active')) ?? band).id),
    ],
    retireBand: () => [ownerOf(band.id), ofBand],
    assignBand: () => [ORGANISER, { ...ofBand, owner: oneIn(3) ? null : player }],
    editBand: () => {
      const edits = [
        { deal: 'buy', item: 'dagger' },
        { deal: 'describe', name: id },
        { deal: 'dismiss', member: pick(band.roster.members)?.id },
      ];
      return [ownerOf(band.id), { ...ofBand, edits: [pick(edits)] }];
    },
    setRoster: () => [
      either(ownerOf(band.id)),
      { ...ofBand, roster: { ...band.roster, gold: band.roster.gold + 7 } },
    ],
    settleCorpse: () => {
      const corpse = pick(campaign.corpses);
      return [ownerOf(corpse?.band), { corpse: corpse?.id ?? id, raise: !oneIn(3) }];
    },
    challenge: () => [ownerOf(pair[0]), { battle: id, bands: pair }],
    accept: () => {
      const due = campaign.battles.find((each) => C.statusOf(each) === 'challenged');
      const asked = due?.sides.find(({ accepted }) => !accepted);
      return due ? [ownerOf(asked!.band), league.ofBattle(due.id)] : [fighter, ofBattle];
    },
    rollScenario: () => {
      const due = campaign.battles.find((each) => !C.whyNotRollScenario(campaign, each));
      return due ? [ownerOf(due.sides[0]!.band), league.ofBattle(due.id)] : [fighter, ofBattle];
    },
    chooseScenario: () => {
      const rolled = campaign.battles.find(({ roll }) => roll?.isOpen);
      return [
        either(ownerOf(rolled?.roll!.band)),
        {
          ...(rolled ? league.ofBattle(rolled.id) : ofBattle),
          scenario: rolled?.scenario ?? SKIRMISH,
          attacks: pick([true, false, undefined]),
        },
      ];
    },
    startBattle: () => [
      fighter,
      { ...ofBattle, way: pick(['table', 'screen']), scenario: SKIRMISH, game: id },
    ],
    enterResult: () => {
      const command = result();
      return [either(ownerOf(command.sides[0]?.band)), command];
    },
    // The same game again as a file brings it, or with another winner as after an Undo.
    reportGame: () => {
      const { outcome } = battle?.result ?? battle?.claim ?? {};
      const reports = outcome?.reports.map((report) => ({
        ...report,
        won: report.won !== oneIn(4),
      }));
      return [either(fighter), { ...ofBattle, outcome: { ...outcome, reports } }];
    },
    confirm: () => [either(fighter), ofBattle],
    dispute: () => [either(ownerOf(claimed?.sides.at(-1)!.band)), { ...ofClaim, reason: 'No' }],
    withdraw: () => [either(claimed?.claim!.by ?? fighter), ofClaim],
    cancelBattle: () => [either(fighter), ofBattle],
    reopenSequence: () => [
      ORGANISER,
      band.lastBattle ? league.ofSequence(band.id, band.lastBattle) : { ...ofBand, battle: id },
    ],
  };
  // Left to chance, a rare command may take many seeds to succeed.
  const type = pick(untried.length > 0 && oneIn(3) ? untried : TYPES);
  const [by, more] = makers[type]?.() ?? inSequence(type);
  return [oneIn(8) ? player : by, { ...more, type } as C.Command];
}
