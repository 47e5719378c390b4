import { quoted } from '../engine/errors.ts';
import { CHARACTERISTICS } from '../warhammer/profile.ts';
import type { Fault } from './fault.ts';
import { FILE_LIMITS, TOO_MANY_THINGS } from './limits.ts';
import { tidy, wholeNumber } from './phrases.ts';
import { characteristicNamed, type Stats } from './profiles.ts';
import { countOf, listed, type Element } from './syntax/xml.ts';

// The roster format of BattleScribe and New Recruit, whatever the game.

export interface Selection {
  readonly name: string;
  /** What the player called it, if anything. */
  readonly customName: string;
  readonly notes: string;
  readonly isModel: boolean;
  /** For the whole of its parent: three models with a sword each have 3 swords. */
  readonly number: number;
  /** In points or gold crowns, for all of its `number` and none of its children. */
  readonly cost: number;
  readonly categories: readonly string[];
  /** Those of models, and not of weapons or spells. */
  readonly profiles: readonly (Stats & { readonly name: string })[];
  readonly children: readonly Selection[];
  readonly fault: Fault;
}

export interface Force {
  readonly name: string;
  readonly catalogue: string;
  readonly selections: readonly Selection[];
  readonly fault: Fault;
}

export interface ScribedRoster {
  readonly name: string;
  readonly game: string;
  readonly notes: string;
  readonly limit: number | undefined;
  readonly forces: readonly Force[];
  readonly fault: Fault;
}

function attribute({ attributes, fault }: Element, name: string): string {
  return tidy(attributes[name] ?? '', fault);
}

const REMINDER = /^0-\d | \((\d[a-c]|core|one use only|only one use|runic \w+|talisman)\)$/gi;

/** Catalogues put a limit, a grade or a reminder about a name: "0-1 Slayers", "Undead (1a)". */
function nameOf(element: Element, key = 'name'): string {
  return attribute(element, key).replace(REMINDER, '');
}

function notesOf({ attributes, children }: Element): string {
  return attributes['customNotes'] ?? children.find(({ tag }) => tag === 'customNotes')?.text ?? '';
}

function moneyIn(element: Element, wrapper: string): number | undefined {
  const cost = listed(element, wrapper).find((each) => /^(pts?|points|gc)$/i.test(nameOf(each)));
  if (!cost) return undefined;
  const text = attribute(cost, 'value');
  if (/^-?\d{1,9}(\.\d+)?$/.test(text)) return Number(text);
  throw cost.fault(`A cost must be a number, not ${quoted(text)}.`);
}

function profilesOf(selection: Element): Selection['profiles'] {
  return listed(selection, 'profiles').flatMap((profile) => {
    const entries = listed(profile, 'characteristics').flatMap((stat) => {
      const key = characteristicNamed(nameOf(stat));
      // Before version 2.02 the value was an attribute.
      return key ? [[key, tidy(stat.attributes['value'] ?? stat.text, stat.fault)]] : [];
    });
    // A weapon's profile has a Strength too.
    if (entries.length < CHARACTERISTICS.length / 2) return [];
    return { name: nameOf(profile), values: Object.fromEntries(entries), fault: profile.fault };
  });
}

function selectionsIn(parent: Element): Selection[] {
  return listed(parent, 'selections').flatMap((element) => {
    const { fault } = element;
    const name = nameOf(element);
    if (name === '') throw fault('A selection has no name.');
    const what = `The number of ${quoted(name)}`;
    const number = wholeNumber(attribute(element, 'number') || '1', what, fault);
    if (number < 0) throw fault(`${what} cannot be below zero.`);
    if (number === 0) return [];
    const children = selectionsIn(element);
    if (descendantsOf({ children }).length > FILE_LIMITS.things) throw fault(TOO_MANY_THINGS);
    return {
      name,
      customName: attribute(element, 'customName'),
      notes: notesOf(element),
      isModel: attribute(element, 'type') === 'model',
      number,
      cost: moneyIn(element, 'costs') ?? 0,
      categories: listed(element, 'categories').map((category) => nameOf(category)),
      profiles: profilesOf(element),
      children,
      fault,
    };
  });
}

function forcesIn(parent: Element): Force[] {
  return listed(parent, 'forces').flatMap((force) => [
    {
      name: nameOf(force),
      catalogue: nameOf(force, 'catalogueName'),
      // Version 1 kept the selections inside their categories.
      selections: [force, ...listed(force, 'categories')].flatMap(selectionsIn),
      fault: force.fault,
    },
    ...forcesIn(force),
  ]);
}

export function readScribed(root: Element): ScribedRoster {
  const { tag, fault } = root;
  if (tag === 'catalogue' || tag === 'gameSystem') {
    throw fault(
      'This is a BattleScribe data file, not a roster. Save the roster as .ros or .rosz.',
    );
  }
  if (tag !== 'roster') throw fault(`This XML is not a roster: it starts with ${quoted(tag)}.`);
  if (countOf('selection', root) > FILE_LIMITS.selections) {
    throw fault(`The roster has more than ${FILE_LIMITS.selections} selections.`);
  }
  const forces = forcesIn(root);
  if (forces.length === 0) throw fault('The roster has no force in it.');
  const limit = moneyIn(root, 'costLimits') ?? 0;
  return {
    name: attribute(root, 'name'),
    game: attribute(root, 'gameSystemName'),
    notes: notesOf(root),
    limit: limit > 0 ? limit : undefined,
    forces,
    fault,
  };
}

/** With everything under it. */
export function fullCost({ cost, children }: Selection): number {
  return children.reduce((sum, child) => sum + fullCost(child), cost);
}

/** Every selection under this one, at any depth. */
export function descendantsOf({ children }: Pick<Selection, 'children'>): Selection[] {
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
