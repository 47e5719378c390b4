import type { Look } from '../../engine/look.ts';
import { defineRule } from '../../engine/rule.ts';
import { TOUCHING } from '../../table/contact.ts';
import { distance, isPlaced, type Spot } from '../../table/geometry.ts';
import { NOBODY, type Marker, type StockLook } from '../../table/scene.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { addEffect, removeEffect } from './effects.ts';
import { has, specialRule, type SpecialRule } from './special.ts';

/** The rule of a kind of marker. Its own hooks apply to whoever carries one. */
export interface MarkerKind extends SpecialRule {
  readonly look: StockLook | Look;
  readonly radius: number;
  /** It is picked up by moving into contact. */
  readonly prize?: boolean;
  taken?(marker: Marker, bearer: Warrior, battle: Battle, ctx: Referee): void;
}

export function defineMarker(kind: MarkerKind): MarkerKind {
  const { prize, needs = [] } = kind;
  return defineRule(prize ? { ...kind, needs: [carrying, ...needs] } : kind);
}

export const carrying = defineRule({
  id: 'ALL-2',
  name: 'Carrying things',
  explanation: 'Few scenarios say all there is to say about how their prizes are carried.',
  ruling:
    'Any warrior but an animal picks one up by ending a move in contact with it. He drops it where he is put out of action, or at the edge if he flees the table. Creatures that belong to no player carry nothing.',
  outcomes: { taken: '{who} picks up {the thing}', dropped: '{who} drops {the thing}' },
});

/** Spelled out, so that every marker has one shape. */
function markerOf(marker: Marker, changes: Partial<Marker> | undefined): Marker {
  const { id, name, rule, look, at, radius, bearer, heading, wounds } = { ...marker, ...changes };
  return { id, name, rule, look, at, radius, bearer, heading, wounds };
}

export function addMarker(
  battle: Battle,
  kind: MarkerKind,
  { x, y }: Spot,
  more?: Partial<Marker>,
): Marker {
  const count = (battle.counters['markers'] ?? 0) + 1;
  setCounter(battle, 'markers', count);
  const { id: rule, name, look, radius } = kind;
  const at = { x, y, z: 0 };
  const marker = markerOf(
    {
      id: `m${count}`,
      name,
      rule,
      look: typeof look === 'string' ? look : look.name,
      at,
      radius,
      bearer: null,
      heading: null,
      wounds: null,
    },
    more,
  );
  battle.markers = [...battle.markers, marker];
  return marker;
}

export function changeMarker(battle: Battle, { id }: Marker, changes: Partial<Marker>): void {
  battle.markers = battle.markers.map((marker) =>
    marker.id === id ? markerOf(marker, changes) : marker,
  );
}

export function removeMarker(battle: Battle, { id }: Marker): void {
  battle.markers = battle.markers.filter((marker) => marker.id !== id);
}

export function markersOf(battle: Battle, kind: SpecialRule): Marker[] {
  const { id } = kind;
  return battle.markers.filter(({ rule }) => rule === id);
}

export function bearerOf(battle: Battle, marker: Marker | undefined): Warrior | undefined {
  return marker?.bearer ? battle.warriors.find(({ id }) => id === marker.bearer) : undefined;
}

/** Where it lies, or where its bearer stands. */
export function whereIs(battle: Battle, marker: Marker): Spot {
  const { x, y, z } = bearerOf(battle, marker) ?? marker.at;
  return { x, y, z };
}

export function canCarry(warrior: Warrior): boolean {
  return warrior.owner !== NOBODY && !has(warrior, 'animal');
}

export function touchesMarker(warrior: Warrior, { at, radius }: Marker): boolean {
  const reach = warrior.radius + radius + TOUCHING;
  return warrior.z === at.z && distance(warrior, at) <= reach && isPlaced(at);
}

export function pickUp(battle: Battle, ctx: Referee, who: Warrior, marker: Marker): void {
  const kind = specialRule(marker.rule) as MarkerKind;
  changeMarker(battle, marker, { bearer: who.id });
  addEffect(battle, who, kind);
  kind.taken?.(marker, who, battle, ctx);
  ctx.note({ rule: carrying, who, outcome: 'taken', facts: { thing: marker.name } });
}

function isPrizeFor(warrior: Warrior, marker: Marker): boolean {
  if (marker.bearer || !touchesMarker(warrior, marker) || !canCarry(warrior)) return false;
  const isFit = warrior.place === 'table' && warrior.posture === 'standing' && !warrior.fleeing;
  return isFit && (specialRule(marker.rule) as MarkerKind).prize === true;
}

/** What he picks up by coming to rest where he is. */
export function prizesFor(battle: Battle, warrior: Warrior): Marker[] {
  return battle.markers.filter((marker) => isPrizeFor(warrior, marker));
}

export function pickUpPrizes(battle: Battle, ctx: Referee, warrior: Warrior): void {
  // Lifting one may spring a trap that keeps him from the next.
  for (const marker of battle.markers)
    if (isPrizeFor(warrior, marker)) pickUp(battle, ctx, warrior, marker);
}

/** Drops all that he carries of one kind, or of every kind. */
export function drop(battle: Battle, ctx: Referee, who: Warrior, kind?: SpecialRule): void {
  for (const marker of battle.markers) {
    if (marker.bearer !== who.id || (kind && marker.rule !== kind.id)) continue;
    changeMarker(battle, marker, {
      bearer: null,
      at: { x: who.x, y: who.y, z: Math.max(0, who.z) },
    });
    removeEffect(battle, who, specialRule(marker.rule));
    const facts = { thing: marker.name };
    ctx.note({ rule: carrying, who, outcome: 'dropped', ruled: who.fleeing, facts });
  }
}
