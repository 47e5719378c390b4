// A scenario module as a user would write one: a die decides the game.
import { defineRule, scenarios } from 'wyrdtable';

const toss = defineRule({ id: 'COIN-1', name: 'The toss', explanation: 'High wins.' });
const base = scenarios[0];

export default {
  ...base,
  id: 'coin',
  title: 'The Toss',
  options: [{ key: 'ones', name: 'Ones', explanation: '', values: ['lose', 'throw'] }],
  stateShape: { safeParse: (data) => ({ success: true, data }) },
  start: (_forces, options) => ({ round: 1, result: null, ones: options.ones }),
  step(state, { dice }) {
    const face = dice.total(1, { rule: toss });
    if (face === 1 && state.ones === 'throw') throw new Error('The coin is lost.');
    state.result = { winners: [face > 3 ? 0 : 1], rule: toss.id, summary: 'The coin lands.' };
  },
  clone: (state) => ({ ...state }),
  scene: () => ({
    game: {
      size: { width: 1, depth: 1 },
      clock: { round: 1, side: 0, phase: 'toss' },
      backdrop: {
        setting: 'streets',
        view: { x: 0.5, y: 0.5, ux: 1, uy: 0, halfLength: 0.5, halfWidth: 0.5 },
        visibility: null,
      },
    },
  }),
};
