import { receive, reversed } from '../arrivals.ts';
import { changesBetween } from '../changes.ts';
import { goToMarket, isOverfull } from '../market.ts';
import { runSequence } from '../../../engine/sequence.ts';
import type { Sent, Transfer } from '../transfer.ts';
import { canRaiseHeroes } from '../zombies.ts';
import { seatOf } from './battle.ts';
import type { CommandOf } from './commands.ts';
import { ensure, type Transaction } from './transaction.ts';
import { aftermathOf, campBetweenBattles, stateOf, type Progress } from './progress.ts';
import { isRunByBot, sequencesOf } from './selectors.ts';
import { CAMPAIGN_LIMITS } from './state.ts';

/** Into the sequence that the warband is at, or else straight onto its roster. */
export function deliver(tx: Transaction, to: string, transfer: Transfer): void {
  const [battle] = sequencesOf(tx.campaign, to);
  if (battle) {
    const seat = seatOf(battle, to);
    const { arrivals, inputs } = battle.sides[seat]!.sequence!;
    const after = inputs.filter(({ spare }) => !spare).length;
    tx.changeSequence(battle.id, seat, { arrivals: [...arrivals, { after, transfer }] });
    tx.unsettled.add(to);
    return;
  }
  const band = tx.band(to);
  const camp = campBetweenBattles(tx.campaign, band);
  const { rival, random } = tx.circumstances;
  runSequence(
    aftermathOf(camp),
    (state, ctx) => {
      receive(camp, ctx, transfer);
      // A player makes room for himself.
      if (band.owner === null && isOverfull(camp)) goToMarket(camp, ctx, state);
    },
    [],
    (need) => (need.kind === 'decision' ? rival(camp, need.decision, random) : undefined),
  );
  const { roster, advances, advancesAhead } = camp;
  tx.changeBand(to, { roster, advances, advancesAhead, received: [...band.received, transfer] });
  const details = changesBetween(band, stateOf(camp));
  if (details.length > 0)
    tx.tell('warband', `${roster.name} settles up: ${transfer.reason}.`, {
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
export function corpsesOf(tx: Transaction, { battle, seat, state, sequence }: Progress): Sent[] {
  const able = state.insiders.filter((other) => {
    const band = tx.band(battle.sides[other]!.band);
    return other !== seat && canRaiseHeroes(campBetweenBattles(tx.campaign, band));
  });
  return state.dead.flatMap(({ hero, by }) => {
    const earlier = sequence.sent.find(({ transfer }) => transfer.raised?.id === hero.id);
    const to = able.includes(by) ? by : able[0];
    return earlier ?? (to === undefined ? [] : corpseSent(hero, to));
  });
}

/** Sends those that have not been sent. */
export function send(tx: Transaction, battle: string, seat: number, wanted: readonly Sent[]): void {
  const { sides } = tx.battle(battle);
  const { sent } = sides[seat]!.sequence!;
  const fresh = wanted.filter(({ key }) => !sent.some((each) => each.key === key));
  if (fresh.length > 0) tx.changeSequence(battle, seat, { sent: [...sent, ...fresh] });
  for (const [at, { to, transfer }] of fresh.entries()) {
    const band = tx.band(sides[to]!.band);
    const { corpses, revision } = tx.campaign;
    const hero = transfer.raised;
    if (!hero || isRunByBot(band)) deliver(tx, band.id, transfer);
    else {
      const id = `corpse-${revision}-${tx.campaign.entries}-${at}`;
      tx.change({
        corpses: [...corpses, { id, band: band.id, hero }].slice(-CAMPAIGN_LIMITS.corpses),
      });
    }
  }
}

/** Takes back whatever was sent and is not among those `wanted`. */
export function unsend(
  tx: Transaction,
  battle: string,
  seat: number,
  wanted: readonly Sent[],
): void {
  const { sides } = tx.battle(battle);
  const { sent } = sides[seat]!.sequence!;
  const stale = sent.filter(({ key }) => !wanted.some((each) => each.key === key));
  tx.changeSequence(battle, seat, { sent: sent.filter((each) => !stale.includes(each)) });
  for (const { to, transfer } of stale) {
    const band = sides[to]!.band!;
    const { corpses } = tx.campaign;
    const { id, name } = transfer.raised ?? {};
    const waiting = corpses.find(
      (each) => each.band === band && each.hero.id === id && each.hero.name === name,
    );
    if (waiting) tx.change({ corpses: corpses.filter((each) => each !== waiting) });
    else deliver(tx, band, reversed(transfer));
  }
}

export function settleCorpse(
  tx: Transaction,
  { corpse: id, raise }: CommandOf<'settleCorpse'>,
): void {
  const { corpses } = tx.campaign;
  const corpse = corpses.find((each) => each.id === id);
  ensure(corpse, 'That has been settled already.');
  const { roster } = tx.ownBand(corpse.band);
  tx.change({ corpses: corpses.filter((each) => each !== corpse) });
  const { name } = corpse.hero;
  const text = `${roster.name} ${raise ? `raises ${name} as a Zombie` : `lets ${name} lie`}.`;
  tx.tell('warband', text, { bands: [corpse.band] });
  if (raise) deliver(tx, corpse.band, corpseSent(corpse.hero, 0).transfer);
}
