// A warrior is nowhere until the players say that he has reached a region or a marker. He is then
// put there, and rules that measure find him as they would on a screen.
import { ALREADY_MOVED } from '../../mordheim/battle/actions.ts';
import {
  setCounter,
  type Battle,
  type Referee,
  type Warrior,
} from '../../mordheim/battle/battle.ts';
import { changeMarker } from '../../mordheim/battle/markers.ts';
import type { Report } from '../../mordheim/battle/reports.ts';
import { siteNear } from '../../mordheim/battle/siting.ts';
import { has, rulesOf } from '../../mordheim/battle/special.ts';
import { forecastOf } from '../../mordheim/battle/travel.ts';
import { settleArrivals } from '../../mordheim/battle/turn.ts';
import { namesOf, onTable } from '../../mordheim/battle/warriors.ts';
import { touchesArea } from '../../table/areas.ts';
import { NOWHERE, type Area, type Spot } from '../../table/geometry.ts';
import type { Region } from '../../table/scene.ts';
import type { Notice } from '../guide.ts';
import { tell } from '../questions.ts';
import { kindOf, nameInSentence } from './carrying.ts';

const KNOWN = 'real-table.place';

export function hasKnownPlace(who: Warrior): boolean {
  return who.counters[KNOWN] === 1;
}

/** He has moved, to wherever the players have put him. */
export function forgetPlace(who: Warrior): void {
  if (hasKnownPlace(who)) setCounter(who, KNOWN, 0);
  who.turn.setOutFrom = NOWHERE;
  Object.assign(who, NOWHERE);
}

/** A rule may have given a position to a model that the players then put where they like. */
export function keepKnownPlaces(battle: Battle): void {
  for (const who of battle.warriors) if (!hasKnownPlace(who)) Object.assign(who, NOWHERE);
  for (const marker of battle.markers)
    if (marker.at.x < OFF_THE_MAP) changeMarker(battle, marker, { at: NOWHERE });
}

const OFF_THE_MAP = -20;

function middleOf({ x, y }: Area): Spot {
  return { x, y, z: 0 };
}

/** As a move by order, whatever the phase. */
function moveTo(battle: Battle, ctx: Referee, who: Warrior, spot: Spot): void {
  const { stage } = battle;
  const { barred } = who.turn;
  forgetPlace(who);
  Object.assign(who, spot);
  setCounter(who, KNOWN, 1);
  who.turn.moved = true;
  who.turn.barred = { ...barred, move: ALREADY_MOVED };
  battle.stage = 'moves';
  settleArrivals(battle, ctx);
  battle.stage = stage;
  if (who.turn.barred.move === ALREADY_MOVED)
    who.turn.barred = { ...who.turn.barred, move: barred.move };
}

/** The ways out that a rule says he would leave by. Those of one name are one button. */
function leavingOf(battle: Battle, who: Warrior): Report[] {
  const ways = new Map<string, Report>();
  for (const { purpose, area } of battle.regions) {
    if (purpose !== 'exit') continue;
    const to = middleOf(area);
    const legs = [{ from: to, to, means: 'walk', cost: 0, extent: 0 } as const];
    for (const { rule, text, leaves } of forecastOf(battle, who, legs)) {
      if (!leaves) continue;
      const perform = (ctx: Referee): void => moveTo(battle, ctx, who, to);
      ways.set(leaves, { id: `leave-${rule.id}`, label: leaves, hint: text, perform });
    }
  }
  return [...ways.values()];
}

interface Landmark {
  readonly id: string;
  readonly name: string;
  readonly area: Area;
  readonly purpose?: Region['purpose'];
}

/** A scenario that has `reports` lists its buttons itself. */
export function landmarksOf(battle: Battle): Landmark[] {
  if (rulesOf(battle).all.some(({ reports }) => reports)) return [];
  const lying = battle.markers.filter(
    (marker) => !marker.bearer && !kindOf(marker).prize && marker.at.x > OFF_THE_MAP,
  );
  return [
    ...battle.regions,
    ...lying.map(({ id, name, at: { x, y }, radius }) => ({ id, name, area: { x, y, radius } })),
  ];
}

function isAt({ area }: Landmark, who: Warrior): boolean {
  return hasKnownPlace(who) && touchesArea(area, who);
}

export function movesOf(battle: Battle, who: Warrior): Report[] {
  if (has(who, 'held')) return [];
  const leaving = who.fleeing ? [] : leavingOf(battle, who);
  const landmarks = landmarksOf(battle).filter(
    ({ purpose }) => leaving.length === 0 || purpose !== 'exit',
  );
  const moves = landmarks.map((landmark): Report => {
    const { id, area } = landmark;
    const isThere = isAt(landmark, who);
    const words = `${isThere ? 'away from' : 'to'} ${nameInSentence(landmark)}`;
    return {
      id: `${isThere ? 'from' : 'to'}-${id}`,
      label: `Moves ${words}`,
      perform(ctx) {
        tell(ctx, `${who.card.name} moves ${words}`);
        if (isThere) return forgetPlace(who);
        const siting = { area, radius: who.radius, clearOfWarriors: 0, friendsOf: null };
        moveTo(battle, ctx, who, siteNear(battle, siting, middleOf(area)) ?? middleOf(area));
      },
    };
  });
  return [...leaving, ...moves];
}

/** Who is known to be where. */
export function placeNotices(battle: Battle): Notice[] {
  return landmarksOf(battle).flatMap((landmark) => {
    const there = onTable(battle).filter((who) => isAt(landmark, who));
    return there.length > 0 ? { label: landmark.name, value: namesOf(there) } : [];
  });
}
