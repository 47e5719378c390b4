import type { Referee, Warrior } from '../../battle/battle.ts';
import { reveal } from '../../battle/hiding.ts';
import { passesTest } from '../../battle/leadership.ts';
import { infiltrate, INFILTRATING } from '../../battle/sneaking.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { isEnemy } from '../../battle/warriors.ts';
import { special } from '../define.ts';

// Skills of stealth, which several lists have.

export const infiltration: SpecialRule = special(
  'infiltration',
  'Infiltration',
  'Once the enemy has deployed, he may go anywhere, on any floor, that is out of their sight and over 12" from them.',
  {
    ruling: INFILTRATING,
    afterSetUp: (_, battle, ctx) => infiltrate(battle, ctx, infiltration),
  },
);

export const hideInShadows = special(
  'hide-in-shadows',
  'Hide in Shadows',
  'Enemies halve their Initiative for the distance at which they find him hidden.',
  { ruling: 'A half is rounded up.', eludes: (initiative) => Math.ceil(initiative / 2) },
);

function lookFor(ctx: Referee, who: Warrior, target: Warrior): void {
  if (!who.hidden || !isEnemy(who, target)) return;
  if (passesTest(ctx, target, { rule: sniper, on: 'I', whom: who })) reveal(ctx, who, target);
}

export const sniper: SpecialRule = special(
  'sniper',
  'Sniper',
  'He stays hidden when he shoots or casts, unless his target is still on the table and passes an Initiative test.',
  {
    ruling: 'A weapon that hits everyone on a line gives him away.',
    says: '{who} tests Initiative to spot {whom}',
    traits: ['sniper'],
    handles: (missile) => (missile.sweeps ? missile : { ...missile, stealthy: () => true }),
    fired: ({ shooter, target }, _victim, _hits, _battle, ctx) => lookFor(ctx, shooter, target),
    befalls(happening, who, _, ctx) {
      if (happening.kind === 'hasCast') lookFor(ctx, who, happening.target);
    },
  },
);
