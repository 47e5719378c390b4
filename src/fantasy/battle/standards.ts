import type { Rule } from '../../engine/rule.ts';
import type { Model, Unit } from './battle.ts';
import { cardWith } from './copies.ts';
import { frontRank, rankUp } from './formation.ts';
import { ruleOf, special, traitOf } from './special.ts';
import { addEffect, endEffect, gatherRules, hasEffect, isEngaged } from './units.ts';

const fallenStandard = special({
  id: 'FB-GEN-2.fallen',
  name: 'Fallen Battle Standard',
  explanation:
    'Nobody takes it up when its bearer is slain. It is captured if his unit then breaks and is pursued, or is wiped out.',
  ruling: 'It can be captured until the fight in which he fell is over.',
  turnStarts(unit): void {
    if (!isEngaged(unit)) takeFallenStandard(unit);
  },
});

/** 1 if a Battle Standard lay with the unit. It lies there no longer. */
export function takeFallenStandard(unit: Unit): number {
  if (!hasEffect(unit, fallenStandard)) return 0;
  endEffect(unit, fallenStandard);
  return 1;
}

export function bearsBattleStandard({ card }: Model): boolean {
  return traitOf(card.rules, 'battleStandard') !== undefined;
}

/** A banner does nothing from a rear rank. */
export function isHidden(unit: Unit, { id }: Rule): boolean {
  const bearer = unit.models.find(({ card }) => card.rules.includes(id));
  return bearer !== undefined && !frontRank(unit).includes(bearer);
}

function bearsUnitStandard(model: Model): boolean {
  return model.standard && !bearsBattleStandard(model);
}

/** Takes the flag from its bearer, and gives the rules that went with it. */
function lower(bearer: Model): string[] {
  const { card } = bearer;
  const banner = card.rules.filter((id) => ruleOf(id).traits?.includes('banner'));
  bearer.standard = false;
  if (banner.length > 0)
    bearer.card = cardWith(card, { rules: card.rules.filter((id) => !banner.includes(id)) });
  return banner;
}

/** A unit loses its own flag, and no model with it. 1 if it had one. */
export function dropStandard(unit: Unit): number {
  const bearer = unit.models.find(bearsUnitStandard);
  if (!bearer) return 0;
  lower(bearer);
  gatherRules(unit);
  rankUp(unit);
  return 1;
}

/** Any model of the regiment with a free hand takes up a slain bearer's flag. */
export function handOnStandard(unit: Unit, slain: Model): void {
  if (!bearsUnitStandard(slain)) return;
  const heir = unit.models.find(({ home, musician }) => home === slain.home && !musician);
  if (!heir) return;
  heir.card = cardWith(heir.card, { rules: [...lower(slain), ...heir.card.rules] });
  heir.standard = true;
}

/** The standards that are there for the taking once blows have slain these models of a unit. */
export function standardsLost(unit: Unit, slain: readonly Model[]): number {
  if (slain.some(bearsBattleStandard)) addEffect(unit, fallenStandard);
  const fallen = unit.place === 'table' ? 0 : takeFallenStandard(unit);
  return fallen + slain.filter(bearsUnitStandard).length;
}
