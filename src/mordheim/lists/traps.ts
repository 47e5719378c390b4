import { chanceOfAtLeast } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { distance } from '../../table/geometry.ts';
import type { Leg } from '../../table/legs.ts';
import { Line } from '../../table/line.ts';
import type { Marker } from '../../table/scene.ts';
import { bar } from '../battle/actions.ts';
import { shotsOf } from '../battle/aiming.ts';
import { plainAttack } from '../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../battle/battle.ts';
import { putInForce } from '../battle/effects.ts';
import { takeHits } from '../battle/harm.ts';
import { addMarker, markersOf, removeMarker, type MarkerKind } from '../battle/markers.ts';
import type { SpecialRule } from '../battle/special.ts';
import { enemiesOf, friendsOf, isStanding, within } from '../battle/warriors.ts';
import { isAtLiberty } from './compulsions.ts';

export interface Trap extends MarkerKind {
  readonly reach: number;
}

export const USUAL_TRAP = { reach: 2, sprungOn: 3 };

/** The first trap on a route that he did not set himself, and the movement that takes him to it. */
function trapOn(
  trap: Trap,
  legs: readonly Leg[],
  warrior: Warrior,
  battle: Battle,
): { marker: Marker; after: number } | undefined {
  const traps = markersOf(battle, trap).filter(({ id }) => !warrior.counters[id]);
  let cost = 0;
  for (const leg of traps.length > 0 ? legs : []) {
    const line = new Line(leg.from, leg.to);
    const [first] = traps
      .flatMap((marker) => {
        const span =
          leg.to.z === 0 &&
          line.inDisc(marker.at.x, marker.at.y, trap.reach + marker.radius + warrior.radius);
        return span ? { marker, after: cost + leg.cost * span.from } : [];
      })
      .sort((a, b) => a.after - b.after);
    if (first) return first;
    cost += leg.cost;
  }
  return undefined;
}

/** Once one is set, it covers the whole table. */
export function defineTrap(id: string, name: string, { reach, sprungOn } = USUAL_TRAP): Trap {
  const trap: Trap = defineRule<Trap>({
    id,
    name,
    reach,
    explanation: `Anyone else who moves within ${reach}" of it takes a Strength 4 hit on ${sprungOn}+, and goes on only if he is unhurt. It is then gone.`,
    says: '{who} comes upon a trap',
    needing: 'it springs on',
    outcomes: { passed: 'it is sprung', failed: 'it is not sprung' },
    look: 'trap',
    radius: 0.3,
    forecast(legs, warrior, battle) {
      const found = trapOn(trap, legs, warrior, battle);
      return found
        ? [
            {
              rule: trap,
              text: 'Springs a trap',
              at: found.marker.at,
              danger: chanceOfAtLeast(sprungOn),
            },
          ]
        : [];
    },
    waylays(legs, who, battle, ctx) {
      const found = trapOn(trap, legs, who, battle);
      if (!found) return undefined;
      const strike = (): boolean => {
        const { wounds } = who;
        removeMarker(battle, found.marker);
        if (ctx.dice.atLeast(sprungOn, { rule: trap, who }))
          takeHits(battle, ctx, plainAttack('hazard', trap, undefined, who, 4), 1);
        return isStanding(who) && who.wounds === wounds;
      };
      return { after: found.after, strike };
    },
  });
  return trap;
}

/** An enemy is coming, no friend is in the way, and he has nothing better to do. */
function isGoodGround(trap: Trap, battle: Battle, who: Warrior): boolean {
  return (
    enemiesOf(battle, who).some((enemy) => within(12, who, enemy)) &&
    !friendsOf(battle, who).some((friend) => within(2 * trap.reach, who, friend)) &&
    !markersOf(battle, trap).some(({ at }) => distance(at, who) < trap.reach) &&
    shotsOf(battle, who).next().done === true
  );
}

export const SETTING_TRAPS =
  'He may spend a whole turn, though not one in which he stands up, setting a trap where he is.';

/** The parts of a rule that lets him set traps. */
export function settingTraps(
  rule: () => Rule,
  trapOf: (who: Warrior) => Trap,
): Partial<SpecialRule> {
  return {
    ruling: 'He must be on the ground.',
    says: '{who} sets a trap',
    feats(stage, who, battle) {
      if (
        stage !== 'moves' ||
        who.z !== 0 ||
        who.turn.moved ||
        who.turn.stoodUp ||
        !isAtLiberty(battle, who)
      )
        return [];
      const trap = trapOf(who);
      const perform = (ctx: Referee): void => {
        bar(who, 'setting a trap', 'move', 'shoot', 'cast');
        putInForce(battle, trap);
        setCounter(who, addMarker(battle, trap, who).id, 1);
        ctx.note({ rule: rule(), who });
      };
      return [
        {
          id: rule().id,
          rule: rule(),
          label: 'Set a trap',
          worth: isGoodGround(trap, battle, who) ? 0.2 : 0,
          perform,
        },
      ];
    },
  };
}
