import { setCounter } from '../../../battle/battle.ts';
import { refresh } from '../../../battle/effects.ts';
import { basisOf } from '../../../battle/reasons.ts';
import type { Trait } from '../../../battle/special.ts';
import { isFreeToAct } from '../../../battle/warriors.ts';
import { definePart } from '../../../../engine/rule.ts';
import {
  defineSteed,
  fallOff,
  partCompany,
  ridesComrades,
  type Ridden,
} from '../../mounts/comrades.ts';
import { profileFrom } from '../../races.ts';
import { CAVE_SQUIG } from '../orcs/squigs.ts';

/** Its Movement is 3D6, whose average stands in the profile. */
export const GREAT_SQUIG = '10 4 0 5 5 3 4 3 5';

const FALL = 2;

function squig(
  kind: string,
  title: string,
  line: string,
  dice: number,
  ...traits: Trait[]
): Ridden {
  const profile = profileFrom(line);
  const ridden: Ridden = defineSteed({
    beast: { kind, title, profile },
    coat: '#b8402f',
    explanation: `They bound as the Squig does. On a double he rolls a D6, and is thrown if it is over his Strength. If he is thrown, or it is stunned or worse, he takes a Strength ${FALL} hit with no armour save.`,
    fall: FALL,
    ridden: {
      says: 'The Squig of {who} gathers itself',
      traits: ['undeclaredCharges', ...traits],
      runRate: 1,
      profile: (his, { counters }) => ({ ...his, M: counters[ridden.id] ?? profile.M }),
      forbids: (action) => (action === 'run' ? 'a Squig never runs' : undefined),
      turnStarts(who, battle, ctx) {
        if (who.side !== battle.side || !isFreeToAct(battle, who)) return;
        const faces = Array.from({ length: dice }, () => ctx.dice.total(1, { rule: ridden, who }));
        setCounter(
          who,
          ridden.id,
          faces.reduce((a, b) => a + b),
        );
        refresh(battle, who);
        if (new Set(faces).size === dice) return;
        if (ctx.dice.atMost(who.profile.S, { rule: bucking, who, reasons: basisOf(who, 'S') }))
          return;
        partCompany(battle, ctx, who, ridden);
        fallOff(battle, ctx, who, FALL);
      },
    },
  });
  return ridden;
}

export const rideSquig = ridesComrades('ride-squig', 'Ride Squig', [
  squig('cave-squig', 'Cave Squig', CAVE_SQUIG, 2),
  squig('great-squig', 'Great Squig', GREAT_SQUIG, 3, 'large', 'causesFear'),
]);

const bucking = definePart(rideSquig, 'buck', 'The Squig tries to throw {who}', {
  passed: 'he clings on',
  failed: 'he is thrown',
});
