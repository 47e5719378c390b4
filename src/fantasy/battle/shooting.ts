import { modifierText, type Reason, sumOf } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { toHitWithMissile } from '../../warhammer/charts.ts';
import { SCATTERED, linesOf, shooting, type Line, type Volley } from './aiming.ts';
import type { Battle, Referee } from './battle.ts';
import { traitOf } from './special.ts';
import { hitUnit } from './wounds.ts';

const rollingToHit = defineRule({
  id: 'FB-SHOOT-3',
  name: 'Hitting with a shot',
  explanation:
    'A shot hits on 7 less Ballistic Skill, and never on a 1. Moving, range, cover and small targets make it harder.',
  says: '{who|rolls|roll} to hit {whom}',
  outcomes: { passed: '{successes|hit|hits}', failed: 'no hits' },
});

const longOdds = defineRule({
  id: 'FB-SHOOT-5',
  name: 'Needing 7 or more',
  explanation: 'For 7, 8 or 9, a 6 must be followed by 4+, 5+ or 6. Nothing hits on 10 or more.',
  says: '{who|needs|need} more than a 6 to hit {whom}',
  outcomes: { passed: '{successes|hit|hits}', failed: 'no hits', hopeless: 'no roll is enough' },
});

export function neededToHit({ skill, modifiers }: Line): number {
  return Math.max(2, toHitWithMissile(skill) - sumOf(modifiers));
}

export function shotsEach({ weapon, single }: Volley): number {
  return single ? 1 : weapon.missile.shots;
}

/** The skill, the penalties that the weapon spares it, and the rule that scatters the target. */
function reasonsToHit(volley: Volley, { skill, far, modifiers }: Line): Reason[] {
  const { unit, target, weapon } = volley;
  const due = {
    moving: unit.turn.moved && 'moving',
    range: far && 'long range',
    multiple: shotsEach(volley) > 1 && 'multiple shots',
  };
  const spared = weapon.missile.ignores.flatMap((penalty) => due[penalty] || []);
  const reasons: Reason[] = [{ text: `Ballistic Skill ${skill}` }];
  if (spared.length > 0)
    reasons.push({ rule: weapon.id, text: `no penalty for ${spared.join(' or ')}` });
  const loose = traitOf(target.rules, 'skirmisher');
  if (loose && modifiers.includes(SCATTERED))
    reasons.push({ rule: loose.id, text: modifierText(SCATTERED) });
  return reasons;
}

function rollToHit(ctx: Referee, volley: Volley, line: Line, shots: number): number {
  const { unit, target } = volley;
  const reasons = ctx.dice.isWitnessed ? reasonsToHit(volley, line) : undefined;
  const needed = neededToHit(line);
  const about = { who: unit, whom: target };
  if (needed > 9) {
    ctx.note({
      rule: longOdds,
      ...about,
      outcome: 'hopeless',
      reasons,
      facts: { why: line.modifiers },
    });
    return 0;
  }
  const { modifiers } = line;
  const goal = Math.min(6, needed) + sumOf(modifiers);
  const { successes } = ctx.dice.pool(shots, goal, {
    rule: rollingToHit,
    ...about,
    modifiers,
    reasons,
  });
  if (needed <= 6 || successes === 0) return successes;
  return ctx.dice.pool(successes, needed - 3, { rule: longOdds, ...about }).successes;
}

export function shoot(battle: Battle, ctx: Referee, volley: Volley): void {
  const { unit, target, weapon } = volley;
  const { missile } = weapon;
  unit.turn.fired = [...unit.turn.fired, weapon.id];
  const extraRange = missile.carries?.(unit) ? ctx.dice.total(1, { rule: weapon, who: unit }) : 0;
  const lines = linesOf(battle, volley, extraRange);
  const outcome = lines.length === 0 && !missile.fires ? 'short' : undefined;
  ctx.note({ rule: shooting, who: unit, whom: target, outcome, facts: { weapon: weapon.id } });
  if (missile.fires) return missile.fires(volley, battle, ctx);
  let hits = 0;
  for (const line of lines) {
    const shots =
      missile.countShots?.(volley, line.count, battle, ctx) ?? line.count * shotsEach(volley);
    if (shots > 0) hits += rollToHit(ctx, volley, line, shots);
  }
  missile.fired?.(unit);
  if (hits === 0) return;
  if (missile.lands) missile.lands(volley, hits, battle, ctx);
  else
    hitUnit(battle, ctx, unit, target, hits, {
      ...missile.hit,
      weapon: missile.hit.weapon ?? weapon.name,
    });
}
