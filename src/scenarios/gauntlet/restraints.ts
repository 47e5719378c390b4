import {
  addEffect,
  addMarker,
  defineMarker,
  defineSpecialRule,
  hasEffect,
  isEngaged,
  markersOf,
  onTable,
  removeEffect,
  removeMarker,
  setCounter,
  touchesMarker,
  warriorsOf,
  type Battle,
  type MarkerKind,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { isReal } from '../../kit/real-table.ts';
import { centreOf, distance, type Marker } from '../../kit/table.ts';
import { bar, COVER, smash, touching, whyNot } from '../../kit/warriors.ts';
import { survive } from './survival.ts';

const CAGE = { toughness: 4, save: 5 };

export const cage: MarkerKind = defineMarker({
  id: 'GAUNT-7',
  name: 'Cage',
  explanation:
    'He cannot move, but may shoot and is in cover. Against an enemy outside he is -1 to hit, and the enemy +1. He or anyone touching it may attack the cage: Toughness 4, 1 Wound, 5+ save.',
  ruling:
    'Blows hit it automatically. He and his friends attack it in their own turn, unless they have an enemy to fight.',
  outcomes: { caught: 'A cage drops on {who}', freed: 'The cage breaks, and {who} is free' },
  look: 'cage',
  radius: 0.5,
  traits: ['held'],
  forbids: (action) => (action === 'move' || action === 'hide' ? 'caged' : undefined),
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
  // Some spells lift a warrior out, and a pit may open under him.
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

export function inmatesOf(battle: Battle, bars: Marker): Warrior[] {
  return onTable(battle).filter((warrior) => isIn(warrior, bars));
}

export function removeEmptyCages(battle: Battle): void {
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
  const bars = addMarker(battle, cage, at, isReal(battle) ? {} : { radius });
  for (const who of victims) {
    setCounter(who, cage.id, numberOf(bars));
    addEffect(battle, who, cage);
    ctx.note({ rule: cage, who, outcome: 'caught' });
  }
  removeEmptyCages(battle);
}

/** True if his blows break it. */
export function strikeCage(battle: Battle, ctx: Referee, who: Warrior, bars: Marker): boolean {
  if (smash(battle, ctx, who, bars, CAGE) === 0) return false;
  removeMarker(battle, bars);
  for (const inmate of inmatesOf(battle, bars)) release(battle, ctx, inmate);
  return true;
}

export function attackCages(battle: Battle, ctx: Referee): void {
  for (const bars of markersOf(battle, cage)) {
    if (!inmatesOf(battle, bars).some(({ side }) => side === battle.side)) continue;
    warriorsOf(battle, battle.side).some(
      (who) =>
        touchesMarker(who, bars) &&
        !who.turn.fought &&
        !whyNot(battle, who, 'attack') &&
        !isEngaged(battle, who) &&
        strikeCage(battle, ctx, who, bars),
    );
  }
}

export const snare: SpecialRule = defineSpecialRule({
  id: 'GAUNT-10',
  name: 'Snare',
  explanation: 'A net holds him until a friend spends a whole Movement phase freeing him.',
  ruling:
    'The friend must start that phase in contact, standing, unengaged and not snared. It is not a move, and the freed warrior moves from his next turn.',
  says: 'A net snares {who}',
  traits: ['held'],
  forbids: (action) => (action === 'move' || action === 'hide' ? 'snared' : undefined),
});

export function cutFree(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  bar(who, 'freeing a friend', 'move');
  bar(whom, 'being cut free', 'move');
  removeEffect(battle, whom, snare);
  ctx.note({ rule: freeing, who, whom });
  survive(battle, ctx, whom);
}

/** Whether he has the whole of his Movement phase to give, were he touching a snared friend. */
export function mayCutFree(who: Warrior): boolean {
  return !(who.turn.moved || who.turn.stoodUp || who.turn.barred.move || hasEffect(who, snare));
}

/** It covers the whole table, since it is the friend who acts. */
export const freeing: SpecialRule = defineSpecialRule({
  id: 'GAUNT-10.freeing',
  name: 'Cutting a friend free',
  explanation:
    'A warrior who starts his Movement phase touching a snared friend may spend it freeing him.',
  says: '{who} cuts {whom} free',
  feats(stage, who, battle) {
    if (stage !== 'moves' || !mayCutFree(who)) return [];
    const isSnared = (warrior: Warrior): boolean => hasEffect(warrior, snare);
    if (!battle.warriors.some(isSnared) || isEngaged(battle, who)) return [];
    return touching(battle, who)
      .filter((whom) => whom.side === who.side && isSnared(whom) && !whom.turn.moved)
      .map((whom) => ({
        id: `free-${whom.id}`,
        rule: snare,
        label: `Cut ${whom.card.name} free`,
        at: { x: whom.x, y: whom.y, z: whom.z },
        worth: 1,
        perform: (ctx) => cutFree(battle, ctx, who, whom),
      }));
  },
});
