import { definePart } from '../../engine/rule.ts';
import type { Battle, Model, Referee, Unit } from './battle.ts';
import { facingOf } from './footprint.ts';
import { testLeadership } from './leadership.ts';
import { testImpacts } from './psychology.ts';
import { rush } from './rushing.ts';
import { hooks, special, type SpecialRule } from './special.ts';
import { addEffect, bar, endEffect, has, hasEffect, isEngaged, movementOf } from './units.ts';

const stupefied: SpecialRule = special({
  id: 'FB-PSY-6.failed',
  name: 'Stupefied',
  explanation: 'Until its next turn, a unit that has failed a Stupidity test cannot flee a charge.',
  traits: ['neverFlees'],
});

function stupidModelOf(unit: Unit): Model {
  return unit.models.find((model) => has(model, stupidity))!;
}

function testWits(unit: Unit, battle: Battle, ctx: Referee): void {
  endEffect(unit, stupefied);
  if (unit.fleeing || testLeadership(battle, ctx, unit, { rule: stupidity, kind: 'stupidity' }))
    return;
  const model = stupidModelOf(unit);
  addEffect(unit, stupefied);
  bar(unit, stupidity, 'noMove', 'noShooting');
  if (hooks(model.card.rules, 'wizardry').length > 0) bar(unit, stupidity, 'noMagic');
  if (isEngaged(unit)) model.dazed ||= !ctx.dice.atLeast(4, { rule: fightingOn, who: unit });
}

function stumble(unit: Unit, battle: Battle, ctx: Referee): void {
  if (!hasEffect(unit, stupefied) || isEngaged(unit) || unit.fleeing) return;
  const inches = Math.min(stupidModelOf(unit).card.profile.M / 2, movementOf(unit));
  testImpacts(battle, ctx, [rush(battle, ctx, unit, [facingOf(unit.at), inches], stumbling)]);
}

export const stupidity: SpecialRule = special({
  id: 'FB-PSY-6',
  name: 'Stupidity',
  explanation:
    'His unit tests its Leadership as its turn starts. If it fails, it only stumbles ahead at half his Movement, charging any enemy in the way, and he casts no spell. In a fight he then strikes only on 4+.',
  ruling: 'Friends in the way stop the unit, and may still move themselves.',
  says: '{who|takes|take} a Stupidity test',
  outcomes: { passed: 'wits kept', failed: 'stupefied' },
  turnStarts: testWits,
  chargesDeclared: stumble,
});

const fightingOn = definePart(stupidity, 'fight', '{who|rolls|roll} to go on fighting', {
  passed: 'he does',
  failed: 'he stares into space',
});

const stumbling = definePart(stupidity, 'move', '{who|stumbles|stumble} ahead[[ for {inches}"]]', {
  round: 'going round {by}',
  stopped: 'stopped short by {by}',
});
