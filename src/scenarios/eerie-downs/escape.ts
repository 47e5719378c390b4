import {
  award,
  defineLeaving,
  defineRule,
  defineStep,
  endBattle,
  exitBy,
  has,
  hasEffect,
  winBy,
  type Battle,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import type { Area } from '../../kit/table.ts';
import { lost } from './lost.ts';

const SIDES = [0, 1];

export const markWaysOut = defineStep({
  title: 'Note the ways out',
  hint: 'Each warband escapes by the edge that its enemy deploys on.',
  rules: [],
  map: ({ table }) => ({
    labels: [{ x: table.width / 2, y: table.depth / 2, text: 'Escape by the far edge' }],
  }),
  play(battle) {
    battle.regions = SIDES.map((side) => exitBy(battle, side, battle.sides[1 - side]!.edge!));
    return true;
  },
});

export function wayOutOf(battle: Battle, side: number): Area {
  return battle.regions[side]!.area;
}

export interface Tally {
  readonly escaped: number;
  readonly needed: number;
  /** Enough are left to get there yet. */
  readonly possible: boolean;
}

function canMakeForHome(warrior: Warrior): boolean {
  return warrior.card.profile.M > 0 && !has(warrior, 'uncontrolled');
}

export function tallyOf(battle: Battle, side: number): Tally {
  // It is counted after every step, so in one pass.
  let [members, escaped, left] = [0, 0, 0];
  for (const warrior of battle.warriors) {
    const { owner, summoned, place } = warrior;
    if (owner !== side || summoned) continue;
    members++;
    if (place === 'escaped') escaped++;
    else if ((place === 'table' || place === 'reserve') && canMakeForHome(warrior)) left++;
  }
  const needed = Math.max(1, Math.ceil(members / 2));
  return { escaped, needed, possible: escaped + left >= needed };
}

export const escaping: SpecialRule = defineLeaving({
  id: 'DOWNS-10',
  name: 'Escaping',
  explanation:
    'Warriors escape by the opponent’s table edge. There are no Rout tests. The game ends when a warband has got half of its warriors off.',
  ruling:
    'That is half the starting number, rounded up, and that warband wins. It is a draw once neither can, not counting on any who have gone wild or have no Movement. A warrior escapes only by a move that he is ordered to make, so fleeing off the table is not escaping.',
  due: [{ phase: 'Movement', text: 'A warrior who reaches the enemy’s edge escapes.' }],
  says: '{who} escapes the Downs',
  noRouts: true,
  order: 'Escape the Downs',
  mayLeave: (who) => !who.summoned && !hasEffect(who, lost),
  outlook: () => ({ text: 'Counts towards the half that wins', danger: 0 }),
  left(who, _, ctx) {
    if (!has(who, 'noExperience')) award(ctx, who, 'Escapes');
  },
  judges(battle, ctx) {
    const tallies = SIDES.map((side) => tallyOf(battle, side));
    const side = tallies.findIndex(({ escaped, needed }) => escaped >= needed);
    const half = 'half of the warband off the Downs';
    if (side >= 0) winBy(battle, ctx, side, escaping, `gets ${half}`, `get ${half}`);
    else if (!tallies.some(({ possible }) => possible)) {
      ctx.note({ rule: stranded, ruled: true });
      endBattle(battle, ctx, [], stranded, 'Neither warband has enough left to get half away.');
    }
  },
  meter(side, battle) {
    const { escaped, needed, possible } = tallyOf(battle, side);
    const note = possible
      ? `${Math.max(0, needed - escaped)} more to win`
      : 'Too few are left to win';
    return { label: 'Escaped', value: escaped, of: needed, note };
  },
});

const stranded = defineRule({
  id: 'DOWNS-10.draw',
  name: 'Neither can escape',
  explanation: escaping.explanation,
  ruling: escaping.ruling,
  says: 'The fog closes over those who are left',
});

export const escapeExperience = defineRule({
  id: 'DOWNS-11',
  name: 'Experience for escaping',
  explanation: '+1 experience to each Hero or group of Henchmen that escapes.',
  ruling: 'A group counts if any of its members did.',
});
