import { passes } from '../../battle/leadership.ts';
import type { Hooks, SpecialRule } from '../../battle/special.ts';
import { isStanding, opponentsOf } from '../../battle/warriors.ts';
import { isAtLiberty, lengthenMove } from '../compulsions.ts';
import { special } from '../define.ts';

const leap: SpecialRule = special('Leap', 'He adds D6" to his move, run or charge.', {
  ruling:
    'It is rolled at the start of each of his turns, and is simply extra distance: he still goes round other models.',
  says: '{who} gathers himself to leap',
  turnStarts(who, battle, ctx) {
    if (isAtLiberty(battle, who)) lengthenMove(who, ctx.dice.total(1, { rule: leap, who }));
  },
});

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
  'When he is charged he strikes first too, so that Initiative decides.',
  {
    priority: (priority, warrior, battle) =>
      priority === 'normal' && opponentsOf(battle, warrior).some(({ turn }) => turn.charged)
        ? 'first'
        : priority,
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
  evades: ({ kind }, hits, who, ctx) =>
    kind === 'shot' ? ctx.dice.pool(hits, 5, { rule: dodge, who }).successes : 0,
});

/** The hook of anyone who climbs with no test. */
export const CLIMBS_FREELY: Pick<Hooks, 'trials'> = {
  trials: (trials, { means }) => (means === 'climb' ? [] : trials),
};

special('Scale Sheer Surfaces', 'He climbs twice his Movement, with no test.', {
  climbRate: 2,
  ...CLIMBS_FREELY,
});
