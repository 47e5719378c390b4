import { receive, reversed } from '../arrivals.ts';
import { changesBetween } from '../changes.ts';
import { runSequence } from '../sequence.ts';
import type { Sent, Transfer } from '../transfer.ts';
import { canRaiseHeroes } from '../zombies.ts';
import { seatOf } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, type Draft } from './draft.ts';
import { aftermathOf, campBetweenBattles, stateOf, type Progress } from './progress.ts';
import { isRunByBot, sequencesOf } from './selectors.ts';

/** Into the sequence that the warband is at, or else straight onto its roster. */
export function deliver(draft: Draft, to: string, transfer: Transfer): void {
  const [battle] = sequencesOf(draft.campaign, to);
  if (battle) {
    const seat = seatOf(battle, to);
    const { arrivals, inputs } = battle.sides[seat]!.sequence!;
    const after = inputs.filter(({ spare }) => !spare).length;
    draft.changeSequence(battle.id, seat, { arrivals: [...arrivals, { after, transfer }] });
    draft.unsettled.add(to);
    return;
  }
  const band = draft.band(to);
  const camp = campBetweenBattles(draft.campaign, band);
  runSequence(aftermathOf(camp), (_, ctx) => receive(camp, ctx, transfer), []);
  const { roster, advances } = camp;
  draft.changeBand(to, { roster, advances, received: [...band.received, transfer] });
  const details = changesBetween(band, stateOf(camp));
  if (details.length > 0)
    draft.tell('warband', `${roster.name} settles up: ${transfer.reason}.`, {
      details,
      bands: [to],
    });
}

export function corpseSent(hero: NonNullable<Transfer['raised']>, to: number): Sent {
  return {
    key: `${hero.id}/${to}/dead`,
    to,
    transfer: { reason: `${hero.name} rises`, raised: hero },
  };
}

/** Each dead Hero goes to an enemy who can raise him: the one who felled him, if he can. */
export function corpsesOf(draft: Draft, { battle, seat, state, sequence }: Progress): Sent[] {
  const able = state.insiders.filter((other) => {
    const band = draft.band(battle.sides[other]!.band);
    return other !== seat && canRaiseHeroes(campBetweenBattles(draft.campaign, band));
  });
  return state.dead.flatMap(({ hero, by }) => {
    const earlier = sequence.sent.find(({ transfer }) => transfer.raised?.id === hero.id);
    const to = able.includes(by) ? by : able[0];
    return earlier ?? (to === undefined ? [] : corpseSent(hero, to));
  });
}

/** Sends those that have not been sent. */
export function send(draft: Draft, battle: string, seat: number, wanted: readonly Sent[]): void {
  const { sides } = draft.battle(battle);
  const { sent } = sides[seat]!.sequence!;
  const fresh = wanted.filter(({ key }) => !sent.some((each) => each.key === key));
  if (fresh.length > 0) draft.changeSequence(battle, seat, { sent: [...sent, ...fresh] });
  for (const { to, transfer } of fresh) {
    const band = draft.band(sides[to]!.band);
    const { corpses, revision } = draft.campaign;
    const hero = transfer.raised;
    if (!hero || isRunByBot(band)) deliver(draft, band.id, transfer);
    else {
      const id = `corpse-${revision}-${draft.campaign.entries}-${corpses.length}`;
      draft.change({ corpses: [...corpses, { id, band: band.id, hero }] });
    }
  }
}

/** Takes back whatever was sent and is not among those `wanted`. */
export function unsend(draft: Draft, battle: string, seat: number, wanted: readonly Sent[]): void {
  const { sides } = draft.battle(battle);
  const { sent } = sides[seat]!.sequence!;
  const stale = sent.filter(({ key }) => !wanted.some((each) => each.key === key));
  draft.changeSequence(battle, seat, { sent: sent.filter((each) => !stale.includes(each)) });
  for (const { to, transfer } of stale) {
    const band = sides[to]!.band!;
    const { corpses } = draft.campaign;
    const { id, name } = transfer.raised ?? {};
    const waiting = corpses.find(
      (each) => each.band === band && each.hero.id === id && each.hero.name === name,
    );
    if (waiting) draft.change({ corpses: corpses.filter((each) => each !== waiting) });
    else deliver(draft, band, reversed(transfer));
  }
}

export function settleCorpse(draft: Draft, { corpse: id, raise }: CommandOf<'settleCorpse'>): void {
  const { corpses } = draft.campaign;
  const corpse = corpses.find((each) => each.id === id);
  ensure(corpse, 'That has been settled already.');
  const { roster } = draft.ownBand(corpse.band);
  draft.change({ corpses: corpses.filter((each) => each !== corpse) });
  const { name } = corpse.hero;
  const text = `${roster.name} ${raise ? `raises ${name} as a Zombie` : `lets ${name} lie`}.`;
  draft.tell('warband', text, { bands: [corpse.band] });
  if (raise) deliver(draft, corpse.band, corpseSent(corpse.hero, 0).transfer);
}
