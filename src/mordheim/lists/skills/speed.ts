import { addEffect, removeEffect } from '../../battle/effects.ts';
import { passes } from '../../battle/leadership.ts';
import type { Hooks, SpecialRule } from '../../battle/special.ts';
import { isStanding } from '../../battle/warriors.ts';
import { isAtLiberty, lengthenMove } from '../compulsions.ts';
import { special } from '../define.ts';

/** Over a man's head, and under a Large creature's. */
const LEAP_HEIGHT = 1.5;

const leaping: SpecialRule = special('Leaping', 'His move may take him over man-sized models.', {
  clears: LEAP_HEIGHT,
  shootingStarts: (who, battle) => removeEffect(battle, who, leaping),
});

const leap: SpecialRule = special(
  'Leap',
  'He adds D6" to his move, run or charge, and may pass over man-sized models, friend or foe.',
  {
    ruling:
      'It is rolled at the start of each of his turns, so he knows the distance before he sets out. He clears models at any point of that move, and can be intercepted as usual. A gap is still 3" at most, with its usual test.',
    says: '{who} gathers himself to leap',
    turnStarts(who, battle, ctx) {
      if (!isAtLiberty(battle, who)) return;
      lengthenMove(who, ctx.dice.total(1, { rule: leap, who }));
      addEffect(battle, who, leaping);
    },
  },
);

special('Sprint', 'He runs and charges at three times his Movement.', { runRate: 3 });

const ACROBATS_DROP = 12;

const acrobat: SpecialRule = special(
  'Acrobat',
  'One Initiative test lands him unhurt from a jump or a fall of up to 12". He re-rolls it in a diving charge, which is still 6" at most.',
  {
    says: '{who} tests Initiative to land on his feet',
    highestJump: ACROBATS_DROP,
    trials: (trials, { means }, { turn }) =>
      means === 'jump'
        ? trials.slice(0, 1).map((trial) => (turn.dived ? { ...trial, reroll: acrobat } : trial))
        : trials,
    breaksFall: (inches, who, ctx) =>
      inches <= ACROBATS_DROP && passes(ctx.dice, who, { rule: acrobat, on: 'I' }),
  },
);

special(
  'Lightning Reflexes',
  'Against those who have just charged him he strikes first too, so that Initiative decides.',
  {
    priority: (priority, _warrior, _battle, { turn }) =>
      priority === 'normal' && turn.charged ? 'first' : priority,
  },
);

const jumpUp: SpecialRule = special(
  'Jump Up',
  'He ignores a result of knocked down, unless it comes of a helmet or of feeling no pain.',
  {
    says: '{who} jumps straight up again',
    cheatsInjury(who, _, ctx, injury) {
      const ignores = injury === 'knockedDown' && isStanding(who);
      if (ignores) ctx.note({ rule: jumpUp, who });
      return ignores;
    },
  },
);

const dodge: SpecialRule = special('Dodge', 'He avoids a hit from a missile on 5+.', {
  says: '{who} tries to dodge',
  outcomes: { saved: 'dodged', fails: 'not dodged' },
  defending(attack) {
    if (attack.kind === 'shot') attack.dodges = [...attack.dodges, { rule: dodge, on: 5 }];
  },
});

/** The hook of anyone who climbs with no test. */
export const CLIMBS_FREELY: Pick<Hooks, 'trials'> = {
  trials: (trials, { means }) => (means === 'climb' ? [] : trials),
};

special('Scale Sheer Surfaces', 'He climbs twice his Movement, with no test.', {
  climbRate: 2,
  ...CLIMBS_FREELY,
});
