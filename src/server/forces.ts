import { z } from 'zod';
import { InputError } from '../engine/errors.ts';
import type { Force, Scenario } from '../engine/scenario.ts';
import { buildArmy, type Army } from '../fantasy/lists/army.ts';
import { itemOf } from '../mordheim/battle/equipment.ts';
import { cardShape } from '../mordheim/battle/shape.ts';
import type { Warband } from '../mordheim/battle/warband.ts';
import { totalOf } from '../mordheim/roster/total.ts';
import { rosterOf } from '../mordheim/roster/warband.ts';
import { LIMITS } from '../online/api.ts';
import { judgedWarband, sourceShape, type Source } from '../online/forces.ts';
import type { ForceTitle } from '../online/messages.ts';
import { firstIssue } from './refusal.ts';

const MOST_PROBLEMS = 10;
/** In millimetres. A warband on wider ones may find no room to deploy. */
const WIDEST_BASE = 50;
const text = z.string().max(200);

/** Stricter than a saved game's, since some of it goes home into the opponent's campaign. */
const card = cardShape.extend({
  name: text,
  ref: text.regex(/\/\d{1,3}$/).optional(),
  base: z.number().min(10).max(WIDEST_BASE).optional(),
  rules: cardShape.shape.rules.max(LIMITS.rulesOnCard),
  spells: cardShape.shape.rules.max(30).optional(),
});

const warbandShape = z.object({
  list: text.optional(),
  rating: z.int().min(0).max(1_000_000).optional(),
  problems: z.array(z.string().max(1000)).optional(),
  cards: z.array(card).min(1),
});

const isWarband = (force: Force): force is Warband => 'cards' in force;
const isArmy = (force: Force): force is Army => 'entries' in force && !isWarband(force);

/** The rules go through every way of holding them, which soon takes seconds. */
function checkArms({ name, cards }: Warband): void {
  for (const warrior of cards) {
    const held = [...warrior.equipment, ...warrior.rules]
      .map(itemOf)
      .filter((it) => it.melee ?? it.guard);
    if (held.length <= LIMITS.weaponsOnCard) continue;
    throw new InputError(
      `${warrior.name} of ${name} has ${held.length} hand weapons and shields. Online, a warrior may have ${LIMITS.weaponsOnCard}.`,
    );
  }
}

/** Throws before any rule has seen a force from outside. An army's own scenario checks it first. */
export function checkForce(force: Force): void {
  if (JSON.stringify(force).length > LIMITS.forceBytes)
    throw new InputError(`A force may take up at most ${LIMITS.forceBytes / 1000} kB.`);
  if (!isWarband(force)) return;
  const { error } = warbandShape.safeParse(force);
  if (error) throw new InputError(`A force is damaged (${firstIssue(error)}).`);
  checkArms(force);
}

export function isReadyMade(force: Force, { forces }: Scenario): boolean {
  const namesake = forces.find(({ id }) => id === force.id);
  return namesake === force || JSON.stringify(namesake) === JSON.stringify(force);
}

const UNCHECKED = 'It came without its roster, so the server cannot check it.';

/** All of the warriors that bears on a battle. */
function essenceOf({ cards }: Warband): string {
  const essence = cards.map(({ kind, rank, profile, equipment, rules, spells = [], ...card }) => [
    ...[kind, rank, card.base, card.easier, card.enmities, Object.entries(profile).sort()],
    ...[equipment, rules, spells].map((ids) => [...ids].sort()),
  ]);
  return JSON.stringify(essence);
}

/** With only its cards to go by, it is taken for a new warband. */
function judgedByCards(force: Warband): Warband {
  checkForce(force);
  const rebuilt = judgedWarband(rosterOf(force), force.id, { starting: true });
  const { rating, problems = [] } = rebuilt;
  const doubts = essenceOf(rebuilt) === essenceOf(force) ? [] : [UNCHECKED];
  return { ...force, rating, problems: [...doubts, ...problems] };
}

/** Its player chooses the terms that it is held to, so his opponents are told them. */
function describeTerms({ roster, terms }: Source): string {
  const { starting, oneOff, houseRules } = terms;
  const kind =
    oneOff !== undefined
      ? `a one-off warband of ${oneOff} gc`
      : starting
        ? 'a new warband'
        : 'a warband that has fought';
  const { cost } = totalOf(roster, { oneOff });
  const discount = cost - totalOf(roster, { oneOff, houseRules }).cost;
  return `Worth ${cost} gc${discount > 0 ? `, less ${discount} by house rule` : ''}, and judged as ${kind}.`;
}

/** For a force from a page. A warband's cards, rating and faults are not taken on trust. */
export function judged(force: string | Force, scenario: Scenario): string | Force {
  if (typeof force === 'string' || !isWarband(force) || isReadyMade(force, scenario)) return force;
  if (!('source' in force)) return judgedByCards(force);
  const { data, error } = sourceShape.safeParse(force.source);
  if (error) throw new InputError(`A force’s roster is damaged (${firstIssue(error)}).`);
  const warband = judgedWarband(data.roster, force.id, data.terms);
  return { ...warband, description: `${warband.description} ${describeTerms(data)}` };
}

function problemsOf(force: Force): readonly string[] {
  if (isArmy(force)) return buildArmy(force).problems.map(({ message }) => message);
  return (isWarband(force) && force.problems) || [];
}

export function titleOf(force: Force): ForceTitle {
  const { id, name, description } = force;
  const all = problemsOf(force);
  const more = all.length > MOST_PROBLEMS ? [`And ${all.length - MOST_PROBLEMS} more.`] : [];
  const problems = [...all.slice(0, MOST_PROBLEMS), ...more];
  return { id, name, description, ...(problems.length > 0 && { problems }) };
}
