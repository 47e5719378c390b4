import type { Dice } from '../../engine/dice.ts';
import type { Modifier } from '../../engine/event.ts';
import { defineRule, findRule, type Rule } from '../../engine/rule.ts';
import type { Meter } from '../../table/scene.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Attack } from './attack.ts';
import type { Action, Battle, Referee, Warrior } from './battle.ts';
import type { Swing } from './equipment.ts';
import type { Spell } from './spell.ts';

/** Qualities that the rulebook's own rules, or other special rules, ask about. */
export type Trait =
  | 'animal'
  | 'causesFear'
  | 'frenzied'
  | 'immuneToPoison'
  | 'immuneToPsychology'
  | 'large'
  | 'mounted'
  | 'naturalWeapons'
  | 'noExperience'
  | 'possessed'
  | 'rerollsTests'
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
