import type { Dice, Pool } from '../../engine/dice.ts';
import type { Modifier } from '../../engine/event.ts';
import { defineRule, findRule, type Rule } from '../../engine/rule.ts';
import type { Spot } from '../../table/geometry.ts';
import type { Leg } from '../../table/legs.ts';
import type { Meter } from '../../table/scene.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Shot } from './aiming.ts';
import type { Attack } from './attack.ts';
import type { Action, Battle, Referee, Stage, Warrior } from './battle.ts';
import type { Swing } from './equipment.ts';
import type { Feat } from './feats.ts';
import type { Objective } from './objective.ts';
import type { Spell } from './spell.ts';
import type { Ambush, Forecast } from './travel.ts';

/** Qualities that the rulebook's own rules, or other special rules, ask about. */
export type Trait =
  | 'animal'
  | 'causesFear'
  | 'frenzied'
  | 'held'
  | 'immuneToPoison'
  | 'immuneToPsychology'
  | 'large'
  | 'mounted'
  | 'naturalWeapons'
  | 'noExperience'
  | 'possessed'
  | 'rerollsTests'
  | 'small'
  | 'elf'
  | 'stupid'
  | 'unbreakable'
  | 'undead'
  | 'wizard'
  | 'greenskin'
  | 'orc';

type Moment = (warrior: Warrior, battle: Battle, ctx: Referee) => void;

/** Where a special rule can step in. `warrior` is always the one who has the rule. */
export interface Hooks {
  profile(profile: Profile, warrior: Warrior): Profile;
  /** Why he may not do something. */
  forbids(action: Action, warrior: Warrior, battle: Battle): string | undefined;
  /** Changes the list of his attacks in a round of combat. */
  swings(swings: Swing[], warrior: Warrior, battle: Battle): void;
  /** Changes his opponent's list. */
  opposingSwings(swings: Swing[], warrior: Warrior, opponent: Warrior, battle: Battle): void;
  attacking(attack: Attack, warrior: Warrior, battle: Battle): void;
  defending(attack: Attack, warrior: Warrior, battle: Battle): void;
  /** True if he is only knocked down. */
  shrugsOffStun(warrior: Warrior, dice: Dice): boolean;
  /** He has just lost wounds, and has yet to roll for injury. */
  wounded(attack: Attack, warrior: Warrior, battle: Battle, ctx: Referee): void;
  /** True if something else becomes of him than the injury. */
  cheatsInjury(warrior: Warrior, battle: Battle, ctx: Referee): boolean;
  /** His shot has been resolved. `victim` is whoever it hit. */
  fired(shot: Shot, victim: Warrior | undefined, hits: Pool, battle: Battle, ctx: Referee): void;
  /** True if he causes fear in this enemy, though not in all. */
  frightens(enemy: Warrior): boolean;
  /** He has just been knocked down, stunned or put out of action. */
  downed: Moment;
  /** This effect has just ended because he, or its caster, left the table. */
  lapses: Moment;
  /** True if a spell or prayer has no effect on him. */
  resists(spell: Spell, warrior: Warrior, ctx: Referee): boolean;
  /** True if he spares `friend`, or himself, the Fear and All Alone tests. */
  emboldens(friend: Warrior, warrior: Warrior): boolean;
  /** True if he need not test for Stupidity. */
  keepsWits(warrior: Warrior, battle: Battle): boolean;
  /** Added to the Leadership of his warband's Rout test. */
  routBonus(warrior: Warrior): Modifier;

  /** He is about to move or charge by order. True if that is the end of the order. */
  strays(warrior: Warrior, battle: Battle, ctx: Referee): boolean;
  /** He is about to take a route. Something may be waiting along it. */
  waylays(legs: readonly Leg[], warrior: Warrior, battle: Battle, ctx: Referee): Ambush | undefined;
  /** What `strays`, `waylays` and `moved` might do on a route, for players and bots to weigh. */
  forecast(legs: readonly Leg[], warrior: Warrior, battle: Battle): Forecast[];
  /** He has come to rest after a move of any kind. */
  moved(from: Spot, warrior: Warrior, battle: Battle, ctx: Referee): void;
  /** It moves him when he flees, and he does not try to rally. */
  takesOverFlight: Moment;
  feats(stage: Stage, warrior: Warrior, battle: Battle): Feat[];
  objective(warrior: Warrior, battle: Battle): Objective | undefined;
  warning(warrior: Warrior, battle: Battle): string | undefined;

  /** These come in every player's turn, for every warrior on the table. */
  turnStarts: Moment;
  recoveryStarts: Moment;
  compulsoryMoves: Moment;
  shootingStarts: Moment;
  turnEnds: Moment;
  /** His combat is about to be fought. */
  combatStarts: Moment;

  /** These come once for every warrior, on the table or not. */
  beforeSetUp: Moment;
  afterSetUp: Moment;

  /** These are asked of rules that cover the whole table. */
  movementStarts(battle: Battle, ctx: Referee): void;
  sideTurnStarts(battle: Battle, ctx: Referee): void;
  combatsAreOver(battle: Battle, ctx: Referee): void;
  roundEnds(battle: Battle, ctx: Referee): void;
  /** After every step: the place to end the battle. */
  judges(battle: Battle, ctx: Referee): void;
  /** The result is in: the place for spoils and experience. */
  battleEnds(winners: readonly number[], battle: Battle, ctx: Referee): void;
  /** Who may take the Rout test when nobody on the table can. */
  routStandIns(side: number, battle: Battle): Warrior[];
  meter(side: number, battle: Battle): Meter | undefined;
}

export interface SpecialRule extends Rule, Partial<Hooks> {
  readonly traits?: readonly Trait[];
  /** How far his Leadership reaches, if he is the leader. */
  readonly leaderRange?: number;
  /** Arms gained or lost. */
  readonly arms?: number;
  /** Added to his Initiative when he climbs. */
  readonly climbBonus?: number;
  /** Added to the distance at which he finds the hidden. */
  readonly spotBonus?: number;
  /** Distances along a move at which its danger changes. */
  readonly milestones?: readonly number[];
  /** Nobody takes Rout tests, or may rout by choice. */
  readonly noRouts?: boolean;
}

export function defineSpecialRule(rule: SpecialRule): SpecialRule {
  return defineRule(rule);
}

export function specialRule(id: string): SpecialRule {
  const rule = findRule(id);
  if (!rule) throw new Error(`There is no rule or item called "${id}".`);
  return rule;
}

/** Some rules sorted by their hooks, so that a hook nobody uses costs an empty loop. */
export type RuleIndex = {
  readonly [K in keyof Hooks]: readonly (SpecialRule & Pick<Hooks, K>)[];
} & {
  readonly all: readonly SpecialRule[];
  readonly traits: ReadonlyMap<Trait, SpecialRule>;
};

function buildIndex(ids: readonly string[]): RuleIndex {
  const all = [...new Set(ids)].map(specialRule);
  const having = <K extends keyof Hooks>(hook: K): (SpecialRule & Pick<Hooks, K>)[] =>
    all.filter((rule): rule is SpecialRule & Pick<Hooks, K> => hook in rule);
  return {
    all,
    traits: new Map(
      all.flatMap((rule) => rule.traits?.map((trait) => [trait, rule] as const) ?? []),
    ),
    profile: having('profile'),
    forbids: having('forbids'),
    swings: having('swings'),
    opposingSwings: having('opposingSwings'),
    attacking: having('attacking'),
    defending: having('defending'),
    shrugsOffStun: having('shrugsOffStun'),
    wounded: having('wounded'),
    downed: having('downed'),
    lapses: having('lapses'),
    resists: having('resists'),
    emboldens: having('emboldens'),
    keepsWits: having('keepsWits'),
    routBonus: having('routBonus'),
    turnStarts: having('turnStarts'),
    recoveryStarts: having('recoveryStarts'),
    compulsoryMoves: having('compulsoryMoves'),
    shootingStarts: having('shootingStarts'),
    turnEnds: having('turnEnds'),
    combatStarts: having('combatStarts'),
    beforeSetUp: having('beforeSetUp'),
    afterSetUp: having('afterSetUp'),
    movementStarts: having('movementStarts'),
    routStandIns: having('routStandIns'),
    meter: having('meter'),
    cheatsInjury: having('cheatsInjury'),
    fired: having('fired'),
    frightens: having('frightens'),
    strays: having('strays'),
    waylays: having('waylays'),
    forecast: having('forecast'),
    moved: having('moved'),
    takesOverFlight: having('takesOverFlight'),
    feats: having('feats'),
    objective: having('objective'),
    warning: having('warning'),
    sideTurnStarts: having('sideTurnStarts'),
    combatsAreOver: having('combatsAreOver'),
    roundEnds: having('roundEnds'),
    judges: having('judges'),
    battleEnds: having('battleEnds'),
  };
}

const indexOfList = new WeakMap<readonly string[], RuleIndex>();
const indexOfContents = new Map<string, RuleIndex>();

export function rulesOf({ rules }: { readonly rules: readonly string[] }): RuleIndex {
  let index = indexOfList.get(rules);
  if (!index) {
    const contents = rules.join();
    index = indexOfContents.get(contents) ?? buildIndex(rules);
    indexOfContents.set(contents, index);
    indexOfList.set(rules, index);
  }
  return index;
}

/** The rule that gives a warrior a trait, if any does. */
export function traitOf(warrior: Warrior, trait: Trait): SpecialRule | undefined {
  return rulesOf(warrior).traits.get(trait);
}

export function has(warrior: Warrior, trait: Trait): boolean {
  return rulesOf(warrior).traits.has(trait);
}

type MomentName = {
  [K in keyof Hooks]: Hooks[K] extends Moment ? (Moment extends Hooks[K] ? K : never) : never;
}[keyof Hooks];

/** Runs a moment's hooks for one warrior. */
export function reach(moment: MomentName, warrior: Warrior, battle: Battle, ctx: Referee): void {
  for (const rule of rulesOf(warrior)[moment]) rule[moment]?.(warrior, battle, ctx);
}

/** Runs a moment's hooks for everyone on the table. */
export function reachAll(moment: MomentName, battle: Battle, ctx: Referee): void {
  for (const warrior of battle.warriors) {
    if (warrior.place === 'table') reach(moment, warrior, battle, ctx);
  }
}
