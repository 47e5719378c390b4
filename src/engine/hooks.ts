import { remembering } from './memory.ts';
import { openRules, ruleOf, type Rule } from './rule.ts';

/** What both games' special rules have. */
interface Special extends Rule {
  readonly traits?: readonly string[];
}

/** Some rules sorted by their hooks, so that a hook nobody uses costs an empty loop. */
export type HookIndex<R extends Special, Hooks> = {
  readonly [K in keyof Hooks]: readonly (R & Pick<Hooks, K>)[];
} & {
  /** Each rule once. */
  readonly all: readonly R[];
  /** The last rule to give each trait. */
  readonly traits: ReadonlyMap<NonNullable<R['traits']>[number], R>;
};

export interface Dispatcher<Index> {
  /** The one list that holds these ids in this order. It is the quickest to look up. */
  readonly sharedList: (ids: readonly string[]) => readonly string[];
  readonly indexOf: (ids: readonly string[]) => Index;
}

/** A shared list carries its index, under a key that no copy or save sees. */
const INDEX = Symbol('index');

/** A tree of the lists met so far, which branches at each id. */
interface Branch {
  list?: readonly string[];
  readonly next: Map<string, Branch>;
}

/** A server meets new lists for as long as it runs, so past this many a tree starts afresh. */
const MOST_LISTS = 4000;

/**
 * Finds the rules that a list of ids has for each hook. The hooks are the fields of a class, so that
 * one list gives their types and their names. `more` works out whatever else a game wants of a list.
 */
export function dispatcher<R extends Special, Hooks extends object, More>(
  HookList: new () => Hooks,
  stacks: (rule: R) => boolean | undefined,
  more: (all: readonly R[], ids: readonly string[]) => More,
): Dispatcher<HookIndex<R, Hooks> & More> {
  type Index = HookIndex<R, Hooks> & More;
  type Indexed = readonly string[] & { readonly [INDEX]?: Index };

  function build(ids: readonly string[]): Index {
    const listed = ids.map(ruleOf) as R[];
    const all = [...new Set(listed)];
    const running = listed.filter((rule, i) => stacks(rule) ?? listed.indexOf(rule) === i);
    // Starting from the class gives every index one shape.
    const index = new HookList() as Record<string, unknown>;
    for (const hook in index) index[hook] = running.filter((rule) => hook in rule);
    const traits = new Map(
      all.flatMap((rule) => rule.traits?.map((t) => [t, rule] as const) ?? []),
    );
    return Object.assign(index, { all, traits }, more(all, ids)) as Index;
  }

  // The same id may be another rule in a user's scenario, whose games so have lists of their own.
  const listsUnder = remembering(() => {
    const root: Branch = { next: new Map() };
    let met = 0;
    function share(ids: readonly string[]): Indexed {
      if (met > MOST_LISTS) {
        root.next.clear();
        met = 0;
      }
      let branch = root;
      for (const id of ids) {
        let next = branch.next.get(id);
        if (!next) branch.next.set(id, (next = { next: new Map() }));
        branch = next;
      }
      if (!branch.list) met++;
      return (branch.list ??= Object.defineProperty([...ids], INDEX, { value: build(ids) }));
    }
    return { share, indexOf: remembering((ids: readonly string[]) => share(ids)[INDEX]!) };
  });

  return {
    sharedList: (ids) => listsUnder(openRules()).share(ids),
    indexOf: (ids: Indexed) => ids[INDEX] ?? listsUnder(openRules()).indexOf(ids),
  };
}
