import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import { endModule, findRule, replaceNamesakes, type Rule } from '../../engine/rule.ts';
import { isSpell } from '../battle/spell.ts';
import { clashesIn, enterPack } from './known.ts';
import * as packs from './pack.ts';
import type { HiredSwordSpec, WarbandPack, WarbandSpec } from './pack.ts';
import type { Pack } from './types.ts';

// A club's own lists and hired swords. Each joins the game as its module defines it, as a rule does.

export interface ClubPack {
  readonly id: string;
  /** The ids that it has taken from other lists, hired swords and rules. */
  readonly replaces: readonly string[];
}

const added: ClubPack[] = [];

export const CLUB_PACKS: readonly ClubPack[] = added;

// A module is not type-checked as it loads. An id goes into addresses and the names of files.
const id = z.string().regex(/^[\w-]{1,40}$/, 'use up to 40 letters, digits and hyphens');
const rules = z.array(z.object({ id: z.string(), name: z.string() })).optional();
const row = z.object({ kind: id, title: z.string(), cost: z.int().min(0), rules, skills: rules });
const holdings = z.object({
  source: z.string(),
  items: z.array(z.object({ id: z.string(), category: z.string() })).optional(),
  skills: z.array(z.object({ id, name: z.string(), skills: rules.unwrap() })).optional(),
});

const warbandShape = holdings.extend({
  id,
  name: z.string(),
  tags: z.array(z.string()),
  rules,
  entries: z.array(row),
  readyMade: z.object({
    name: z.string(),
    about: z.string(),
    units: z.array(z.array(z.string()).min(3)).min(1),
  }),
});

const hiredSwordShape = holdings.extend({
  warrior: row,
  serves: z.object({}),
  upkeep: z.int().min(0),
  rating: z.int().min(0),
  kits: z.array(z.string()).min(1),
});

function replace(own: readonly Rule[]): string[] {
  // Whoever knows the spell would try to cast it.
  const unfit = own.find((rule) => !isSpell(rule) && isSpell(findRule(rule.id) ?? rule));
  if (unfit) throw new InputError(`"${unfit.id}" is the id of a spell. Give your rule another.`);
  return replaceNamesakes(own);
}

function join<Spec, P extends Pack>(shape: z.ZodType, spec: Spec, define: (spec: Spec) => P): P {
  const issue = shape.safeParse(spec).error?.issues[0];
  if (issue) throw new InputError(`Its list is unfit (${issue.path.join('.')}: ${issue.message}).`);
  // First, since a pack finds its items by id.
  const taken = replace(endModule());
  const pack = define(spec);
  if (added.some((each) => each.id === pack.id))
    throw new InputError(`Two lists or hired swords of your own have the id "${pack.id}".`);
  // A scenario that came earlier in the module has kept its rules to itself.
  const replaces = [...clashesIn(pack), ...taken, ...replace(pack.rules)];
  enterPack(pack);
  added.push({ id: pack.id, replaces });
  return pack;
}

/** Adds a warband list to the game. It and its rules take the place of any that have their ids. */
export function defineWarband(spec: WarbandSpec): WarbandPack {
  return join(warbandShape, spec, packs.defineWarband);
}

/** Adds a hired sword, in the same way. */
export function defineHiredSword(spec: HiredSwordSpec): Pack {
  return join(hiredSwordShape, spec, packs.defineHiredSword);
}
