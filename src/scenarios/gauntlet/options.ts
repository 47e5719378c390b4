import type { Options, Rule, ScenarioOption } from '../../kit/index.ts';
import { allRules } from '../../kit/warriors.ts';

function from(least: number, most: number, first: number): string[] {
  const all = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  return [first, ...all.filter((value) => value !== first)].map(String);
}

function wholeNumber(least: number, most: number): (value: string) => string | undefined {
  return (value) =>
    /^[+-]?\d+$/.test(value) && Number(value) >= least && Number(value) <= most
      ? undefined
      : `"${value}" is not a whole number from ${least} to ${most}.`;
}

export interface TrapModifier {
  readonly rule: Rule;
  readonly value: number;
}

const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** Reads a list such as "heavy armour +1, blessed sight -1", or says what is wrong with it. */
export function readTrapModifiers(text: string): TrapModifier[] | string {
  const modifiers: TrapModifier[] = [];
  for (const entry of text.split(/[,;]/).map((part) => part.trim())) {
    if (entry === '' || plain(entry) === 'none') continue;
    const [, name = '', sign, size] = /^(.*?)([+\-−–]?)\s*(\d+)$/.exec(entry) ?? [];
    if (!plain(name))
      return `"${entry}" should be a skill or an item and a number, such as "heavy armour +1".`;
    if (Number(size) > 9) return `The number in "${entry}" should be from -9 to +9.`;
    const rule =
      allRules().find((each) => plain(each.id) === plain(name)) ??
      allRules().find((each) => plain(each.name) === plain(name));
    if (!rule) return `There is no skill or item called "${name.replace(/[\s:=]+$/, '')}".`;
    modifiers.push({ rule, value: (sign && sign !== '+' ? -1 : 1) * Number(size) });
  }
  return modifiers;
}

const OWN = 'For a treasure of your own:';

export const OPTIONS: readonly ScenarioOption[] = [
  {
    key: 'trapZone',
    name: 'Trap zone',
    explanation: 'Its length in inches.',
    values: from(15, 20, 16),
  },
  {
    key: 'chamber',
    name: 'Chamber',
    explanation: 'Its width in inches.',
    values: from(10, 20, 16),
  },
  {
    key: 'specialTraps',
    name: 'Special traps',
    explanation:
      'Lifting the treasure springs a trap of its own. It is on in a solo game unless you say otherwise.',
    values: ['false', 'true'],
    defaultFor: (sides) => String(sides === 1),
  },
  {
    key: 'trapModifiers',
    name: 'More trap modifiers',
    explanation:
      'Skills or items that change the trap test, such as "heavy armour +1, blessed sight -1".',
    values: ['none'],
    whyNot(value: string): string | undefined {
      const modifiers = readTrapModifiers(value);
      return typeof modifiers === 'string' ? modifiers : undefined;
    },
  },
  {
    key: 'trapExperience',
    name: 'Experience from traps',
    explanation: 'The most that one Hero can earn from them. The printed text sets no limit.',
    values: ['unlimited', '3'],
  },
  {
    key: 'bolts',
    name: 'Bolts',
    explanation: 'How many an arrow trap looses at each victim.',
    values: ['1', 'D3'],
  },
  {
    key: 'treasure',
    name: 'The Great Treasure',
    explanation: 'A golden idol, a magical artefact, a heavy chest, or your own.',
    values: ['idol', 'artefact', 'chest', 'own'],
  },
  {
    key: 'treasureName',
    name: 'Its name',
    explanation: `${OWN} what it is called.`,
    values: ['The Great Treasure'],
    onlyWith: { treasure: 'own' },
    whyNot: (value) =>
      value.length >= 1 && value.length <= 60 ? undefined : 'A name has 1 to 60 characters.',
  },
  {
    key: 'treasureValue',
    name: 'Its value',
    explanation: `${OWN} its worth in gold crowns.`,
    values: ['50'],
    onlyWith: { treasure: 'own' },
    whyNot: wholeNumber(0, 10_000),
  },
  {
    key: 'treasurePenalty',
    name: 'Its weight',
    explanation: `${OWN} the Movement that its bearer loses.`,
    values: from(0, 3, 0),
    onlyWith: { treasure: 'own' },
  },
  {
    key: 'treasureTrapModifier',
    name: 'Its trap modifier',
    explanation: `${OWN} what it adds to its bearer’s trap tests.`,
    values: from(-3, 3, 0),
    onlyWith: { treasure: 'own' },
  },
];

export function numberOf(options: Options, key: string): number {
  return Number(options[key]);
}
