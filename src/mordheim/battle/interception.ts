import { choose } from '../../engine/context.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { among } from '../../table/footing.ts';
import { between, distance, EPSILON } from '../../table/geometry.ts';
import { Line } from '../../table/line.ts';
import { costOfLegs, cutShort, type Leg } from '../../table/legs.ts';
import { routeToContact } from '../../table/route.ts';
import { NOBODY, type Sketch } from '../../table/scene.ts';
import type { Toll } from '../../table/search.ts';
import { whyNot } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import type { Charge } from './charge-plan.ts';
import { passesLeadership } from './leadership.ts';
import { fears } from './psychology.ts';
import { has } from './special.ts';
import {
  clearOfEnemies,
  imaginedAt,
  isEnemy,
  isEngaged,
  isSteady,
  moverOf,
  opponentsAt,
} from './warriors.ts';

export const intercepting = defineRule({
  id: 'CHG-9',
  name: 'Interception',
  explanation:
    'One unengaged enemy within 2" of a charge’s route, between the charger and his target, may step in and take the charge instead. The charger still counts as charging.',
  ruling:
    'The interceptor must be standing and not fleeing, and needs a way there with no climb and no drop of over 2". They meet at the nearest point of the route, which must be within the charger’s reach.',
  says: '{who} intercepts {whom}',
});

export const interceptingAcrossLevels = definePart(
  intercepting,
  'levels',
  '{who} is on another level, but near enough to step in',
);

export const daringToIntercept = defineRule({
  id: 'CHG-10',
  name: 'Fear: intercepting',
  explanation: 'A warrior must pass a Fear test to intercept a charger whom he fears.',
  says: '{who} tests for fear before intercepting {whom}',
});

const STRIP = 2;
/** Two inches to the route, and enough over to come round to the charger's front. */
const STEP_IN = 4;

const DROPS_ONLY: Toll = ({ means, extent, cost }) =>
  means === 'jump' && extent <= STRIP + EPSILON ? cost : Infinity;

export interface Interception {
  readonly interceptor: Warrior;
  /** What is left of the charger's route, and the interceptor's way to meet him. */
  readonly chargerLegs: readonly Leg[];
  readonly legs: readonly Leg[];
}

/** The movement that takes a charger abreast of an enemy in the strip beside his route. */
function costToPass(enemy: Warrior, legs: readonly Leg[]): number | undefined {
  let best: number | undefined;
  let least = STRIP + enemy.radius + EPSILON;
  for (let i = 0; i < legs.length; i++) {
    const leg = legs[i]!;
    if (leg.means !== 'walk' || Math.abs(leg.from.z - enemy.z) > STRIP + EPSILON) continue;
    const share = new Line(leg.from, leg.to).nearestShare(enemy.x, enemy.y);
    const apart = distance(enemy, between(leg.from, leg.to, share));
    if (apart >= least) continue;
    least = apart;
    const isAtAnEnd = (i === 0 && share === 0) || (i === legs.length - 1 && share === 1);
    best = isAtAnEnd ? undefined : costOfLegs(legs.slice(0, i)) + leg.cost * share;
  }
  return best;
}

/** Everyone who could step into a charge along this route. */
export function interceptionsOf(
  battle: Battle,
  charger: Warrior,
  targets: readonly Warrior[],
  route: readonly Leg[],
  reach: number,
): Interception[] {
  const interceptions: Interception[] = [];
  if (has(charger, 'undeclaredCharges') || has(charger, 'neverIntercepted')) return interceptions;
  for (const interceptor of battle.warriors) {
    if (!isEnemy(charger, interceptor) || !isSteady(interceptor) || targets.includes(interceptor))
      continue;
    const abreast = interceptor.side === NOBODY ? undefined : costToPass(interceptor, route);
    if (abreast === undefined || abreast > reach) continue;
    if (isEngaged(battle, interceptor) || whyNot(battle, interceptor, 'move')) continue;

    const short = abreast - charger.radius - interceptor.radius;
    const chargerLegs = cutShort(
      moverOf(battle, charger),
      route,
      short,
      clearOfEnemies(battle, charger),
    );
    const halted = imaginedAt(charger, chargerLegs.at(-1)?.to ?? charger);
    const mover = moverOf(battle, interceptor);
    const bases = mover.bases.map((base) => (base === charger ? halted : base));
    const legs = routeToContact(
      among(mover, bases),
      interceptor,
      halted,
      { budget: STEP_IN, daring: interceptor.z > halted.z ? DROPS_ONLY : undefined },
      (spot) => opponentsAt(battle, interceptor, spot).every((other) => other === charger),
    );
    if (legs) interceptions.push({ interceptor, chargerLegs, legs });
  }
  return interceptions;
}

function sturdiness({ profile, wounds, card }: Warrior): number {
  return (
    profile.WS +
    profile.T +
    wounds -
    (card.rank === 'henchman' ? 0 : card.rank === 'leader' ? 6 : 2)
  );
}

function sketchOf({ x, y }: Warrior, by: 'friend' | 'foe', legs: readonly Leg[]): Sketch {
  const path = legs.flatMap(({ from, to }, i) => (i === 0 ? [from, to] : to));
  return { at: { x, y }, areas: [], routes: [{ by, path }] };
}

/** Asks the other player, and takes any Fear test. */
export function tryToIntercept(
  battle: Battle,
  ctx: Referee,
  { charger, target, legs }: Charge,
  interceptions: readonly Interception[],
): Interception | undefined {
  for (const side of new Set(interceptions.map(({ interceptor }) => interceptor.side))) {
    const prompt = `${charger.card.name} charges ${target.card.name}. Will anyone intercept?`;
    const shielded = target.posture === 'standing' ? sturdiness(target) : 0;
    const { interception } = choose(ctx, { side, rule: intercepting, prompt }, [
      {
        id: 'none',
        who: target.id,
        label: 'Let the charge through',
        shows: sketchOf(target, 'foe', legs),
        worth: shielded,
        interception: undefined,
      },
      ...interceptions
        .filter(({ interceptor }) => interceptor.side === side)
        .map((interception) => {
          const { interceptor } = interception;
          return {
            id: interceptor.id,
            who: interceptor.id,
            label: `Intercept with ${interceptor.card.name}`,
            shows: sketchOf(interceptor, 'friend', interception.legs),
            worth: sturdiness(interceptor),
            interception,
          };
        }),
    ]);
    if (!interception) continue;
    const { interceptor } = interception;
    const dares =
      !fears(battle, interceptor, charger) ||
      passesLeadership(battle, ctx, interceptor, daringToIntercept, charger);
    return dares ? interception : undefined;
  }
  return undefined;
}
