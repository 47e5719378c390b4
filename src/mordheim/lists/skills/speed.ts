import { choose } from '../../../engine/context.ts';
import { inchesOutside } from '../../../table/areas.ts';
import { EPSILON } from '../../../table/geometry.ts';
import type { Battle, Warrior } from '../../battle/battle.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import { passesTest } from '../../battle/leadership.ts';
import { runOf } from '../../battle/movement.ts';
import type { Hooks, SpecialRule } from '../../battle/special.ts';
import { isStanding } from '../../battle/warriors.ts';
import { addDodge } from '../attacks.ts';
import { isAtLiberty, lengthenMove } from '../compulsions.ts';
import { skillList, special } from '../define.ts';

/** Over a man's head, and under a Large creature's. */
const LEAP_HEIGHT = 1.5;

const leaping: SpecialRule = special(
  'leaping',
  'Leaping',
  'His move may take him over man-sized models.',
  {
    clears: LEAP_HEIGHT,
    shootingStarts: (who, battle) => removeEffect(battle, who, leaping),
  },
);

const LONGEST_LEAP = 6;

const poised: SpecialRule = special(
  'poised-to-leap',
  'Poised to leap',
  'He may set out over a gap of up to 6", which costs him no movement. Only then is the D6 rolled, and if it is less than the gap he falls.',
  {
    says: '{who} leaps a gap of {inches}"',
    outcomes: { passed: 'lands', failed: 'falls short' },
    widestGap: LONGEST_LEAP,
    trials: (trials, { means, extent: inches }) =>
      means === 'leap'
        ? [{ rule: poised, on: 'I', needs: Math.ceil(inches - EPSILON), inches }]
        : trials,
    moved: (_, who, battle) => removeEffect(battle, who, poised),
    shootingStarts: (who, battle) => removeEffect(battle, who, poised),
  },
);

/** He is on an upper floor, and another piece has one of the same height within his reach. */
function mayFindAGap({ table }: Battle, who: Warrior): boolean {
  if (who.z <= 0) return false;
  const reach = runOf(who) + LONGEST_LEAP;
  const near = table.pieces.filter(({ floors }) =>
    floors.some((floor) => floor.z === who.z && inchesOutside(floor, who) <= reach),
  );
  return near.length > 1;
}

const leap: SpecialRule = special(
  'leap',
  'Leap',
  'He adds D6" to his move, run or charge, and may pass over man-sized models, friend or foe. Or he leaps a gap: he is committed before the roll, and falls if it is too low.',
  {
    ruling:
      'It is rolled at the start of his turn, unless he is on an upper floor and keeps it for a gap. He clears models at any point of the move, and can be intercepted as usual.',
    says: '{who} rolls for the inches of his leap',
    turnStarts(who, battle, ctx) {
      if (!isAtLiberty(battle, who)) return;
      const prompt = `How does ${who.card.name} use his Leap this turn?`;
      const { id } = choose(ctx, { side: who.side, rule: leap, prompt }, [
        { id: 'roll', label: 'Add D6" now', worth: 1 },
        ...(mayFindAGap(battle, who) ? [{ id: 'gap', label: 'Keep it for a gap', worth: 0 }] : []),
      ]);
      if (id === 'roll') lengthenMove(who, ctx.dice.total(1, { rule: leap, who }));
      addEffect(battle, who, id === 'roll' ? leaping : poised);
    },
  },
);

const sprint = special('sprint', 'Sprint', 'He runs and charges at three times his Movement.', {
  runRate: 3,
});

const ACROBATS_DROP = 12;

const acrobat: SpecialRule = special(
  'acrobat',
  'Acrobat',
  'One Initiative test lands him unhurt from a jump or a fall of up to 12". He re-rolls it in a diving charge, which is still 6" at most.',
  {
    says: '{who} tests Initiative to land on his feet',
    highestJump: ACROBATS_DROP,
    trials: (trials, { means }, { turn }) =>
      means === 'jump'
        ? trials.slice(0, 1).map((trial) => (turn.dived ? { ...trial, reroll: acrobat } : trial))
        : trials,
    avoids: (threat, who, ctx) =>
      threat.kind === 'fall' &&
      threat.inches <= ACROBATS_DROP &&
      passesTest(ctx, who, { rule: acrobat, on: 'I' }),
  },
);

export const lightningReflexes = special(
  'lightning-reflexes',
  'Lightning Reflexes',
  'Against those who have just charged him he strikes first too, so that Initiative decides.',
  {
    priority: (priority, _warrior, _battle, { turn }) =>
      priority === 'normal' && turn.charged ? 'first' : priority,
  },
);

const jumpUp: SpecialRule = special(
  'jump-up',
  'Jump Up',
  'He ignores a result of knocked down, unless it comes of a helmet or of feeling no pain.',
  {
    says: '{who} jumps straight up again',
    avoids(threat, who, ctx) {
      const ignores =
        threat.kind === 'injury' && threat.injury === 'knockedDown' && isStanding(who);
      if (ignores) ctx.note({ rule: jumpUp, who });
      return ignores;
    },
  },
);

export const dodge: SpecialRule = special(
  'dodge',
  'Dodge',
  'He avoids a hit from a missile on 5+.',
  {
    says: '{who} tries to dodge',
    outcomes: { saved: 'dodged', fails: 'not dodged' },
    defending(attack) {
      if (attack.kind === 'shot') addDodge(attack, dodge, 5);
    },
  },
);

/** The hook of anyone who climbs with no test. */
export const CLIMBS_FREELY: Pick<Hooks, 'trials'> = {
  trials: (trials, { means }) => (means === 'climb' ? [] : trials),
};

const scaleSheerSurfaces = special(
  'scale-sheer-surfaces',
  'Scale Sheer Surfaces',
  'He climbs twice his Movement, with no test.',
  {
    climbRate: 2,
    ...CLIMBS_FREELY,
  },
);
export const speedSkills = skillList('speed', 'Speed', [
  leap,
  sprint,
  acrobat,
  lightningReflexes,
  jumpUp,
  dodge,
  scaleSheerSurfaces,
]);
