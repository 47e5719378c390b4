import { expect, test } from 'vitest';
import { sum } from '../../src/engine/collections.ts';
import { Random } from '../../src/engine/random.ts';
import * as C from '../../src/mordheim/campaign/core/index.ts';
import { editMember } from '../../src/mordheim/roster/index.ts';
import { band } from './camp.ts';
import { League, ORGANISER, readyMade } from './league.ts';
import { randomCommand, WEIGHTS } from './random-commands.ts';

/** Raise it for a longer search. */
const SEEDS = Number(process.env.SEEDS ?? 2);

const subjectOf = (command) => command.battle ?? command.band ?? command.type;
const battlesOf = ({ campaign, archive }: League) => [...campaign.battles, ...archive.values()];
const countedIn = (league: League) =>
  battlesOf(league).filter(({ result, cancelled }) => result && !cancelled);

function expectEachBattleOnce(league: League): void {
  const [all, counted] = [battlesOf(league), countedIn(league)];
  expect(new Set(all.map(({ id }) => id)).size).toBe(all.length);
  const numbers = all.flatMap(({ number }) => number ?? []).sort((a, b) => a - b);
  expect(numbers).toEqual(Array.from({ length: league.campaign.games }, (_, at) => at + 1));
  for (const { id, record } of league.campaign.bands) {
    const results = counted.map(
      (battle) => C.resultsOf(battle.result!.outcome)[C.seatOf(battle, id)],
    );
    expect(C.RESULTS.map((each) => record[each])).toEqual(
      C.RESULTS.map((each) => results.filter((result) => result === each).length),
    );
  }
}

/** Another player's warband gives no answer, and changes only through a battle with the sender. */
function expectNoActingForOthers(before: C.Campaign, league: League, by: string, command): void {
  if (C.isOrganiser(before, by)) return;
  expect(league.campaign.settings).toBe(before.settings);
  const others = ({ players }: C.Campaign) => players.filter(({ id }) => id !== by);
  expect(others(league.campaign)).toEqual(others(before));
  const own = (id: string): boolean => C.owns(before, by, id);
  const met = battlesOf(league)
    .map(C.bandsOf)
    .filter((ids) => ids.some(own))
    .flat();
  for (const each of before.bands) {
    if (own(each.id) || C.isRunByBot(each)) continue;
    const { roster, record, status, owner } = league.band(each.id);
    expect([status, owner]).toEqual([each.status, each.owner]);
    if (command.type !== 'confirm') expect(record).toEqual(each.record);
    if (!met.includes(each.id)) expect(roster).toEqual(each.roster);
  }
  if (!['bringBand', 'setRoster'].includes(command.type)) return;
  const { status, roster } = league.band(command.band);
  expect(status === 'active').toBe(
    roster.gold < 500 && C.faultsOnJoining(before, roster).length === 0,
  );
}

function club(seed: number): League {
  const undead = readyMade('undead');
  const { id } = undead.members.find(({ kind }) => kind === 'necromancer')!;
  const league = League.ofPlayers({
    ann: editMember(undead, id, { spells: ['spell-of-awakening'] }),
    ben: readyMade('reikland'),
    cat: readyMade('possessed'),
  });
  league.send(ORGANISER, {
    type: 'bringBand',
    band: 'bot',
    roster: readyMade('orcs'),
    owner: null,
  });
  league.send(ORGANISER, { type: 'settings', revision: 0, settings: { open: false } });
  league.send('late', { type: 'join', name: 'Late' });
  // A Hero lies dead, for the Necromancer to raise.
  league.enter('first', 'ann', { band: 'ben', fallen: [{ member: 'm2' }] });
  league.answer('ben', 'ben', [1], [1]).finish('ben');
  // Few rolls for a scenario leave a choice, so one that does is waiting.
  for (let n = 0; !league.campaign.battles.some(({ roll }) => roll?.isOpen); n++) {
    const battle = `rolled-${n}`;
    league.send(ORGANISER, { type: 'challenge', battle, bands: ['ben', 'cat'], agreed: true });
    league.send('cat', { type: 'rollScenario', ...league.ofBattle(battle) });
    if (!league.battle(battle).roll!.isOpen) league.strikeOut(battle);
  }
  return new League(league.backup, seed);
}

test('whatever is sent, each battle counts once, nobody acts for another and a repeat changes nothing', () => {
  const untried = new Set(Object.keys(WEIGHTS) as C.Command['type'][]);
  for (let seed = 1; seed <= SEEDS || (untried.size > 0 && seed <= 12); seed++) {
    const random = Random.seeded(seed, 0, 'bots');
    let league = club(seed);
    let sent: [string, C.Command][] = [];
    for (let step = 1; step <= 250 && (seed <= SEEDS || untried.size > 0); step++) {
      const [by, command] = randomCommand(league, random, [...untried]);
      const before = league.campaign;
      league.attempt(by, command, `step-${step}`);
      if (league.campaign !== before) {
        untried.delete(command.type);
        expectEachBattleOnce(league);
        expectNoActingForOthers(before, league, by, command);
        const after = league.campaign;
        league.attempt(by, command, `step-${step}`);
        // A stale one has a new id, and is known only by what it had seen.
        if ('revision' in command) sent.push([by, command]);
        expect(league.campaign === after, `seed ${seed}, step ${step}`).toBe(true);
        const alike = sent.filter(([, old]) => subjectOf(old) === subjectOf(command));
        for (const stale of sent.length > 0 ? [...alike, random.pick(sent)] : []) {
          league.attempt(...stale);
          const what = `seed ${seed}, step ${step}: ${stale[1].type} after ${command.type}`;
          expect(league.campaign === after, what).toBe(true);
        }
      }
      if (step % 50 === 0) {
        const { campaign, chronicle } = league;
        league = league.restored();
        expect([league.campaign, league.chronicle]).toEqual([campaign, chronicle]);
      }
      if (step % 100 === 0)
        [league, sent] = [new League(C.copyOf(league.backup, `copy-${step}`), seed), []];
    }
  }
  expect([...untried]).toEqual([]);
});

// Lone Heroes who find nothing and spend nothing, so that the books can be kept by hand.
const LONER = band('reikland', 'captain');
const QUIET = { 'SELL-1': '0', 'TRADE-2': 'nothing', 'TRADE-1': { deal: 'done' } };

function stepQuietly(league: League, id: string): void {
  const { need } = league.progress(id);
  const address = league.ofSequence(id);
  if (!need) return void league.send(ORGANISER, { type: 'finishSequence', ...address });
  const value =
    need.kind === 'roll'
      ? Array(need.count).fill(need.rule === 'EXP-1' ? need.count : 1)
      : (QUIET[need.rule] ?? need.decision.options[0].id);
  league.answer(ORGANISER, id, value);
}

test.each(Array.from({ length: 3 * SEEDS }, (_, at) => at + 1))(
  'through any corrections, gold and experience add up to those of the games that count (%i)',
  (seed) => {
    const random = Random.seeded(seed, 0, 'bots');
    let league = League.ofPlayers({ ann: LONER, ben: LONER });
    const side = (id: string) => ({
      band: id,
      won: false,
      loot: [{ kind: 'gold', name: 'Gold', count: random.int(0, 90) } as const],
      experience: [{ member: 'm1', points: random.int(1, 3) }],
    });
    const work = (id: string, steps: number): void => {
      for (let left = steps; left > 0 && league.progress(id); left--) stepQuietly(league, id);
    };
    for (let step = 0; step < 40; step++) {
      const [id, battle] = [random.pick(['ann', 'ben']), `game-${random.int(1, 6)}`];
      const known = league.battle(battle);
      const act = random.pick([
        'enter',
        'enter',
        'enter',
        'work',
        'work',
        'work',
        'work',
        'strike',
        'redo',
        'restore',
      ]);
      if (act === 'enter') league.enter(battle, side('ann'), side('ben'));
      else if (act === 'work') work(id, random.pick([1, 9, 99]));
      else if (act === 'strike' && known && !known.cancelled) league.strikeOut(battle);
      else if (act === 'restore') league = league.restored();
      else if (known)
        league.attempt(ORGANISER, { type: 'reopenSequence', ...league.ofSequence(id, battle) });
    }
    for (const [seat, id] of ['ann', 'ben'].entries()) {
      work(id, Infinity);
      const reports = countedIn(league).map(({ result }) => result!.outcome.reports[seat]!);
      const { gold, members } = league.roster(id);
      expect([gold, members[0]!.experience]).toEqual([
        sum(reports, ({ spoils }) => spoils[0]!.count),
        20 + sum(reports, ({ awards }) => sum(awards, ({ points }) => points)),
      ]);
    }
  },
);
