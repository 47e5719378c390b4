import { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { direction, distance, type Rect } from '../../table/geometry.ts';
import { NONE, type Battle, type Referee, type Unit } from './battle.ts';
import { copyOfUnit } from './copies.ts';
import { effectsApart, effectsTogether } from './effects.ts';
import { advanced, faced, gap, nearestPoint, pointAt, shifted, SLACK } from './footprint.ts';
import { blockBehind, blockOf, dress, placesOf, rankUp, regroup } from './formation.ts';
import { marching, moving } from './manoeuvres.ts';
import { movementLeft, whyNotMove } from './movement.ts';
import { hooks, is, refuse } from './special.ts';
import { costOfAdvance, featuresOn, hasRoom, slowing, stretchesAhead } from './terrain.ts';
import { firstInTheWay, travel, worthTelling } from './travel.ts';
import { foesOf, gatherRules, guestsOf, holderOf, isCharacter } from './units.ts';
import { isEngaged, movementOf, unitOf } from './units.ts';

export const joining = defineRule({
  id: 'FB-CHAR-1',
  name: 'Characters and units',
  explanation:
    'A character joins a unit, or another character, by moving into touch, and takes a place in front. The unit may then go only as far as he still could. He cannot join and leave it in one turn.',
  ruling:
    'He joins only models on bases of his own size. He leaves by stepping out ahead of his place, for the depth of his base.',
  outcomes: { joins: '{who} joins {whom}', leaves: '{who|leaves|leave} {whom}' },
});

/** How a unit would stand with a character in it. */
export interface Stand {
  readonly files: number;
  readonly at: Rect;
}

/** The host as it would be with the guest in it. */
function together(guest: Unit, host: Unit, files = host.files): Unit {
  const joint = copyOfUnit(host, host.models.concat(guest.models));
  rankUp(joint);
  joint.files = is(host, 'abreast') ? joint.models.length : files;
  joint.at = blockBehind(joint, joint.files, host.at);
  return joint;
}

/** Shares of half a base by which a unit that grows may shuffle, the least first. */
const SHUFFLES = [0, ...[1, 2, 3, 4, 5, 6, 7, 8].flatMap((step) => [step / 8, -step / 8])];

/** Where a host might stand so many wide: the new file may go at either end, or push out both. */
export function posesTogether(guest: Unit, host: Unit, files: number): Rect[] {
  const { at } = together(guest, host, files);
  const half = at.halfWidth - host.at.halfWidth;
  if (half < SLACK) return [at];
  return SHUFFLES.map((share) => shifted(at, -at.uy * share * half, at.ux * share * half));
}

/** The frontages that a host may take, the usual one first: a single rank widens, and any other unit deepens. */
export function frontagesOf(host: Unit): number[] {
  const { files, models } = host;
  if (is(host, 'abreast')) return [files + 1];
  return files === models.length ? [files + 1, files] : [files];
}

/** Those of them for which it has room, without being pushed on to a chasm. */
export function standsOf(battle: Battle, guest: Unit, host: Unit): Stand[] {
  const fits = (at: Rect): boolean =>
    hasRoom(battle, host, at, 0, guest) &&
    featuresOn(battle, [host.at, at]).every(({ kind }) => kind !== 'chasm');
  return frontagesOf(host).flatMap((files) => {
    const at = posesTogether(guest, host, files).find(fits);
    return at ? { files, at } : [];
  });
}

/** Why a character may not be in this unit, however much room there is. */
export function whyNotHost(guest: Unit, host: Unit): Refusal | undefined {
  if (!isCharacter(guest)) return refuse(joining, 'Only a character may join a unit.');
  if (host.side !== guest.side || host.place !== 'table' || host.id === guest.id)
    return refuse(joining, 'He may join only a friendly unit on the table.');
  for (const rule of [...hooks(guest.rules, 'whyNotJoin'), ...hooks(host.rules, 'whyNotJoin')]) {
    const reason = rule.whyNotJoin(guest, host);
    if (reason) return refuse(rule, reason);
  }
  if (guest.models.some(({ home }) => home !== guest.id))
    return refuse(joining, 'Those who have joined him must leave him first.');
  const takesGuests = (host.size > 1 || isCharacter(host)) && !is(host, 'monster');
  if (!takesGuests || host.card.width !== guest.card.width)
    return refuse(joining, `${host.name} is not a unit that he can stand in.`);
  if (isEngaged(host) || host.fleeing)
    return refuse(joining, 'He cannot join a unit that is fighting or fleeing.');
  return undefined;
}

export function noRoomToJoin(): Refusal {
  return refuse(joining, 'The unit has no room to take him in.');
}

function planStand(battle: Battle, guest: Unit, host: Unit, files?: number): Stand | Refusal {
  return (
    whyNotHost(guest, host) ??
    standsOf(battle, guest, host).find((stand) => (files ?? stand.files) === stand.files) ??
    noRoomToJoin()
  );
}

export function merge(guest: Unit, host: Unit): void {
  const { models, files, at } = together(guest, host);
  host.effects = effectsTogether(guest, host);
  host.models = models;
  host.files = files;
  host.at = at;
  regroup(host);
  guest.models = [];
  guest.effects = NONE;
  guest.place = 'joined';
  guest.host = host.id;
  host.trophies += guest.trophies;
  guest.trophies = 0;
  gatherRules(host);
}

export function join(
  battle: Battle,
  ctx: Referee,
  guest: Unit,
  host: Unit,
  stand: Stand | undefined = standsOf(battle, guest, host)[0],
): void {
  host.files = stand?.files ?? host.files;
  merge(guest, host);
  host.at = stand?.at ?? host.at;
  ctx.note({ rule: joining, who: guest, whom: host, outcome: 'joins' });
}

export interface Joining {
  readonly path: readonly Rect[];
  readonly spent: number;
  readonly stand: Stand;
}

function costOfWalk(battle: Battle, guest: Unit, from: Rect, inches: number): number {
  return costOfAdvance(
    stretchesAhead(slowing(battle.features, guest), guest, from, inches),
    inches,
  );
}

export function planJoining(
  battle: Battle,
  guest: Unit,
  host: Unit,
  files?: number,
): Joining | Refusal {
  const stand = whyNotMove(guest) ?? planStand(battle, guest, host, files);
  if (stand instanceof Refusal) return stand;
  if (guest.turn.rallied || (guest.turn.moved && guest.host === host.id))
    return refuse(joining, 'He cannot join that unit this turn.');
  const start = faced(guest.at, direction(guest.at, nearestPoint(host.at, guest.at)));
  const inches = gap(start, host.at);
  const cost = costOfWalk(battle, guest, start, inches);
  const left = cost > inches ? movementOf(guest) - guest.turn.spent : movementLeft(guest);
  if (cost > left + SLACK) return refuse(joining, `${host.name} is out of his reach.`);
  if (firstInTheWay(battle, guest, start, host).inches < inches)
    return refuse(joining, 'Something stands between him and the unit.');
  const path = [guest.at, start, advanced(start, inches)];
  return { path, spent: guest.turn.spent + cost, stand };
}

export function moveToJoin(
  battle: Battle,
  ctx: Referee,
  [guest, host]: readonly [Unit, Unit],
  { path, spent, stand }: Joining,
): void {
  guest.turn.joined = true;
  travel(battle, ctx, guest, path, {
    rule: moving,
    outcome: worthTelling(distance(guest.at, path.at(-1)!)) ? 'moved' : 'shuffled',
  });
  if (guest.place !== 'table') return;
  host.turn.spent = Math.max(host.turn.spent, (spent * movementOf(host)) / movementOf(guest));
  join(battle, ctx, guest, host, stand);
}

/** The guest as a unit of his own, just ahead of his place in his host. It changes nothing. */
function apart(battle: Battle, guest: Unit): Unit {
  const host = holderOf(battle, guest);
  const models = host.models.filter(({ home }) => home === guest.id);
  const alone = copyOfUnit(guest, models);
  alone.place = 'table';
  alone.files = models.length;
  alone.fleeing = false;
  alone.entered = host.entered;
  const block = blockOf(alone, alone.files, host.at);
  const across =
    models.length > 1 ? 0 : placesOf(host).find(({ model }) => model.home === guest.id)!.across;
  const { x, y } = pointAt(host.at, host.at.halfLength + block.halfLength, across);
  alone.at = shifted(block, x - block.x, y - block.y);
  alone.effects = effectsApart(guest, host);
  gatherRules(alone);
  const step = 2 * block.halfLength;
  const cost = costOfWalk(battle, alone, advanced(alone.at, -step), step);
  alone.turn.spent = cost;
  alone.turn.noMarch = host.turn.noMarch ?? (cost > step ? marching.id : null);
  return alone;
}

/**
 * A unit as a preview should see it. A joined character has no models and no pose of his own, so
 * he is given those that he would step out with.
 */
export function embodied(battle: Battle, unit: Unit): Unit {
  if (unit.place !== 'joined' || unit.models.length > 0) return unit;
  return Object.assign(apart(battle, unit), { place: unit.place });
}

/** A path with, for a character who is still in a unit, the step out of it that comes first. */
export function fromTheRanks(battle: Battle, { id }: Unit, path: readonly Rect[]): readonly Rect[] {
  const first = path[0]!;
  return unitOf(battle, id).place === 'joined'
    ? [advanced(first, -2 * first.halfLength), ...path]
    : path;
}

/** The unit that an order moves: the one named, stepped out of its host if it has one. */
export function steppedOut(battle: Battle, unit: Unit): Unit | Refusal {
  if (unit.place !== 'joined') return unit;
  const host = holderOf(battle, unit);
  const barred = whyNotMove(host);
  if (barred) return barred;
  if (unit.turn.joined || host.turn.moved || host.turn.rallied)
    return refuse(joining, 'It is too late to leave the unit this turn.');
  const alone = apart(battle, unit);
  return hasRoom(battle, unit, alone.at) ? alone : refuse(joining, 'There is no room to step out.');
}

export function canStepOut(battle: Battle, unit: Unit): boolean {
  return unit.place === 'joined' && hasRoom(battle, unit, apart(battle, unit).at);
}

/** Makes true what `steppedOut` supposed. The ground that he steps on to may be the end of him. */
export function stepOut(battle: Battle, ctx: Referee, unit: Unit): void {
  if (unit.place !== 'joined') return;
  const host = holderOf(battle, unit);
  const alone = apart(battle, unit);
  const path = fromTheRanks(battle, unit, [alone.at]);
  Object.assign(unit, alone);
  for (const model of unit.models) model.post = undefined;
  host.models = host.models.filter(({ home }) => home !== unit.id);
  host.effects = host.effects.filter(({ on }) => on !== unit.id);
  gatherRules(host);
  dress(host);
  travel(battle, ctx, unit, path, { rule: joining, whom: host, outcome: 'leaves' });
}

/** When a regiment's own models are all gone, a character who was in it takes its place. */
export function succeed(battle: Battle, host: Unit): void {
  if (host.models.some(({ home }) => home === host.id)) return;
  const [heir, ...others] = guestsOf(battle, host);
  if (!heir) return;
  const { id, side, name, card, size, cost, general } = heir;
  Object.assign(heir, copyOfUnit(host), { id, side, name, card, size, cost, general });
  for (const other of others) other.host = id;
  const renamed = (old: string): string => (old === host.id ? id : old);
  for (const foe of foesOf(battle, host)) {
    foe.foes = foe.foes.map((link) => ({ id: renamed(link.id), face: link.face }));
  }
  battle.charges = battle.charges.map((charge) => ({
    ...charge,
    who: renamed(charge.who),
    target: renamed(charge.target),
  }));
  Object.assign(host, { place: 'destroyed', models: [], foes: NONE, trophies: 0 });
  host.turn.outcome = null;
  host.turn.standing = 0;
}
