import { choose } from '../../engine/context.ts';
import type { Option } from '../../engine/decision.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Model } from './battle.ts';
import { nextToFall } from './casualties.ts';
import type { Fight, Fighter } from './fight.ts';
import type { With } from './special.ts';
import { nameIn } from './units.ts';

// Whom a fighter may strike, and on which model the blows fall.

const allocating = defineRule({
  id: 'FB-FIGHT-2',
  name: 'Choosing whom to strike',
  explanation:
    'A model that touches different kinds of enemy says whom it strikes before it rolls. Champions and characters are hurt only if singled out.',
  ruling: 'Models in the same position choose together: one target, or an even share for each.',
});

export function isRankAndFile({ model }: Fighter): boolean {
  return model.card.role === 'trooper' || model.card.role === 'machine';
}

/** The living model that blows at this fighter fall on. A machine's fall on its crew. */
export function markOf(target: Fighter): Model | undefined {
  if (target.unit.place !== 'table') return undefined;
  if (isRankAndFile(target) || target.model.retired) return nextToFall(target.unit);
  return target.model.wounds > 0 ? target.model : undefined;
}

/** A unit's champions are all of one kind. */
function alike(a: Fighter, b: Fighter): boolean {
  if (a.unit !== b.unit) return false;
  const champions = a.model.card.role === 'champion' && b.model.card.role === 'champion';
  return champions || markOf(a) === markOf(b);
}

/** One of each kind of enemy that may be struck among these. */
export function kindsAmong(foes: readonly Fighter[]): Fighter[] {
  const kinds: Fighter[] = [];
  for (const foe of foes) {
    const shielded = foe.model.rival !== null && !isRankAndFile(foe);
    if (!shielded && !kinds.some((kind) => alike(kind, foe)) && markOf(foe)) kinds.push(foe);
  }
  return kinds;
}

export function targetsOf(fight: Fight, { model, foes }: Fighter): Fighter[] {
  if (model.rival === null) return kindsAmong(foes);
  return fight.fighters.filter((other) => other.model.id === model.rival && markOf(other));
}

export function nameOfTarget(target: Fighter): string {
  return isRankAndFile(target) ? target.unit.name : nameIn(target.unit, target.model);
}

function worthOf(target: Fighter): number {
  const { T, W } = markOf(target)!.card.profile;
  const nearlyDead = markOf(target)!.wounds === 1 && W > 1;
  return (
    10 -
    T +
    (nearlyDead ? 2 : 0) +
    (target.model.card.role === 'champion' && W === 1 ? 0.5 : 0) -
    (isRankAndFile(target) ? 0 : 0.25)
  );
}

/** Puts one enemy that a fighter touches under a rule for the round. False if his player saves it. */
export function hamper(fight: Fight, by: Fighter, rule: With<'wields'>, maySave = false): boolean {
  const foes = by.foes.filter((foe, i, all) => all.findIndex((other) => alike(other, foe)) === i);
  const options = foes.map((foe): Option & { foe?: Fighter } => {
    const { S, A } = foe.model.card.profile;
    return {
      id: foe.model.id,
      label: nameIn(foe.unit, foe.model),
      who: foe.unit.id,
      worth: S * A,
      foe,
    };
  });
  // Better than a trooper's blows, and worse than a hero's.
  if (maySave) options.push({ id: 'keep', label: 'Keep it for later', worth: 10 });
  const prompt = `${rule.name}: against whom?`;
  const { foe } = choose(fight.ctx, { side: by.unit.side, rule, prompt }, options);
  if (!foe) return false;
  foe.under = [...foe.under, rule];
  const facts = { victim: nameIn(foe.unit, foe.model) };
  fight.ctx.note({ rule, who: by.unit, whom: foe.unit, facts });
  return true;
}

/** Has a player pick among targets. With `share`, he may spread the blows over all of them. */
export function pickTargets(
  { ctx }: Fight,
  by: Fighter,
  targets: readonly Fighter[],
  share: boolean,
  rule: Rule = allocating,
): readonly Fighter[] {
  if (targets.length <= 1) return targets;
  const options = targets.map((target) => ({
    id: target.model.id,
    label: `Strike ${nameOfTarget(target)}`,
    who: target.unit.id,
    worth: worthOf(target),
    targets: [target] as readonly Fighter[],
  }));
  if (share)
    options.push({ id: 'share', label: 'Share the blows', who: by.unit.id, worth: 0, targets });
  const prompt = `${nameOfTarget(by)}: strike whom?`;
  return choose(ctx, { side: by.unit.side, rule, prompt }, options).targets;
}
