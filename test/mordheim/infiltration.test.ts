import { describe, expect, it } from 'vitest';
import { gauntlet } from '../../src/scenarios/gauntlet/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';
import { duel, floor, spot, wall } from '../support/battle.ts';

const SNEAK = { rules: ['infiltration'] };

/** Both are deployed on either side of a high wall, and the set-up has only its last step left. */
function deployed(hans, grim) {
  const terrain = [wall([23, 24], [0, 48], 9), floor([4, 8], [4, 8])];
  const game = duel({ at: [2, 24], ...hans }, { at: [46, 24], ...grim }, { terrain });
  Object.assign(game.battle, { stage: 'setUp', round: 0, setUpSteps: 5 });
  return game;
}

describe('infiltration', () => {
  it('infiltration may end on an upper floor', () => {
    expect(
      deployed(SNEAK)
        .step('', 'move', spot([6, 6, 3]))
        .at('Hans'),
    ).toEqual([6, 6, 3]);
  });

  it.each([
    ['2, infiltration.order 5', [0, 1]],
    ['5, infiltration.order 2', [1, 0]],
  ])('infiltration on both sides goes by the lowest roll first: %s', (dice, sides) => {
    const game = deployed(SNEAK, SNEAK).step(`infiltration.order ${dice}`, 'stay', 'stay');
    expect(game.asked.map(({ side }) => side)).toEqual(sides);
  });

  it('infiltration works underground', () => {
    const { forces } = gauntlet;
    const [skaven, rival] = ['skaven', 'reikland'].map((list) =>
      forces.find(({ id }) => id === list),
    );
    const cards = skaven.cards.map((card, i) => (i > 0 ? card : { ...card, ...SNEAK }));
    const seats = [{ ...skaven, cards }, rival].map((force) => ({ force, player: 'quick' }));
    const session = Session.start({ scenario: gauntlet.id, seed: 1, seats }, catalogue);
    const asked = [];
    for (; session.state.round === 0; session.playBot()) asked.push(session.decision);
    expect(asked.at(-1)).toMatchObject({ kind: 'site', rule: 'infiltration' });
  });
});
