import { best } from '../../../engine/collections.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import {
  advanced,
  arcTo,
  faced,
  facingAfter,
  facingOf,
  frontOf,
  separation,
} from '../../../fantasy/battle/footprint.ts';
import { isLooseGroup } from '../../../fantasy/battle/formation.ts';
import { edgeAhead, firstBlocker, groundOf, type Ground } from '../../../fantasy/battle/ground.ts';
import { allowanceOf } from '../../../fantasy/battle/manoeuvres.ts';
import { straysOf } from '../../../fantasy/battle/movement-loose.ts';
import { whyNotStop } from '../../../fantasy/battle/movement.ts';
import { is } from '../../../fantasy/battle/special.ts';
import {
  advanceUpTo,
  bearingOn,
  extended,
  farthestAdvance,
  slideUpTo,
  standstill,
  wheelTowards,
  type Route,
} from '../../../fantasy/battle/steering.ts';
import { isEngaged } from '../../../fantasy/battle/units.ts';
import { direction, distance, type Point, type Rect } from '../../../table/geometry.ts';
import { aimOf, type Aim } from './aims.ts';
import { dangerOn, hazardsTo, type Hazard } from './judgement.ts';
import { Lanes } from './lanes.ts';
import { Prospects } from './prospects.ts';
import { Outlook } from './rivals.ts';

// One unit's move. Ways to go are scored as ideas, and only the best are checked against the rules.

/** An advance from a heading, which may yet prove to have no room at its end. */
interface Idea {
  readonly heading: Route;
  readonly inches: number;
  readonly score: number;
}

const SWERVES = [0.5, -0.5];
const THREADING = [...SWERVES, 1, -1, 0.25, -0.25];
const SIDESTEPS = [1.1, -1.1, 2, -2];
const ROAMING = [0, ...THREADING, 1.6, -1.6, 2.3, -2.3, Math.PI];
const TURNS = ['left', 'right', 'rear'] as const;
const DASHES = [0.3, -0.3, 0.8, -0.8];
/** Radians beyond which a reform, and a turn, may be better than a wheel. */
const SHARP = 0.8;
const SQUARE = 1.15;

const STUCK = 3;
/** The most ideas that are tried out. */
const TRIES = 3;

class Search {
  chosen: Route;
  #highest: number;
  readonly #ideas: Idea[] = [];
  readonly #tried: Route[] = [];
  readonly #ground: Ground;
  readonly #aim: Aim;
  readonly #prospects: Prospects;
  readonly #hazards: readonly Hazard[];
  readonly #lanes: Lanes;
  readonly #start: Route;

  constructor(ground: Ground, outlook: Outlook, aim: Aim) {
    const { battle, unit, movement } = ground;
    this.#ground = ground;
    this.#aim = aim;
    this.#prospects = new Prospects(ground, outlook, !aim.quarry);
    this.#hazards = hazardsTo(battle, unit, aim.quarry ? 3 * movement : Infinity);
    this.#lanes = new Lanes(ground, aim, this.#hazards);
    this.chosen = this.#start = standstill(unit);
    this.#highest = this.#score([unit.at], unit.turn.spent, false);
  }

  #score(path: readonly Rect[], spent: number, exits: boolean): number {
    const at = path[path.length - 1]!;
    const danger = dangerOn(this.#hazards, path);
    if (exits) return 10 * this.#ground.unit.cost - danger;
    const inches = this.#lanes.inchesFrom(at);
    return this.#prospects.at(at, spent) - this.#aim.rate * inches - danger;
  }

  /** The way that it would like to face from there: at its quarry if near, or else where it is going. */
  #facingFrom(at: Rect): Point {
    const { quarry } = this.#aim;
    const near = quarry && separation(at, quarry.at) < 3 * this.#ground.movement;
    return direction(at, near ? quarry.at : this.#lanes.nextFrom(at));
  }

  #consider(route: Route | undefined): void {
    if (!route || route === this.#start) return;
    const { spent, exits } = route.course;
    const score = this.#score(route.path, spent, exits);
    if (score <= this.#highest || whyNotStop(this.#ground, route.course)) return;
    this.chosen = route;
    this.#highest = score;
  }

  #imagine(heading: Route, inches: number): void {
    const { battle, gait, exit } = this.#ground;
    const { at, spent } = heading.course;
    const exits = !!exit && inches > edgeAhead(battle, at);
    const end = advanced(at, inches);
    const path = [...heading.path, end];
    if (gait !== 'formed' && this.#aim.quarry) path.push(faced(end, this.#facingFrom(end)));
    this.#ideas.push({ heading, inches, score: this.#score(path, spent + inches, exits) });
  }

  /** Thinks of going on from a heading. True if nothing stops it going at full pace. */
  #explore(heading: Route | undefined): boolean {
    if (!heading || this.#tried.includes(heading)) return false;
    this.#tried.push(heading);
    const ground = this.#ground;
    const { course } = heading;
    const far = farthestAdvance(ground, course);
    this.#imagine(heading, far);
    if (this.#prospects.near.length > 0) {
      const walk = ground.movement - course.spent - 0.01;
      const safe = this.#prospects.safeAdvance(course.at);
      if (safe > 0.5 && safe < far) this.#imagine(heading, safe);
      else if (far > 3) this.#imagine(heading, walk > 2 && walk < far - 1 ? walk : far / 2);
      if (heading !== this.#start && far > 1 && safe < far) this.#imagine(heading, 0);
    }
    // Nothing stops one that has come as near to its quarry as it may.
    const wanted = allowanceOf(ground, course) - course.spent;
    const { quarry } = this.#aim;
    return far > Math.min(wanted, quarry ? separation(course.at, quarry.at) - 2 : wanted) - 0.5;
  }

  /** From beside the exit, a last swerve at its middle, or over either edge. */
  #dash(heading: Route, inches: number): void {
    const ground = this.#ground;
    for (const spare of [0.4, 2]) {
      const route = advanceUpTo(ground, heading, inches - spare) ?? this.#start;
      const { at } = route.course;
      const middle = bearingOn(ground.gait, at, ground.exit!.area);
      for (const facing of [middle, ...DASHES.map((swerve) => facingAfter(at, swerve))]) {
        const turned = wheelTowards(ground, route, facing);
        const out = advanceUpTo(ground, turned, Infinity);
        if (out?.course.exits) return this.#consider(out);
      }
    }
  }

  /** Makes the advance, and spends what is left on facing the right way. */
  #tryOut({ heading, inches }: Idea): void {
    const ground = this.#ground;
    const route = inches > 0 ? advanceUpTo(ground, heading, inches) : heading;
    if (!route) return;
    this.#consider(route);
    const { at, exits } = route.course;
    if (exits) return;
    const turned = wheelTowards(ground, route, this.#facingFrom(at));
    if (turned !== route) this.#consider(turned);
    if (this.#aim.quarry) return;
    if (turned !== route) this.#consider(advanceUpTo(ground, turned, Infinity));
    const { area } = ground.exit!;
    if (distance(frontOf(at), area) < area.radius + 2) this.#dash(heading, inches);
  }

  #settle(): void {
    for (let tries = 0; tries < TRIES; tries++) {
      const idea = best(this.#ideas, ({ score }) => score);
      if (!idea || (tries > 0 && idea.score <= this.#highest + 0.01)) break;
      this.#ideas.splice(this.#ideas.indexOf(idea), 1);
      this.#tryOut(idea);
    }
  }

  /** Skirmishers go together in any direction, at a walk that lets them shoot or at the double. */
  #roam(): void {
    const ground = this.#ground;
    const { at } = this.#start.course;
    const bearing = faced(at, direction(at, this.#lanes.nextFrom(at)));
    for (const swerve of ROAMING) {
      const heading = facingAfter(bearing, swerve);
      for (const inches of [ground.movement / 2, ground.movement - 0.01, Infinity]) {
        const route = slideUpTo(ground, this.#start, heading, inches);
        this.#consider(route);
        // Whatever has cut this short would stop a longer move at the same place.
        if (route.course.spent - this.#start.course.spent < inches - 0.001) break;
      }
    }
  }

  run(): void {
    const ground = this.#ground;
    const start = this.#start;
    const { at, files } = start.course;
    const formed = ground.gait === 'formed';
    const facing = this.#facingFrom(at);
    const { rallied } = ground.unit.turn;
    if (rallied || (formed && Math.abs(arcTo(at, facing)) > SHARP))
      this.#consider(extended(ground, start, { type: 'reform', facing, files }));
    if (rallied) return;
    if (isLooseGroup(ground.unit)) return this.#roam();
    const bearing = faced(at, direction(at, this.#lanes.nextFrom(at)));
    const swerve = (radians: number): boolean =>
      this.#explore(wheelTowards(ground, start, facingAfter(bearing, radians)));
    const turn = (to: (typeof TURNS)[number]): boolean =>
      formed && this.#explore(extended(ground, start, { type: 'turn', to }));
    const arc = arcTo(at, facingOf(bearing));
    const clear = swerve(0) && Math.abs(arc) < SHARP;
    // A column must thread its way between enemies, so it looks farther than a line of battle does.
    const wary = !!ground.exit && this.#prospects.near.length > 0;
    const threatened = wary
      ? this.#prospects.perilAt(at) > 3 * this.#aim.rate
      : this.#prospects.isThreatened(at);
    if (!clear || wary || threatened) {
      this.#explore(start);
      if (!formed || Math.abs(arc) < SQUARE) (ground.exit ? THREADING : SWERVES).forEach(swerve);
      else if (!threatened) turn(Math.abs(arc) > 2.4 ? 'rear' : arc > 0 ? 'right' : 'left');
    }
    if (threatened && formed) TURNS.forEach(turn);
    else if (threatened) SIDESTEPS.forEach(swerve);
    if (!this.#aim.quarry && distance(at, ground.exit!.area) < 20) {
      // Along an edge, only an exact parallel will do.
      const { ux, uy } = bearing;
      const square =
        Math.abs(ux) > Math.abs(uy) ? { x: Math.sign(ux), y: 0 } : { x: 0, y: Math.sign(uy) };
      this.#explore(wheelTowards(ground, start, square));
      this.#explore(wheelTowards(ground, start, bearingOn(ground.gait, at, ground.exit!.area)));
    }
    this.#settle();
    // Up against something, it cannot wheel, and must turn to get along it.
    if (this.chosen !== start) return;
    const { inches, thing } = firstBlocker(ground, at);
    if (inches > STUCK) return;
    // A unit may move out of its way, but terrain never will.
    if (thing && 'kind' in thing) this.#highest -= STUCK * this.#aim.rate;
    this.#ideas.length = 0;
    turn('left');
    turn('right');
    this.#settle();
  }
}

/** A machine stays where it is, and pivots to the nearest enemy that it may shoot. */
function trained(ground: Ground, { rivals }: Outlook): Route {
  const { unit, gait } = ground;
  const start = standstill(unit);
  const target = best(rivals, (rival) => (isEngaged(rival.unit) ? -Infinity : -rival.apart));
  if (!target || unit.turn.rallied || gait === 'formed') return start;
  const turned = wheelTowards(ground, start, direction(unit.at, target.at));
  return whyNotStop(ground, turned.course) ? start : turned;
}

export function bestRoute(battle: Battle, unit: Unit): Route {
  const ground = groundOf(battle, unit);
  const outlook = new Outlook(battle, unit, Infinity);
  if (is(unit, 'warMachine')) return trained(ground, outlook);
  const aim = aimOf(ground, outlook);
  if (!aim || (isLooseGroup(unit) && straysOf(unit).length > 0)) return standstill(unit);
  const search = new Search(ground, outlook, aim);
  search.run();
  return search.chosen;
}
