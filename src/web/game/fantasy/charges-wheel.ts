import { best } from '../../../engine/collections.ts';
import { arcTo, faced } from '../../../fantasy/battle/footprint.ts';
import { gaitOf, type Orders, type Unit, type Wheel } from '../../../fantasy/planning/index.ts';
import type { Point } from '../../../table/geometry.ts';
import type { Action } from '../../common/Actions.tsx';
import type { Bench } from './tool.ts';

/** Radians between a wheel and a facing. */
export function offBy({ turned, facing }: Wheel, wanted: Point): number {
  return Math.abs(arcTo(faced(turned, facing), wanted));
}

/** The wheel on offer that is nearest to a facing, or with none the one to start from. */
export function wheelFor(wheels: readonly Wheel[], facing: Point | undefined): Wheel | undefined {
  if (facing) return best(wheels, (wheel) => -offBy(wheel, facing));
  return wheels.find(({ usual }) => usual) ?? wheels[Math.floor(wheels.length / 2)];
}

export function wheelText(unit: Unit, arc: number): string {
  const degrees = Math.round((Math.abs(arc) * 180) / Math.PI);
  const verb = gaitOf(unit) === 'formed' ? 'wheels' : 'pivots';
  if (degrees === 0) return 'It goes straight ahead';
  return `It ${verb} ${degrees}° ${arc > 0 ? 'right' : 'left'}`;
}

/** Buttons that step through the wheels on offer, and go back to the best. */
export function wheelActions(
  { edit }: Bench<Orders>,
  [unit, target]: readonly [Unit, Unit],
  wheels: readonly Wheel[],
  facing: Point | undefined,
): Action[] {
  const now = wheelFor(wheels, facing);
  if (!now || wheels.length < 2) return [];
  const aim = (to?: Wheel): void =>
    edit({
      picked: [unit.id],
      charge: { target: target.id, facing: to?.usual ? undefined : to?.facing },
    });
  const step = (side: string, key: string, by: number): Action => {
    const next = wheels[wheels.indexOf(now) + by];
    return {
      label: `${gaitOf(unit) === 'formed' ? 'Wheel' : 'Pivot'} ${side}`,
      key,
      whyNot: next
        ? undefined
        : 'Any farther and it would miss, fall short, meet something or bring fewer models to bear.',
      run: () => aim(next),
    };
  };
  const back = facing ? [{ label: 'Best wheel', minor: true, run: () => aim() }] : [];
  return [step('left', 'z', -1), step('right', 'x', 1), ...back];
}
