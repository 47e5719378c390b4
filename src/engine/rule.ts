import type { Badge } from './look.ts';

/** What a rule calls for in one phase of the turn. The numbers are in its explanation. */
export interface Due<State = never> {
  /** As the rulebook names it: "Recovery", "Movement", "Magic", "Shooting" or "Combat". */
  readonly phase: string;
  readonly text: string;
  /** The referee plays it unasked, so only a printed sheet need tell of it. */
  readonly isPlayed?: true;
  /** If it is not always due. */
  when?(state: State): boolean;
}

/** A chart or some profiles, as text. */
export interface RuleTable {
  readonly heads: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** What the log, the tooltips and the rules reference know about a rule. */
export interface Rule {
  readonly id: string;
  readonly name: string;
  /** The rule in a line or two of our own words. */
  readonly explanation: string;
  /** What we decided where the printed rules are silent. Players see it marked as ours. */
  readonly ruling?: string;
  /**
   * How the log tells this rule's event. `{who}`, `{whom}` and `{side}` become names, any other `{field}` its
   * value, `{field|hit|hits}` "1 hit" or "2 hits", and `{who|flees|flee}` "Bruiser flees" or "Bulls flee".
   * `{the field}` is "the cage". A `[[part]]` is left out if the event lacks a field in it.
   */
  readonly says?: string;
  /** Wording for the event's `outcome`, with the same placeholders. A whole sentence if there is no `says`. */
  readonly outcomes?: Readonly<Record<string, string>>;
  /** In place of "needs", before a score that is not the roller's hope: "one springs on". */
  readonly needing?: string;
  /** Its event says only whose turn begins, so a screen that shows the turn leaves it out. */
  readonly heading?: true;
  /** When players must remember it, where its hooks do not show that. */
  readonly due?: readonly Due[];
  /** How it shows on the token of a warrior who is under its effect. */
  readonly badge?: Badge;
  /** Shown after its explanation. */
  readonly table?: RuleTable;
  /** Rules that it cannot be played without. A scenario that lists it lists them too. */
  readonly needs?: readonly Rule[];
  /** It says how the app plays, so a printed sheet leaves it out. */
  readonly screenOnly?: true;
  /** It needs something that the app does not model, so the players see to it themselves. */
  readonly playedAtTable?: true;
}

/** Rules by id. */
export type Rulebook = ReadonlyMap<string, Rule>;

/** What is cached about rules is kept by the open rulebook, so this is renewed when one is replaced. */
let noRules: Rulebook = new Map();
/** The rule that has each id: the first to take it, unless a user's list has replaced it. */
const common = new Map<string, Rule>();
/** The rules of the module that is loading. Until the built-ins are closed, they are all one module. */
let loading = common;
let open = noRules;
const replaced = new WeakSet<Rule>();

/** A game's state holds only ids, so every rule is entered here as its module loads. */
export function defineRule<R extends Rule>(rule: R): R {
  if (loading.has(rule.id)) throw new Error(`Two rules have the id "${rule.id}".`);
  loading.set(rule.id, rule);
  if (!common.has(rule.id)) common.set(rule.id, rule);
  return rule;
}

/** From now on a rule may take an id that an earlier module has. */
export function beginModule(): void {
  loading = new Map();
}

/** Ends a user's module, and gives the rules that it has defined. Built-in modules get none. */
export function endModule(): Rule[] {
  if (loading === common) return [];
  const rules = [...loading.values()];
  beginModule();
  return rules;
}

/** Those of some rules whose ids another rule took first. */
export function namesakesAmong(rules: readonly Rule[]): Rule[] {
  return rules.filter((rule) => (common.get(rule.id) ?? rule) !== rule);
}

/** Puts these in place of any rules that took their ids first, in every game. Gives those ids. */
export function replaceNamesakes(rules: readonly Rule[]): string[] {
  const own = namesakesAmong([...new Set(rules)]).filter((rule) => !replaced.has(rule));
  for (const rule of own) {
    replaced.add(common.get(rule.id)!);
    common.set(rule.id, rule);
  }
  if (own.length > 0) open = noRules = new Map();
  return own.map(({ id }) => id);
}

/** The rules that come before the common ones at this moment. */
export function openRules(): Rulebook {
  return open;
}

/** For a screen or a command that shows one scenario at a time. Anything else uses `underRules`. */
export function setOpenRules(rules = noRules): void {
  open = rules;
}

/** Does something at once, with these rules in place of any others that have their ids. */
export function underRules<T>(rules: Rulebook | undefined, act: () => T): T {
  const before = open;
  open = rules ?? before;
  try {
    return act();
  } finally {
    open = before;
  }
}

/** A rule with no wording of its own for the log. */
export function plainRule(id: string, name: string, explanation: string): Rule {
  return defineRule({ id, name, explanation });
}

/** A further roll or moment of a rule. Its id keeps its events apart from the rule's own roll. */
export function definePart(
  whole: Rule,
  part: string,
  says?: string,
  outcomes?: Rule['outcomes'],
): Rule {
  const { id, name, explanation, ruling } = whole;
  return defineRule({ id: `${id}.${part}`, name, explanation, ruling, says, outcomes });
}

export function findRule(id: string): Rule | undefined {
  return open === noRules ? common.get(id) : (open.get(id) ?? common.get(id));
}

export function ruleOf(id: string): Rule {
  const rule = findRule(id);
  if (!rule) throw new Error(`There is no rule or item called "${id}".`);
  return rule;
}

export function allRules(): Rule[] {
  return [...new Map([...common, ...open]).values()];
}
