import { Refusal } from '../../engine/decision.ts';
import type { Cause, Modifier } from '../../engine/event.ts';
import { dispatcher } from '../../engine/hooks.ts';
import { defineRule, ruleOf as anyRuleOf, type Rule } from '../../engine/rule.ts';
import type { Options } from '../../engine/scenario.ts';
import type { Feature, FeatureKind } from '../../table/field.ts';
import type { Disc, Rect } from '../../table/geometry.ts';
import type { Profile } from '../../warhammer/profile.ts';
import type { Missile } from './aiming.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import type { Attack, Blows, Fight, Fighter, Grip, Strike } from './fight.ts';
import type { Nerve } from './leadership.ts';
import type { Gate } from './reserves.ts';
import type { Casting, Spell, Wizardry } from './spell.ts';
import type { Award } from './victory.ts';
import type { Hit } from './wounds.ts';

/** Words that the rulebook's own sections give a meaning to. */
export type Trait =
  | 'fear'
  | 'terror'
  | 'immune'
  | 'unbreakable'
  | 'stubborn'
  | 'relentless'
  | 'skirmisher'
  | 'scout'
  | 'monster'
  | 'abreast'
  | 'large'
  | 'ogre'
  | 'hunter'
  | 'greenskin'
  | 'insignificant'
  | 'ignoresSmallPanic'
  | 'neverMarches'
  | 'neverOverruns'
  | 'neverRefuses'
  | 'neverFlees'
  | 'crushesWalls'
  | 'burnt'
  | 'neverExits'
  | 'neverGeneral'
  | 'mustCharge'
  | 'mustPursue'
  | 'warMachine'
  | 'reloading'
  | 'loneHero'
  | 'battleStandard'
  | 'banner'
  | 'magicWeapon'
  | 'fragile'
  | 'regenerates'
  | 'lookout'
  | 'sharesWounds'
  | 'scoresByModel'
  | 'leashed';

/** What crossing a piece of terrain may cost a unit. */
export interface Risk {
  readonly rule: string;
  readonly feature: string;
  /** The roll that it must not pass, and the chance that it comes to no harm. */
  readonly target: number | null;
  readonly chance: number;
  /** The models that it loses on average if it does come to harm. */
  readonly likelyLoss: number;
  /** Any harm is the end of the unit. */
  readonly fatal?: boolean;
}

/** The game that may follow this one. */
export interface Sequel {
  readonly scenario: string;
  readonly options: Options;
  readonly summary: string;
}

type UnitEvent = (unit: Unit, battle: Battle, ctx: Referee) => void;

/** Where a special rule can step in. */
class Hooks {
  // Of a model's own rules.

  /** Points that it takes off the armour save. */
  armour!: number;
  /** Points that it takes off besides those of the best armour. */
  extraArmour!: number;
  /** The ways in which it may be held in a fight. */
  grips!: readonly Grip[];
  missile!: Missile;
  wizardry!: Wizardry;
  /** Used up to help a casting. */
  aid!: { readonly bonus: number; readonly dice: number };
  /** Used up to re-roll a failed save. */
  luck!: true;
  ward!: number;
  /** Its ward is good against this kind of hit alone. */
  wardsOnly!: Hit['source'];
  /** No lower roll wounds it. */
  woundedOn!: number;
  /** True if a wound that was rolled with this face comes to nothing. */
  discounts!: (face: number, unit: Unit, ctx: Referee) => boolean;
  /** True if it is left with one Wound, where wounds would have slain it. */
  cheatsDeath!: (model: Model, unit: Unit, cause: Cause, ctx: Referee) => boolean;
  /** A spell that it casts with no dice. */
  boundSpell!: Spell;
  /** Used up to dispel a spell with no roll. */
  scroll!: true;
  /** Added to its side's rolls to dispel. */
  dispelBonus!: number;
  /** Dice that it adds to a casting, once it has seen whether the first are enough. */
  addsDice!: (casting: Casting, isEnough: boolean) => number;
  /** A round of combat is about to be fought, and it touches an enemy. */
  facesOff!: (fighter: Fighter, fight: Fight) => void;
  /** Shapes its impact hits. */
  crashes!: (attack: Attack) => void;
  /** Blows that it dealt or took have been resolved. */
  afterBlows!: (blows: Blows, fighter: Fighter, fight: Fight) => void;
  /** Shapes its attacks before it has a target. */
  wields!: (attack: Attack, fighter: Fighter) => void;
  /** Shapes its attacks on one target, and those made on it. */
  strikes!: (attack: Attack, target: Fighter, by: Fighter) => void;
  struck!: (attack: Attack) => void;
  /** Blows that fall with its own attacks, on the targets that it chose. */
  seconds!: (fighter: Fighter, targets: readonly Fighter[], fight: Fight) => void;
  /** Blows besides its own attacks. */
  alsoStrikes!: (fighter: Fighter, fight: Fight) => Strike | undefined;
  slain!: (fighter: Fighter, by: Attack, fight: Fight) => void;
  dies!: (model: Model, unit: Unit, battle: Battle, ctx: Referee) => void;

  // Hooks that work for a unit if any of its models or effects has the rule.

  /** As an effect, it lasts while that does. As an upgrade, it is part of the model's profile. */
  boost!: Partial<Profile>;
  /** Unit Strength that it adds until a charge has been fought. */
  weight!: number;
  /** Shapes any blow that the unit deals or takes. */
  swaysBlow!: (attack: Attack, bearer: Unit, by: Fighter, target: Fighter) => void;
  /** Shapes any Leadership test on the table. */
  swaysTest!: (test: Nerve, bearer: Unit) => void;
  /** Faces besides 1 of which two make an enemy miscast a spell on `target`. */
  jinxes!: (bearer: Unit, target: Unit) => readonly number[];
  /** The unit that an enemy's spell falls on in place of this one. */
  diverts!: (casting: Casting) => Unit;
  /** Terrain that it treats as open. */
  strides!: readonly FeatureKind[];
  /** Added to its flee and pursuit rolls. */
  running!: number;
  resultBonus!: number;
  /** It must pursue enemies with this trait. */
  hates!: Trait;
  /** It shares out shots by a die: on this or less, its first model is hit. */
  drawsFire!: number;
  /** A model that stays off the table at the start comes on by this rule. */
  waitsOff!: true;
  pace!: (unit: Unit, inches: number) => number;
  daunts!: (attacker: Fighter) => Modifier | undefined;
  /** Each is asked of every friendly unit, the bearer's own included. */
  resistance!: (bearer: Unit, target: Unit, caster: Rect) => number;
  shelters!: (bearer: Unit, target: Unit) => number | undefined;
  coversFriend!: (unit: Unit, charged: Unit) => boolean;
  borrowsLeadership!: (unit: Unit, battle: Battle) => number | undefined;
  /** Inches that a charger loses. */
  slowsCharger!: (charger: Unit, ctx: Referee) => number;
  whyNotJoin!: (character: Unit, host: Unit) => string | undefined;
  whyNotEndAt!: (unit: Unit, at: Rect, battle: Battle) => string | undefined;
  turnStarts!: UnitEvent;
  chargesDeclared!: UnitEvent;
  enemyMagicStarts!: UnitEvent;
  movesEnd!: UnitEvent;
  turnEnds!: UnitEvent;
  losesRound!: UnitEvent;
  startsFleeing!: UnitEvent;
  /** True if it does something else in place of a pursuit. */
  forgoesPursuit!: (unit: Unit, battle: Battle, ctx: Referee) => boolean;

  // Hooks of a scenario or an army. Those about terrain and deployment work for a unit's rules too.

  /** The id of an army's rule that a scenario words afresh. */
  replaces!: string;
  /** It rolls an extra die for the first turn, and drops the lower. */
  eager!: true;
  dispelDice!: (battle: Battle) => number;
  afterDeployment!: (side: number, battle: Battle, ctx: Referee) => void;
  enters!: (unit: Unit, feature: Feature, battle: Battle, ctx: Referee) => void;
  risk!: (unit: Unit, feature: Feature) => Risk | undefined;
  /** Where the side's units may leave the table. */
  exit!: (side: number, battle: Battle) => Disc | undefined;
  awards!: (side: number, battle: Battle) => Award[];
  sequel!: (battle: Battle) => Sequel;
  /** The side whose points go towards a running total. */
  campaigner!: (battle: Battle) => number;

  // How a unit off the table comes on.

  arrives!: (unit: Unit, battle: Battle, ctx: Referee) => boolean;
  gates!: (unit: Unit, battle: Battle) => readonly Gate[];
}

export interface SpecialRule extends Rule, Readonly<Partial<Hooks>> {
  readonly traits?: readonly Trait[];
}

export type With<H extends keyof Hooks> = SpecialRule & Pick<Hooks, H>;

export function special<R extends SpecialRule>(rule: R & SpecialRule): R & SpecialRule {
  return defineRule(rule);
}

export const ruleOf: (id: string) => SpecialRule = anyRuleOf;

const { sharedList, indexOf } = dispatcher<SpecialRule, Hooks, unknown>(
  Hooks,
  () => true,
  () => ({}),
);

export { sharedList };

/** The rules with a hook among those of a card, a unit or a side. */
export function hooks<H extends keyof Hooks>(ids: readonly string[], hook: H): readonly With<H>[] {
  return indexOf(ids)[hook] as readonly With<H>[];
}

/** The rule that gives a trait. */
export function traitOf(ids: readonly string[], trait: Trait): SpecialRule | undefined {
  return indexOf(ids).traits.get(trait);
}

export function is(unit: Unit, trait: Trait): boolean {
  return traitOf(unit.rules, trait) !== undefined;
}

type UnitEventName = {
  [H in keyof Hooks]: [UnitEvent, Hooks[H]] extends [Hooks[H], UnitEvent] ? H : never;
};

export function reach(
  event: UnitEventName[keyof Hooks],
  unit: Unit,
  battle: Battle,
  ctx: Referee,
): void {
  for (const rule of hooks(unit.rules, event)) {
    if (unit.place === 'table') rule[event](unit, battle, ctx);
  }
}

/** Words a breach so that it names its rule. */
export function citing(rule: Rule, reason: string): string {
  return `${reason} (${rule.id}: ${rule.name})`;
}

export function refuse(rule: Rule, reason: string): Refusal {
  return new Refusal(citing(rule, reason));
}
