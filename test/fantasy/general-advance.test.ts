import { expect, test } from 'vitest';
import { planGeneralAdvance } from '../../src/fantasy/planning/advance.ts';
import { unitOf, type Battle } from '../../src/fantasy/planning/index.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session } from '../../src/session/index.ts';

test.each(['into-the-depths', 'pitched-battle'])(
  'in %s, the rules take every order of a general advance, and units end where it showed them',
  (scenario) => {
    const seats = ['slayers', 'ogres'].map((force) => ({ force, player: 'person' }));
    let moved = 0;
    for (const seed of [1, 2, 3, 4]) {
      const session = Session.start({ scenario, seed, seats }, catalogue) as Session<Battle>;
      const marching = seed % 2 === 0;
      while (session.decision && session.state.round < 4) {
        const { state, decision } = session;
        const moving = decision.kind === 'orders' && state.stage === 'moves';
        const advances = moving ? planGeneralAdvance(state, decision.side, marching) : [];
        if (advances.length === 0) session.answer(session.suggest());
        for (const { who, steps, move } of advances) {
          expect(session.answer({ type: 'move', who, steps })).toBeUndefined();
          if (session.state.stage === 'moves' && session.state.side === decision.side)
            expect(unitOf(session.state, who).at).toEqual(move.at);
          if (!marching) expect(move.marches).toBe(false);
          moved++;
        }
      }
    }
    expect(moved).toBeGreaterThan(20);
  },
);
