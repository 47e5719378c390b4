import type { DiceTable } from '../../engine/dice.ts';
import type { Modifier } from '../../engine/event.ts';
import type { Rule } from '../../engine/rule.ts';
import { Trace } from '../../engine/trace.ts';
import { AUTOMATIC, NO_ARMOUR } from '../../warhammer/charts.ts';
import type { Battle, Warrior } from './battle.ts';
import { ATTACK_TERMS } from './reasons.ts';
import { rulesOf } from './special.ts';

export type Injury = 'knockedDown' | 'stunned' | 'outOfAction';

const INJURIES: DiceTable<Injury> = [
  [2, 'knockedDown'],
  [4, 'stunned'],
  [6, 'outOfAction'],
];

/** A save that nothing modifies. */
export interface Ward {
  readonly rule: Rule;
  readonly on: number;
}

const NONE: readonly never[] = [];

/**
 * The facts of some like attacks on one victim. Special rules adjust them before any die is thrown,
 * so the stages that roll them need know nothing else.
 */
export interface Attack {
  readonly kind: 'blow' | 'shot' | 'spell' | 'prayer' | 'hazard';
  /** The weapon, spell or rule that it comes from. */
  readonly source: Rule;
  readonly attacker: Warrior | undefined;
  readonly victim: Warrior;
  /** Which rule changed what, where events are kept. */
  trace: Trace<Attack> | undefined;

  toHit: number;
  hitModifiers: Modifier[];
  /** It hits on this whatever the modifiers. */
  hitsOn: number | undefined;
  /** Each roll that hits is this many hits, once it is past any parry. */
  hitsEach: number;
  rerollMisses: Rule | undefined;
  rerollHits: Rule | undefined;
  canBeParried: boolean;
  /** A 6 to hit wounds with no roll. */
  poisoned: boolean;
  /** Its `Hits` tell how many were 6s, though it is not poisoned. */
  tellsSixes: boolean;
  /** Taken against each hit, before it is rolled to wound. */
  dodges: readonly Ward[];

  strength: number;
  woundModifiers: Modifier[];
  /** It never needs more than this to wound. */
  woundsOn: number | undefined;
  rerollWounds: Rule | undefined;
  /** The rule that has rolls that wound thrown again. */
  rerollWounding: Rule | undefined;
  /** Its `Wounds` tell how many rolls failed. Otherwise the odds need not keep those apart. */
  tellsFailures: boolean;
  criticals: boolean;
  criticalOn: number;
  criticalModifiers: readonly Modifier[];
  woundsEach: number | 'D3';
  magical: boolean;
  /** It is fire, though its source is not always. */
  alight: boolean;

  armour: number;
  saveModifiers: Modifier[];
  ignoresArmour: boolean;
  /** Neither Strength nor weapon changes the save. */
  saveIsFixed: boolean;
  /** Strength never makes the save worse than 6. */
  keepsSave: boolean;
  /** Nothing, not even a critical hit, makes a save that he has worse than this. */
  worstSave: number | undefined;
  /** The Strength that modifies the save, if that is not its own. */
  saveStrength: number | undefined;
  rerollSaves: Rule | undefined;
  rerollFailedSaves: Rule | undefined;
  /** Taken against each wound, after armour. */
  wards: readonly Ward[];

  injuries: DiceTable<Injury>;
  injuryModifiers: readonly Modifier[];
  /** Whoever it would knock down is stunned. */
  stuns: boolean;
}

/** A plain attack that hits automatically, before any special rule has seen it. */
export function plainAttack(
  kind: Attack['kind'],
  source: Rule,
  attacker: Warrior | undefined,
  victim: Warrior,
  strength: number,
): Attack {
  return {
    kind,
    source,
    attacker,
    victim,
    trace: undefined,
    toHit: AUTOMATIC,
    hitModifiers: [],
    hitsOn: undefined,
    hitsEach: 1,
    rerollMisses: undefined,
    rerollHits: undefined,
    canBeParried: kind === 'blow',
    poisoned: false,
    tellsSixes: false,
    dodges: NONE,
    strength,
    woundModifiers: [],
    criticals: kind === 'blow' || kind === 'shot',
    woundsOn: undefined,
    rerollWounds: undefined,
    rerollWounding: undefined,
    tellsFailures: false,
    criticalOn: 6,
    criticalModifiers: NONE,
    woundsEach: 1,
    magical: kind === 'spell' || kind === 'prayer',
    alight: false,
    armour: NO_ARMOUR,
    saveModifiers: [],
    ignoresArmour: false,
    saveIsFixed: false,
    keepsSave: false,
    worstSave: undefined,
    rerollSaves: undefined,
    saveStrength: undefined,
    rerollFailedSaves: undefined,
    wards: NONE,
    injuries: INJURIES,
    injuryModifiers: NONE,
    stuns: false,
  };
}

/** From now on the log can tell which rule changed what. Whatever is unusual so far is its source's doing. */
export function startTrace(attack: Attack): void {
  const { kind, source, attacker, victim, strength, toHit, hitModifiers } = attack;
  const usual = { ...plainAttack(kind, source, attacker, victim, strength), toHit, hitModifiers };
  attack.trace = new Trace(attack, ATTACK_TERMS, usual);
  attack.trace.credit(source);
}

/** Lets the attacker's rules adjust his blows and shots, then the victim's adjust anything. */
export function withSpecialRules(battle: Battle, attack: Attack, isHisOwn = true): Attack {
  const { attacker, victim, kind, trace } = attack;
  if (attacker && isHisOwn && (kind === 'blow' || kind === 'shot')) {
    for (const rule of rulesOf(attacker).attacking) {
      rule.attacking(attack, attacker, battle);
      trace?.credit(rule);
    }
  }
  for (const rule of rulesOf(victim).defending) {
    rule.defending(attack, victim, battle);
    trace?.credit(rule);
  }
  if (attack.hitsOn) {
    attack.toHit = attack.hitsOn;
    attack.hitModifiers = [];
  }
  return attack;
}
