import { sum } from '../../engine/collections.ts';
import type { DiceTable } from '../../engine/dice.ts';
import { sumOf, type Modifier, type Reason } from '../../engine/event.ts';
import { amountOf, MODIFIERS, type Term } from '../../engine/trace.ts';
import { listed, signed } from '../../engine/words.ts';
import { AUTOMATIC, NO_ARMOUR } from '../../warhammer/charts.ts';
import { CHARACTERISTIC_NAMES, type Characteristic } from '../../warhammer/profile.ts';
import type { Attack, Injury } from './attack.ts';
import type { Warrior } from './battle.ts';
import { has, rulesOf } from './special.ts';

// How the log tells what special rules did to a roll. Simulation and exact odds never come here.

export const INJURY_NAMES: Readonly<Record<Injury, string>> = {
  knockedDown: 'knocked down',
  stunned: 'stunned',
  outOfAction: 'out of action',
};

function rowsOf(table: DiceTable<Injury>): string[] {
  return table.map(([upTo, injury], i) => {
    const from = (table[i - 1]?.[0] ?? 0) + 1;
    return `${INJURY_NAMES[injury]} on ${from === upTo ? upTo : `${from}-${upTo}`}`;
  });
}

/** The facts that no rule changes, and those whose rule is named by a roll or a re-roll of its own. */
type Untraced =
  | 'kind'
  | 'source'
  | 'attacker'
  | 'victim'
  | 'trace'
  | 'dodges'
  | 'wards'
  | 'tellsFailures'
  | 'tellsSixes'
  | `reroll${string}`;

/** It has every other fact, so a new one cannot go untold. */
export const ATTACK_TERMS: {
  readonly [K in Exclude<keyof Attack, Untraced>]: Term<Attack[K], Attack>;
} = {
  toHit: { says: (on) => (on === AUTOMATIC ? 'hits with no roll' : `hits on ${on}+`) },
  hitModifiers: MODIFIERS,
  hitsOn: { says: (on) => `always hits on ${on}+` },
  hitsEach: { says: (hits) => `each hit is ${hits} hits`, only: 'hit' },
  canBeParried: { says: (can) => `${can ? 'can' : 'cannot'} be parried`, only: 'hit' },
  poisoned: { says: (is) => (is ? 'a 6 to hit wounds with no roll' : 'no poison') },
  strength: amountOf('Strength'),
  woundModifiers: MODIFIERS,
  woundsOn: { says: (on) => `wounds on ${on}+ at worst` },
  criticals: { says: (may) => (may ? 'may be critical' : 'never critical'), only: 'wounds' },
  criticalOn: { says: (on) => `critical on ${on}+` },
  criticalModifiers: MODIFIERS,
  woundsEach: { says: (wounds) => `each wound is ${wounds} wounds`, only: 'wounds' },
  magical: {
    says: (is, _, { victim }) => (is && has(victim, 'daemon') ? 'magical' : undefined),
    only: 'wounds',
  },
  alight: { says: (is) => (is ? 'burning' : undefined), only: 'wounds' },
  armour: { says: (on) => `saves on ${on}+` },
  saveModifiers: MODIFIERS,
  ignoresArmour: { says: (does) => (does ? 'no armour save' : undefined), only: 'wounds' },
  saveIsFixed: { says: () => 'nothing modifies it' },
  keepsSave: { says: () => 'Strength cannot make it worse than 6' },
  worstSave: { says: (save) => `nothing makes it worse than ${save}+` },
  saveStrength: { says: (strength) => `counts as Strength ${strength}` },
  injuries: { says: (table) => rowsOf(table).slice(0, -1).join(', ') },
  injuryModifiers: MODIFIERS,
  stuns: { says: (does) => (does ? 'stuns where it would knock down' : undefined) },
};

// The facts that each roll explains. The skill that a roll to hit rests on is filed under `attacker`.
export const TO_HIT = [
  'attacker',
  'toHit',
  'hitsOn',
  'hitModifiers',
  'hitsEach',
  'canBeParried',
] as const;
const TO_WOUND = [
  'strength',
  'woundsOn',
  'woundModifiers',
  'woundsEach',
  'magical',
  'alight',
  'criticals',
] as const;
const TO_SAVE = [
  'armour',
  'saveIsFixed',
  'keepsSave',
  'worstSave',
  'saveStrength',
  'saveModifiers',
] as const;
export const TO_INJURE = ['injuries', 'stuns', 'injuryModifiers'] as const;

export function reasonsToSave({ trace, armour }: Attack): Reason[] | undefined {
  if (!trace) return undefined;
  const bare = { text: `no armour counts as ${NO_ARMOUR}+` };
  return [...(armour === NO_ARMOUR ? [bare] : []), ...trace.reasons(TO_SAVE)];
}

/** Why a victim who has armour will roll no save, which would otherwise seem forgotten. */
function reasonsForNoSave(attack: Attack, modifiers: readonly Modifier[]): Reason[] {
  const worn = attack.armour - sumOf(modifiers.filter(({ value }) => value > 0));
  if (worn >= NO_ARMOUR) return [];
  if (attack.ignoresArmour) return attack.trace!.reasons(['ignoresArmour']);
  const names = modifiers.flatMap(({ name, value }) => (value < 0 ? name : []));
  return [{ text: `a ${worn}+ save is lost to ${listed(names)}`, only: 'wounds' }];
}

/** Of an attack that is traced. `noSave` has the modifiers to the save, if none will be rolled. */
export function reasonsToWound(attack: Attack, noSave: readonly Modifier[] | false): Reason[] {
  return [
    // A blow that needs no roll to hit has no earlier line to say why.
    ...(attack.kind === 'blow' && attack.toHit === AUTOMATIC
      ? attack.trace!.reasons(['toHit'])
      : []),
    ...attack.trace!.reasons(TO_WOUND),
    ...profileReasons(attack.victim, 'T'),
    ...(noSave ? reasonsForNoSave(attack, noSave) : []),
  ];
}

/** The rules that have changed one of his characteristics. `whose` tells two warriors' apart. */
export function profileReasons(warrior: Warrior, key: Characteristic, whose = ''): Reason[] {
  return changesTo(warrior, key).flatMap(({ rule, by }) => changeOf(rule, key, by, whose));
}

function changesTo(warrior: Warrior, key: Characteristic): { rule: string; by: number }[] {
  let profile = warrior.card.profile;
  return rulesOf(warrior).profile.flatMap((rule) => {
    const before = profile[key];
    profile = rule.profile(profile, warrior);
    return profile[key] === before ? [] : { rule: rule.id, by: profile[key] - before };
  });
}

export function changeOf(rule: string, key: Characteristic, by: number, whose = ''): Reason[] {
  return by === 0 ? [] : [{ rule, text: `${CHARACTERISTIC_NAMES[key]} ${signed(by)}${whose}` }];
}

/** A characteristic that is tested or rolled against, and how it came to be so. */
export function basisOf(warrior: Warrior, key: Characteristic): Reason[] {
  const changes = changesTo(warrior, key);
  const own = warrior.profile[key] - sum(changes, ({ by }) => by);
  return [
    { text: `${CHARACTERISTIC_NAMES[key]} ${own}` },
    ...changes.map(({ rule, by }) => ({ rule, text: signed(by) })),
  ];
}
