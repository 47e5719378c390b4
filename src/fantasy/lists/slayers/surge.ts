import { best } from '../../../engine/collections.ts';
import { choose } from '../../../engine/context.ts';
import type { Dice } from '../../../engine/dice.ts';
import type { Rule } from '../../../engine/rule.ts';
import type { Rect } from '../../../table/geometry.ts';
import type { Battle, Referee, Unit } from '../../battle/battle.ts';
import { facingAfter, wheeled } from '../../battle/footprint.ts';
import { edgeAhead } from '../../battle/ground.ts';
import { testImpacts } from '../../battle/psychology.ts';
import { runInto } from '../../battle/rushing.ts';
import { is, special } from '../../battle/special.ts';
import { Sweep } from '../../battle/sweep.ts';
import { featuresOn } from '../../battle/terrain.ts';
import { firstInTheWay, lastRoom, travel } from '../../battle/travel.ts';
import { isEngaged, unitsOf } from '../../battle/units.ts';

const sweep = new Sweep();

const surging = special({
  id: 'FB-SLAY-2.move',
  name: 'Surging forward',
  explanation: 'The surge is slowed by no terrain. Running into enemy scouts counts as a charge.',
  says: '{who}: a surge of {inches}"',
});

const WHEELS = [1, 2, 3, 4].map((step) => (step * Math.PI) / 16);
const BRINK = 0.05;

interface Way {
  readonly path: readonly Rect[];
  readonly inches: number;
  /** Terrain or a unit cuts it short. */
  readonly blocked: boolean;
}

function wayAhead(battle: Battle, unit: Unit, start: Rect, inches: number): Way | undefined {
  let open = firstInTheWay(battle, unit, start).inches;
  for (const { kind, at } of battle.features) {
    if (kind === 'chasm' && sweep.ofFront(start).meets(at, 0))
      open = Math.min(open, sweep.from - BRINK);
  }
  const run = Math.min(inches, open, edgeAhead(battle, start));
  const end = lastRoom(battle, unit, start, run);
  return end && { path: [unit.at, start, end], inches: run, blocked: open < inches };
}

/** The least wheel to one hand that gets past whatever is in the way. */
function wayRound(battle: Battle, unit: Unit, hand: number, inches: number): Way | undefined {
  for (const arc of WHEELS) {
    const left = inches - 2 * unit.at.halfWidth * arc;
    const way = wayAhead(battle, unit, wheeled(unit.at, facingAfter(unit.at, hand * arc)), left);
    if (way && !way.blocked && featuresOn(battle, way.path).every(({ kind }) => kind !== 'chasm'))
      return way;
  }
  return undefined;
}

export function rollSurge(dice: Dice, unit: Unit, rule: Rule): number {
  return dice.total(2, { rule, who: unit });
}

export function surgersOf(battle: Battle, side: number): Unit[] {
  return unitsOf(battle, side).filter((unit) => !is(unit, 'warMachine'));
}

function surgeUnit(battle: Battle, ctx: Referee, unit: Unit, rule: Rule): void {
  const inches = rollSurge(ctx.dice, unit, rule);
  const straight = wayAhead(battle, unit, unit.at, inches);
  const stop = firstInTheWay(battle, unit, unit.at);
  const met = stop.unit && stop.unit.side !== unit.side && is(stop.unit, 'scout') && stop.unit;
  const reaches = met && straight && stop.inches <= straight.inches;
  const impact = reaches && runInto(battle, ctx, [unit, met], unit.at, stop.inches);
  if (impact) return testImpacts(battle, ctx, [impact]);
  if (!straight) return;
  const ways = [
    { id: 'ahead', label: 'Stop short', way: straight },
    {
      id: 'left',
      label: 'Wheel left',
      way: straight.blocked && wayRound(battle, unit, -1, inches),
    },
    {
      id: 'right',
      label: 'Wheel right',
      way: straight.blocked && wayRound(battle, unit, 1, inches),
    },
  ].flatMap(({ id, label, way }) =>
    way ? { id, label, who: unit.id, worth: way.inches, way } : [],
  );
  const prompt = `${unit.name}: something is in the way of the surge.`;
  const { way } = choose(ctx, { side: unit.side, rule, prompt }, ways);
  travel(battle, ctx, unit, way.path, { rule: surging });
}

/** Units go in turn, any that has a friend right in front of it last. */
export function surge(side: number, battle: Battle, ctx: Referee, rule: Rule): void {
  let waiting = surgersOf(battle, side);
  while (waiting.length > 0) {
    const next = best(waiting, (unit) => {
      const ahead = firstInTheWay(battle, unit, unit.at).unit;
      return ahead && waiting.includes(ahead) ? 0 : 1;
    })!;
    waiting = waiting.filter((unit) => unit !== next);
    if (!isEngaged(next)) surgeUnit(battle, ctx, next, rule);
  }
}

export const lookSnorri = special({
  id: 'FB-SLAY-2',
  name: '“Look Snorri, Trolls!”',
  explanation:
    'After deployment every Slayer unit but the Hewer goes 2D6" straight ahead, wheeling once only to avoid something. The Slayers roll an extra die for the first turn and drop the lower.',
  says: '{who}: how far they surge',
  eager: true,
  afterDeployment: (side, battle, ctx): void => surge(side, battle, ctx, lookSnorri),
});
