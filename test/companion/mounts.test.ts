import { expect, test } from 'vitest';
import { plainWarband } from '../../src/companion/forces.ts';
import { openLedger } from '../../src/companion/index.ts';
import { act, give, needOf, told } from './table.ts';

/** Red's w1 rides a horse. */
function mounted() {
  const [red, blue] = ['Red', 'Blue'].map((name, seat) =>
    plainWarband({ name, models: 2, heroes: 1, names: '' }, seat),
  );
  const cards = red.cards.with(0, { ...red.cards[0], equipment: ['sword', 'horse'] });
  let ledger = openLedger(
    { scenario: 'skirmish', seed: 1, forces: [{ ...red, cards }, blue] },
    true,
  );
  while (ledger.state.round === 0) {
    ledger = act(ledger, 'next');
    for (let need; (need = needOf(ledger));) ledger = give(ledger, need.decision.options[0].id);
  }
  return ledger;
}

test('riding: the players say when he dismounts and mounts', () => {
  const afoot = act(mounted(), 'dismounts', 'w1');
  const moves = [afoot, act(afoot, 'mounts', 'w1')].map(({ state }) => state.warriors[0].profile.M);
  expect(moves).toEqual([4, 8]);
});

test('whoa-boy: a rider who is marked as stunned is thrown', () =>
  expect(told(act(mounted(), 'stunned', 'w1'))).toMatch(/is thrown from/));
