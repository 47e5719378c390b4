import { best } from '../../engine/collections.ts';
import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Role } from '../../table/field.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { fightersOf, type Fighter } from './fight.ts';
import { ranksOf, rankUp } from './formation.ts';
import { traitOf } from './special.ts';

const challenging = defineRule({
  id: 'FB-CHAL-1',
  name: 'Challenges',
  explanation:
    'Before blows, one character or champion in touch with the enemy may issue a challenge. The pair then fight only each other until one falls or the fight ends.',
  ruling: 'The pair stay in their places in the ranks.',
  outcomes: { issued: '{model} issues a challenge', accepted: '{model} takes up the challenge' },
});

const refusing = defineRule({
  id: 'FB-CHAL-2',
  name: 'Refusing a challenge',
  explanation:
    'If nobody accepts, the challenger picks an enemy to go to the back, or to an idle place in a single rank. He gives no blows, Leadership or banner this turn. One with nowhere to hide must accept.',
  says: '{model} slinks to the back',
});

const HEROES: readonly Role[] = ['character', 'champion'];

function prowess({ model }: Fighter): number {
  const { WS, S, T, A } = model.card.profile;
  return WS + 2 * (S + T + A + model.wounds);
}

function optionFor(fighter: Fighter, verb: string, worth: number): Option & { fighter?: Fighter } {
  const { model, unit } = fighter;
  const whose = model.card.role === 'champion' ? ` of ${unit.name}` : '';
  return {
    id: model.id,
    label: `${verb} ${model.card.name}${whose}`,
    who: unit.id,
    worth,
    fighter,
  };
}

/** A trooper of his unit who touches no enemy. */
function idlerBy({ unit }: Fighter, fighters: readonly Fighter[]): Model | undefined {
  return fighters.find(
    (other) =>
      other.unit === unit && other.model.card.role === 'trooper' && other.foes.length === 0,
  )?.model;
}

function canHide(hero: Fighter, fighters: readonly Fighter[]): boolean {
  if (traitOf(hero.model.card.rules, 'neverRefuses')) return false;
  return ranksOf(hero.unit) > 1 || idlerBy(hero, fighters) !== undefined;
}

/** He goes to the back, or in a single rank changes places with a trooper who is not fighting. */
function retire({ unit, model }: Fighter, units: readonly Unit[]): void {
  model.retired = true;
  rankUp(unit);
  if (ranksOf(unit) > 1) return;
  const fighters = fightersOf(units);
  const hero = fighters.find((fighter) => fighter.model === model)!;
  const idler = hero.foes.length > 0 && idlerBy(hero, fighters);
  if (idler) unit.models = unit.models.with(unit.models.indexOf(idler), model).with(-1, idler);
}

function answer(
  ctx: Referee,
  challenger: Fighter,
  heroes: readonly Fighter[],
  fighters: readonly Fighter[],
): void {
  const { side } = heroes[0]!.unit;
  const prompt = `${challenger.model.card.name} issues a challenge.`;
  // A champion is the cheapest answer to a challenger who cannot be beaten.
  const options = heroes.map((hero) => {
    const edge = prowess(hero) - prowess(challenger);
    return optionFor(
      hero,
      'Accept with',
      edge >= 0 ? 2 + edge : hero.model.card.role === 'champion' ? 1.5 : 1,
    );
  });
  if (heroes.every((hero) => canHide(hero, fighters)))
    options.push({ id: 'refuse', label: 'Refuse', worth: 0 });
  const { fighter } = choose(ctx, { side, rule: challenging, prompt }, options);
  if (fighter) {
    fighter.model.rival = challenger.model.id;
    challenger.model.rival = fighter.model.id;
    const facts = { model: fighter.model.card.name };
    return ctx.note({ rule: challenging, who: fighter.unit, outcome: 'accepted', facts });
  }
  const asking = { side: 1 - side, rule: refusing, prompt: 'Who goes to the back?' };
  const picks = heroes.map((hero) => optionFor(hero, 'Send back', prowess(hero)));
  const coward = choose(ctx, asking, picks).fighter!;
  retire(coward, [...new Set(fighters.map(({ unit }) => unit))]);
  ctx.note({ rule: refusing, who: coward.unit, facts: { model: coward.model.card.name } });
}

/** Ends a duel that has lost one of its pair. True if one still goes on. */
function duelGoesOn(units: readonly Unit[]): boolean {
  const duellists: Model[] = [];
  for (const { models } of units)
    for (const model of models) if (model.rival) duellists.push(model);
  for (const model of duellists) {
    if (!duellists.some(({ id }) => id === model.rival)) model.rival = null;
  }
  return duellists.some(({ rival }) => rival !== null);
}

/** Settles any challenge, and gives the fighters as they then stand. */
export function callOut(battle: Battle, ctx: Referee, units: readonly Unit[]): Fighter[] {
  const fighters = fightersOf(units);
  if (duelGoesOn(units)) return fighters;
  const heroes = fighters.filter(
    ({ model, foes }) => foes.length > 0 && HEROES.includes(model.card.role),
  );
  for (const side of [battle.side, 1 - battle.side]) {
    const ours = heroes.filter(({ unit }) => unit.side === side);
    const theirs = heroes.filter(({ unit }) => unit.side !== side);
    if (theirs.length === 0) break;
    const feared = prowess(best(theirs, prowess)!);
    const { fighter } = choose(ctx, { side, rule: challenging, prompt: 'Issue a challenge?' }, [
      { id: 'none', label: 'No challenge', worth: 0, fighter: undefined },
      ...ours.map((hero) => optionFor(hero, 'Challenge with', prowess(hero) - feared)),
    ]);
    if (!fighter) continue;
    const facts = { model: fighter.model.card.name };
    ctx.note({ rule: challenging, who: fighter.unit, outcome: 'issued', facts });
    answer(ctx, fighter, theirs, fighters);
    return fighter.model.rival === null ? fightersOf(units) : fighters;
  }
  return fighters;
}
