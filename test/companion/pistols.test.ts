import { expect, test } from 'vitest';
import { plainWarband } from '../../src/companion/forces.ts';
import { openLedger } from '../../src/companion/index.ts';
import { act, give, needOf } from './table.ts';

/** Red's w1 has a sword and a brace of pistols. Blue's w3, who has no attacks, has just charged him. */
function charged() {
  const [red, blue] = ['Red', 'Blue'].map((name, seat) =>
    plainWarband({ name, models: 2, heroes: 1, names: '' }, seat),
  );
  const cards = red.cards.with(0, { ...red.cards[0], equipment: ['sword', 'pistol', 'pistol'] });
  const harmless = blue.cards.map((card) => ({ ...card, profile: { ...card.profile, A: 0 } }));
  const forces = [
    { ...red, cards },
    { ...blue, cards: harmless },
  ];
  let ledger = openLedger({ scenario: 'gauntlet', seed: 1, forces }, true);
  while (ledger.state.round === 0) ledger = act(ledger, 'next');
  return act(ledger, 'attack', 'w3', 'w1', 'charged');
}

test('CC-11: a warrior who is attacked says what he holds before he can parry, and only once', () => {
  const asked = charged();
  expect(needOf(asked).decision).toMatchObject({ rule: 'CC-11', side: 0 });
  const later = act(give(asked, 'none'), 'attack', 'w1', 'w3', 'first');
  expect(needOf(later)?.decision?.rule).not.toBe('CC-11');
  expect(later.state.warriors[0].turn.shots).toBe(0);
});
