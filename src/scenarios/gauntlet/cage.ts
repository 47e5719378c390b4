import {
  addMarker,
  defineMarker,
  definePart,
  enemiesOf,
  hasEffect,
  isEngaged,
  isSteady,
  markersOf,
  onTable,
  removeEffect,
  removeMarker,
  setCounter,
  spaceOf,
  touchesMarker,
  warriorsOf,
  within,
  type Battle,
  type MarkerKind,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { centreOf, distance, type Marker } from '../../kit/table.ts';
import { bar, COVER, missileWeaponsOf, smash, whyNot } from '../../kit/warriors.ts';
import { holdFast, holding } from './holding.ts';
import { BARS, CAGED } from './looks.ts';
import { survive } from './survival.ts';

const CAGE = { toughness: 4, save: 5 };

export const cage: MarkerKind = defineMarker({
  id: 'GAUNT-7',
  name: 'Cage',
  explanation:
    'He cannot move, but may shoot and is in cover. Against an enemy outside he is -1 to hit, and the enemy +1. He or anyone touching it may attack the cage: Toughness 4, 1 Wound, 5+ save.',
  ruling:
    'Blows hit it automatically. One who is in a fight and attacks the cage gives up his blows at the enemy, and strikes last. Anyone else strikes in his own turn, with no trap test. The inmate and his friends do so unbidden when they have no enemy to fight.',
  due: [
    {
      phase: 'Combat',
      text: 'Cages may be attacked.',
      when: (battle: Battle): boolean =>
        warriorsOf(battle, battle.side).some((who) => hasEffect(who, cage)),
    },
  ],
  outcomes: { caught: 'A cage drops on {who}', freed: 'The cage breaks, and {who} is free' },
  look: BARS,
  badge: CAGED,
  radius: 0.5,
  ...holding('caged'),
  attacking(attack, inmate) {
    if (attack.kind === 'blow' && !shareACage(inmate, attack.victim))
      attack.hitModifiers.push({ name: 'caged', value: -1 });
  },
  defending({ kind, attacker, hitModifiers }, inmate) {
    if (kind === 'shot' && !hitModifiers.includes(COVER)) hitModifiers.push(COVER);
    if (kind === 'blow' && !shareACage(inmate, attacker!))
      hitModifiers.push({ name: 'caged enemy', value: 1 });
  },
  lapses: (_, battle) => removeEmptyCages(battle),
  corrected(who, battle, ctx) {
    if (hasEffect(who, cage)) dropCage(battle, ctx, [who]);
    else removeEmptyCages(battle);
  },
  // A pit may open under him.
  moved(_, inmate, battle, ctx) {
    const holdsHim = (bars: Marker): boolean =>
      isIn(inmate, bars) && inmate.z === bars.at.z && distance(inmate, bars.at) < bars.radius;
    if (markersOf(battle, cage).some(holdsHim)) return;
    release(battle, ctx, inmate);
    removeEmptyCages(battle);
  },
});

/** An inmate's counter holds the number in his cage's id. */
function numberOf({ id }: Marker): number {
  return Number(id.slice(1));
}

function isIn(warrior: Warrior, bars: Marker): boolean {
  return hasEffect(warrior, cage) && warrior.counters[cage.id] === numberOf(bars);
}

function shareACage(a: Warrior, b: Warrior): boolean {
  return hasEffect(a, cage) && hasEffect(b, cage) && a.counters[cage.id] === b.counters[cage.id];
}

function inmatesOf(battle: Battle, bars: Marker): Warrior[] {
  return onTable(battle).filter((warrior) => isIn(warrior, bars));
}

function removeEmptyCages(battle: Battle): void {
  for (const bars of markersOf(battle, cage))
    if (inmatesOf(battle, bars).length === 0) removeMarker(battle, bars);
}

function release(battle: Battle, ctx: Referee, who: Warrior): void {
  removeEffect(battle, who, cage);
  ctx.note({ rule: cage, who, outcome: 'freed' });
  survive(battle, ctx, who);
}

export function dropCage(battle: Battle, ctx: Referee, victims: readonly Warrior[]): void {
  const at = { ...centreOf(victims), z: 0 };
  const radius = Math.max(...victims.map((victim) => distance(victim, at) + victim.radius));
  const bars = addMarker(battle, cage, at, { radius });
  for (const who of victims) {
    setCounter(who, cage.id, numberOf(bars));
    holdFast(battle, who, cage);
    ctx.note({ rule: cage, who, outcome: 'caught' });
  }
  removeEmptyCages(battle);
}

/** True if his blows break it. */
function strikeCage(battle: Battle, ctx: Referee, who: Warrior, bars: Marker): boolean {
  if (smash(battle, ctx, who, bars, CAGE) === 0) return false;
  removeMarker(battle, bars);
  for (const inmate of inmatesOf(battle, bars)) release(battle, ctx, inmate);
  return true;
}

/** A warrior's counter holds the number of a cage that he is told to attack, or minus that of one to leave alone. */
const ORDER = 'GAUNT-7.order';
const AT_THE_BARS = 'attacking a cage';

const turning = definePart(cage, 'order', undefined, {
  attack: '{who} will attack the cage',
  leave: '{who} will leave the cage alone',
});

function cagesInReachOf(battle: Battle, who: Warrior): Marker[] {
  return markersOf(battle, cage).filter((bars) => isIn(who, bars) || touchesMarker(who, bars));
}

function nameOf(battle: Battle, who: Warrior, bars: Marker): string {
  const [inmate = who] = isIn(who, bars) ? [] : inmatesOf(battle, bars);
  return inmate === who ? 'his cage' : `the cage of ${inmate.card.name}`;
}

/** With no order, he goes for the cage that holds him or a friend, unless he has an enemy to fight. */
function goesFor(battle: Battle, who: Warrior, bars: Marker): boolean {
  const order = who.counters[ORDER] ?? 0;
  if (Math.abs(order) === numberOf(bars)) return order > 0;
  return !isEngaged(battle, who) && inmatesOf(battle, bars).some(({ side }) => side === who.side);
}

/** A cage is good for nothing but cover, so there is seldom a reason to take back the usual order. */
function mayWishToStop(battle: Battle, who: Warrior, bars: Marker): boolean {
  const isShooter = (enemy: Warrior): boolean =>
    missileWeaponsOf(enemy).some(({ missile }) => within(missile.range, enemy, who));
  return who.counters[ORDER] === numberOf(bars) || enemiesOf(battle, who).some(isShooter);
}

function mayStrikeBars(battle: Battle, who: Warrior): boolean {
  if (who.turn.barred.attack === AT_THE_BARS) return isSteady(who);
  return who.side === battle.side && !who.turn.fought && !whyNot(battle, who, 'attack');
}

/** Hooks for a rule that covers the whole table, since anyone may attack a cage. */
export const ATTACKS_ON_CAGES: Pick<
  SpecialRule,
  'reports' | 'feats' | 'combatStarts' | 'combatsAreOver'
> = {
  reports: (who, battle) =>
    (isSteady(who) && !who.turn.fought ? markersOf(battle, cage) : []).map((bars) => ({
      id: `strike-${bars.id}`,
      label: `Attacks ${nameOf(battle, who, bars)}`,
      perform: (ctx) => strikeCage(battle, ctx, who, bars),
    })),
  feats(stage, who, battle) {
    if (stage !== 'moves') return [];
    return cagesInReachOf(battle, who).flatMap((bars) => {
      const attacks = !goesFor(battle, who, bars);
      if (!attacks && !mayWishToStop(battle, who, bars)) return [];
      const it = nameOf(battle, who, bars);
      return {
        id: `cage-${bars.id}`,
        rule: cage,
        label: attacks ? `Attack ${it}` : `Leave ${it} alone`,
        at: bars.at,
        worth: 0,
        perform(ctx) {
          setCounter(who, ORDER, attacks ? numberOf(bars) : -numberOf(bars));
          ctx.note({ rule: turning, who, outcome: attacks ? 'attack' : 'leave' });
        },
      };
    });
  },
  combatStarts(who, battle) {
    const isOrdered = (bars: Marker): boolean => who.counters[ORDER] === numberOf(bars);
    if (cagesInReachOf(battle, who).some(isOrdered) && !whyNot(battle, who, 'attack'))
      bar(who, AT_THE_BARS, 'attack');
  },
  combatsAreOver(battle, ctx) {
    if (markersOf(battle, cage).length === 0) return;
    for (const who of onTable(battle)) {
      const bars = cagesInReachOf(battle, who).find((each) => goesFor(battle, who, each));
      if (!bars || !mayStrikeBars(battle, who)) continue;
      const query = { rule: cage, prompt: `Does ${who.card.name} attack his cage?` };
      if (spaceOf(ctx).whether(query, () => true)) strikeCage(battle, ctx, who, bars);
    }
  },
};
