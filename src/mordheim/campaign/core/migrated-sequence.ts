import { captured } from '../captives.ts';
import type { Input } from '../../../engine/sequence.ts';
import type { Arrival, Sent } from '../transfer.ts';
import { awakening } from '../zombies.ts';
import { rollKey } from './play-on.ts';
import type { CampaignBattle, Sequence } from './battle.ts';
import { NEW_SEQUENCE, replay } from './progress.ts';
import type { Campaign } from './state.ts';
import { corpseSent } from './transfers.ts';

/** The seat in whose sequence each input now belongs: a captor's go with his captive's injuries. */
function seatsOf(inputs: readonly Input[]): number[] {
  let patient = 0;
  return inputs.map(({ rule, side }) => {
    if (rule !== awakening.id && rule.split('.')[0] !== captured.id) patient = side;
    return patient;
  });
}

function diceOf(inputs: readonly Input[]): Sequence['dice'] {
  const rolls = inputs.flatMap((input, at) =>
    Array.isArray(input.value) ? [[rollKey(input, inputs.slice(0, at)), input.value]] : [],
  );
  return Object.fromEntries(rolls) as Sequence['dice'];
}

/** Format 1 had one sequence for all of a game's warbands. Each now gets its own part of it. */
export function splitSequence(before: Campaign, all: readonly Input[]): Campaign {
  let campaign = before;
  let battle = campaign.battles[0]!;
  const owners = seatsOf(all);
  const seats = battle.sides.flatMap(({ band }, seat) => (band === null ? [] : seat));
  const partOf = (seat: number, upTo = all.length): Input[] =>
    all.filter(({ rule }, at) => at < upTo && owners[at] === seat && rule !== awakening.id);

  function change(seat: number, how: (sequence: Sequence) => Partial<Sequence>): void {
    const sides = battle.sides.map((side, at) =>
      at === seat ? { ...side, sequence: { ...side.sequence!, ...how(side.sequence!) } } : side,
    );
    battle = { ...battle, sides } satisfies CampaignBattle;
    campaign = { ...campaign, battles: [battle] };
  }

  for (const seat of seats)
    change(seat, () => ({ ...NEW_SEQUENCE, inputs: partOf(seat), dice: diceOf(partOf(seat)) }));
  for (const seat of seats) {
    const { state } = replay(campaign, battle, seat);
    const answers = all.filter(({ rule }, at) => owners[at] === seat && rule === awakening.id);
    const corpses = state.dead
      .slice(0, answers.length)
      .map(({ hero }, at) => corpseSent(hero, answers[at]!.side));
    const sent: Sent[] = [...state.sent, ...corpses].filter(({ to }) => seats.includes(to));
    change(seat, () => ({ sent }));
    // All injuries were rolled in the order of the seats, and before anything else.
    const injuries = all.findIndex(({ rule }, at) => owners[at] === seat && rule.startsWith('SI-'));
    for (const each of sent) {
      if (answers[corpses.indexOf(each)]?.value === 'no') continue;
      const arrival: Arrival = { after: partOf(each.to, injuries).length, transfer: each.transfer };
      change(each.to, ({ arrivals }) => ({ arrivals: [...arrivals, arrival] }));
    }
  }
  for (const seat of seats) {
    const { need, state, camp } = replay(campaign, battle, seat);
    change(seat, () => ({ waitsFor: need?.side ?? null }));
    const found = state.artefacts.filter(
      (id) => !campaign.artefacts.some((each) => each.id === id),
    );
    const claims = found.map((id) => ({ id, band: camp.band.id, battle: battle.id }));
    campaign = { ...campaign, artefacts: [...campaign.artefacts, ...claims] };
  }
  return campaign;
}
