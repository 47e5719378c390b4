import { defineRule } from '../../engine/rule.ts';
import type { Model, Referee, Unit } from './battle.ts';
import { modelIs } from './effects.ts';
import { is, special, traitOf } from './special.ts';
import { addEffect } from './units.ts';

const regeneration = defineRule({
  id: 'FB-WEAP-7',
  name: 'Regeneration',
  explanation:
    'Each wound is undone on 4+, and then counts for nothing. A model that it would have slain still loses its attacks.',
  ruling: 'The dice are rolled as the wounds are taken.',
  says: '{who|tries|try} to regenerate',
  outcomes: { passed: '{successes|wound heals|wounds heal}', failed: 'nothing heals' },
});

export const burnt = special({
  id: 'FB-WEAP-7.fire',
  name: 'Burnt',
  explanation:
    'Once fire has wounded a unit, it regenerates no more until a spell gives that afresh.',
  says: '{who|is|are} burnt, and can no longer regenerate',
  traits: ['burnt'],
});

/** The wounds that stay. */
export function afterRegeneration(
  ctx: Referee,
  unit: Unit,
  model: Model,
  wounds: number,
  flaming = false,
): number {
  if (wounds === 0 || !modelIs(unit, model, 'regenerates') || is(unit, 'burnt')) return wounds;
  if (flaming) {
    addEffect(unit, burnt);
    ctx.note({ rule: burnt, who: unit });
    return wounds;
  }
  const reasons = [
    { rule: traitOf(unit.rules, 'regenerates')!.id, text: 'each wound heals on 4+' },
  ];
  return wounds - ctx.dice.pool(wounds, 4, { rule: regeneration, who: unit, reasons }).successes;
}
