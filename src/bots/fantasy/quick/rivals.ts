import { NONE, type Battle, type Unit } from '../../../fantasy/battle/battle.ts';
import {
  against,
  edgeOf,
  facesTowards,
  holds,
  radiusOf,
  separation,
} from '../../../fantasy/battle/footprint.ts';
import { exitOf } from '../../../fantasy/battle/ground.ts';
import { is } from '../../../fantasy/battle/special.ts';
import { GOING, groundsOf } from '../../../fantasy/battle/terrain.ts';
import { enemiesOf, foesOf, gaitOf, isEngaged, movementOf } from '../../../fantasy/battle/units.ts';
import { distance, type Rect } from '../../../table/geometry.ts';
import { chanceOfHolding, edgeOver, partyOf, type Party } from './odds.ts';
import { WEIGHTS } from './weights.ts';

/** Inches by which the middle of `other` lies within the front zone of `at`; negative outside it. */
function intoFrontOf(at: Rect, { x, y }: Rect): number {
  const dx = x - at.x;
  const dy = y - at.y;
  const beside = Math.abs(dy * at.ux - dx * at.uy) - at.halfWidth;
  return dx * at.ux + dy * at.uy - at.halfLength - beside;
}

export function isAhead(of: Rect, other: Rect): boolean {
  return intoFrontOf(of, other) > 0;
}

/** Whether any of `other` may be in the arc of sight of `at`. */
export function isInArc(at: Rect, other: Rect): boolean {
  return intoFrontOf(at, other) > -0.8 * radiusOf(other);
}

/** An enemy, and what a fight with it would come to. Each figure is worked out only if it is needed. */
export class Rival {
  readonly unit: Unit;
  readonly at: Rect;
  readonly apart: number;
  /** Of its next charge, or 0 if it can make none that we need heed. */
  readonly reach: number;
  readonly #outlook: Outlook;
  #party: Party | undefined;
  #risk: number | undefined;
  #allRound: boolean | undefined;
  #frontPrize: number | undefined;
  #sidePrize: number | undefined;
  #frontThreat: number | undefined;
  #sideThreat: number | undefined;

  constructor(outlook: Outlook, unit: Unit, apart: number) {
    this.unit = unit;
    this.at = unit.at;
    this.apart = apart;
    const free = !outlook.bold && !isEngaged(unit) && !unit.fleeing && !is(unit, 'warMachine');
    this.reach = free ? 2 * movementOf(unit) : 0;
    this.#outlook = outlook;
  }

  get party(): Party {
    return (this.#party ??= partyOf(this.#outlook.battle, this.unit));
  }

  /** Whether it stands too deep in a wood to be seen. */
  get hidden(): boolean {
    return groundsOf(this.#outlook.battle.features).opaque.some(
      ({ kind, at }) => holds(at, this.at) && GOING[kind].seeThrough > 0,
    );
  }

  /** What we stand to lose if we charge it, are held, and are charged by its friends in turn. */
  get risk(): number {
    return (this.#risk ??= this.#outlook.bold ? 0 : this.#riskOfCounter());
  }

  #riskOfCounter(): number {
    const { battle, unit, rivals, party } = this.#outlook;
    const at = against(edgeOf(this.at, facesTowards(this.at, unit.at)[0]!), 0, unit.at);
    let risk = 0;
    for (const rival of rivals) {
      if (rival === this || rival.reach === 0) continue;
      const apart = separation(rival.at, at);
      if (apart > rival.reach + 2) continue;
      if (battle.charges.some(({ target }) => target === rival.unit.id)) continue;
      const next = apart < rival.reach && rival.faces(at);
      risk += (next ? WEIGHTS.counter : WEIGHTS.lateCounter) * rival.threat(false);
    }
    return risk && risk * chanceOfHolding(party, this.party);
  }

  faces(at: Rect): boolean {
    return (this.#allRound ??= gaitOf(this.unit) === 'skirmisher') || isInArc(this.at, at);
  }

  /** What we gain by charging it. */
  prize(frontal: boolean): number {
    return frontal
      ? (this.#frontPrize ??= this.prizeWith(true, true, NONE))
      : (this.#sidePrize ??= this.prizeWith(false, true, NONE));
  }

  prizeWith(frontal: boolean, runUp: boolean, friends: readonly Unit[]): number {
    const { battle, party } = this.#outlook;
    if (this.unit.fleeing) return this.party.worth / 2;
    const others = isEngaged(this.unit) ? foesOf(battle, this.unit).concat(friends) : friends;
    const allies = others.length > 0 ? others.map((ally) => partyOf(battle, ally)) : NONE;
    const rescue = isEngaged(this.unit) ? WEIGHTS.rescue : 0;
    return rescue + edgeOver(battle, party, this.party, { frontal, runUp, allies });
  }

  /** What it gains by charging us, if anything. */
  threat(frontal: boolean): number {
    return frontal
      ? (this.#frontThreat ??= this.#threatOf(true))
      : (this.#sideThreat ??= this.#threatOf(false));
  }

  #threatOf(frontal: boolean): number {
    const { battle, party } = this.#outlook;
    const edge = edgeOver(battle, this.party, party, { frontal, runUp: true, allies: NONE });
    return Math.max(0, edge) * (this.unit.models.length === 1 ? WEIGHTS.loner : 1);
  }
}

/** Inches from an exit within which an enemy is taken to be guarding it. */
const GUARDING = 23;

/** A column is wary of an enemy who comes out to meet it, but must go at one who waits by the exit. */
function dreadOf(battle: Battle, unit: Unit): number {
  const exit = exitOf(battle, unit.side)?.area;
  if (!exit) return WEIGHTS.dread;
  const waits = enemiesOf(battle, unit).every(({ at }) => distance(at, exit) < GUARDING);
  return waits ? 0 : WEIGHTS.columnDread;
}

/** The enemy army as one unit sees it. */
export class Outlook {
  readonly battle: Battle;
  readonly unit: Unit;
  /** Those within its horizon. */
  readonly rivals: Rival[] = [];
  /** It never breaks, so it has little to fear from a charge. */
  readonly bold: boolean;
  /** The weight that it gives to charges that are two turns off. */
  readonly dread: number;
  #party: Party | undefined;

  constructor(battle: Battle, unit: Unit, horizon: number) {
    this.battle = battle;
    this.unit = unit;
    this.bold = is(unit, 'unbreakable');
    for (const other of battle.units) {
      if (other.side === unit.side || other.place !== 'table') continue;
      const apart = separation(unit.at, other.at);
      if (apart <= horizon) this.rivals.push(new Rival(this, other, apart));
    }
    this.dread = this.bold ? 0 : dreadOf(battle, unit);
  }

  get party(): Party {
    return (this.#party ??= partyOf(this.battle, this.unit));
  }
}
