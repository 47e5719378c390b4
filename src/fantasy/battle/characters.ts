import type { Refusal } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import { direction, type Rect } from '../../table/geometry.ts';
import { NONE, type Battle, type Referee, type Unit } from './battle.ts';
import { copyOfUnit } from './copies.ts';
import { advanced, faced, gap, nearestPoint, SLACK } from './footprint.ts';
import { FULL_RANK, blockBehind, blockOf, dress, rankUp } from './formation.ts';
import { moving } from './manoeuvres.ts';
import { movementLeft, whyNotMove } from './movement.ts';
import { hooks, is, refuse } from './special.ts';
import { costOfAdvance, hasRoom, slowing, stretchesAhead } from './terrain.ts';
import { firstInTheWay, travel } from './travel.ts';
import { foesOf, gatherRules, guestsOf, holderOf, isCharacter } from './units.ts';
import { isEngaged, movementOf } from './units.ts';

export const joining = defineRule({
  id: 'FB-CHAR-1',
  name: 'Characters and units',
  explanation:
    'A character joins a unit by moving into touch, and takes a place in front. The unit may then go only as far as he still could. He cannot join and leave it in one turn.',
  ruling:
    'He joins only a regiment of his own size. He leaves by stepping out ahead of it, for the depth of his base.',
  outcomes: { joins: '{who} joins {whom}', leaves: '{who}: away from {whom}' },
});

/** The host as it would be with the guest in it. */
function together(guest: Unit, host: Unit, files = host.files): Unit {
  const joint = copyOfUnit(host, host.models.concat(guest.models));
  rankUp(joint);
  joint.files = is(host, 'abreast') ? joint.models.length : files;
  joint.at = blockBehind(joint, joint.files, host.at);
  return joint;
}

/** Files to stand in once joined: a short single rank widens if it can, and any other unit deepens. */
function filesTogether(battle: Battle, guest: Unit, host: Unit): number | undefined {
  const short = host.files === host.models.length && host.files < FULL_RANK;
  const wider = short || is(host, 'abreast') ? [host.files + 1] : [];
  return [...wider, host.files].find((files) =>
    hasRoom(battle, host, together(guest, host, files).at, 0, guest),
  );
}

export function whyNotJoin(battle: Battle, guest: Unit, host: Unit): Refusal | undefined {
  if (!isCharacter(guest)) return refuse(joining, 'Only a character may join a unit.');
  if (host.side !== guest.side || host.place !== 'table' || host.id === guest.id)
    return refuse(joining, 'He may join only a friendly unit on the table.');
  for (const rule of [...hooks(guest.rules, 'whyNotJoin'), ...hooks(host.rules, 'whyNotJoin')]) {
    const reason = rule.whyNotJoin(guest, host);
    if (reason) return refuse(rule, reason);
  }
  if (host.size === 1 || is(host, 'monster') || host.card.width !== guest.card.width)
    return refuse(joining, `${host.name} is not a regiment that he can stand in.`);
  if (isEngaged(host) || host.fleeing)
    return refuse(joining, 'He cannot join a unit that is fighting or fleeing.');
  if (filesTogether(battle, guest, host) === undefined)
    return refuse(joining, 'The unit has no room to take him in.');
  return undefined;
}

export function merge(guest: Unit, host: Unit): void {
  const { models, files, at } = together(guest, host);
  host.models = models;
  host.files = files;
  host.at = at;
  guest.models = [];
  guest.effects = NONE;
  guest.place = 'joined';
  guest.host = host.id;
  host.trophies += guest.trophies;
  guest.trophies = 0;
  gatherRules(host);
}

export function join(battle: Battle, ctx: Referee, guest: Unit, host: Unit): void {
  host.files = filesTogether(battle, guest, host) ?? host.files;
  merge(guest, host);
  ctx.note({ rule: joining, who: guest, whom: host, outcome: 'joins' });
}

export interface Joining {
  readonly path: readonly Rect[];
  readonly spent: number;
}

export function planJoining(battle: Battle, guest: Unit, host: Unit): Joining | Refusal {
  const refusal = whyNotMove(guest) ?? whyNotJoin(battle, guest, host);
  if (refusal) return refusal;
  if (guest.turn.rallied || (guest.turn.moved && guest.host === host.id))
    return refuse(joining, 'He cannot join that unit this turn.');
  const start = faced(guest.at, direction(guest.at, nearestPoint(host.at, guest.at)));
  const inches = gap(start, host.at);
  const cost = costOfAdvance(
    stretchesAhead(slowing(battle.features, guest), guest, start, inches),
    inches,
  );
  const left = cost > inches ? movementOf(guest) - guest.turn.spent : movementLeft(guest);
  if (cost > left + SLACK) return refuse(joining, `${host.name} is out of his reach.`);
  if (firstInTheWay(battle, guest, start, host).inches < inches)
    return refuse(joining, 'Something stands between him and the unit.');
  return { path: [guest.at, start, advanced(start, inches)], spent: guest.turn.spent + cost };
}

export function moveToJoin(
  battle: Battle,
  ctx: Referee,
  [guest, host]: readonly [Unit, Unit],
  { path, spent }: Joining,
): void {
  guest.turn.joined = true;
  travel(battle, ctx, guest, path, { rule: moving, outcome: 'moved' });
  if (guest.place !== 'table') return;
  host.turn.spent = Math.max(host.turn.spent, (spent * movementOf(host)) / movementOf(guest));
  join(battle, ctx, guest, host);
}

/** The guest as a unit of his own, just ahead of his host. It changes nothing. */
function apart(battle: Battle, guest: Unit): Unit {
  const host = holderOf(battle, guest);
  const models = host.models.filter(({ home }) => home === guest.id);
  const alone = copyOfUnit(guest, models);
  alone.place = 'table';
  alone.files = models.length;
  alone.fleeing = false;
  const block = blockOf(alone, alone.files, host.at);
  alone.at = advanced(block, host.at.halfLength + block.halfLength);
  alone.turn.noMarch = host.turn.noMarch;
  alone.turn.spent = 2 * block.halfLength;
  gatherRules(alone);
  return alone;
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

/** Makes true what `steppedOut` supposed. */
export function stepOut(battle: Battle, ctx: Referee, unit: Unit): void {
  if (unit.place !== 'joined') return;
  const host = holderOf(battle, unit);
  Object.assign(unit, apart(battle, unit));
  host.models = host.models.filter(({ home }) => home !== unit.id);
  gatherRules(host);
  dress(host);
  ctx.note({ rule: joining, who: unit, whom: host, outcome: 'leaves' });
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
