import { defineRule } from '../../../../engine/rule.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { takeHits, takeOffTable } from '../../../battle/harm.ts';
import { passesLeadership, usualLeadershipOf } from '../../../battle/leadership.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { friendsOf, isSteady, within } from '../../../battle/warriors.ts';
import { comradesOf, remember } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { around } from '../../spells/workings.ts';
import { boundingOn, herdingRangeOf, wild } from '../orcs/squigs.ts';

export const justASquig = special(
  'just-a-squig',
  'Just a Squig',
  'Its loss counts as half a warrior towards a Rout test. It may test on the Leadership of a Squig Herder who has it in hand.',
  {
    aka: ['Just Squigs'],
    routWeight: 0.5,
    leadership(squig, battle, space) {
      const herders = friendsOf(battle, squig).filter(
        (each) =>
          has(each, 'squigs:herder') &&
          isSteady(each) &&
          space.isWithin(herdingRangeOf(each), squig, each),
      );
      return Math.max(
        usualLeadershipOf(battle, squig, space),
        ...herders.map(({ profile }) => profile.Ld),
      );
    },
  },
);

export const highBounce = special('high-bounce', 'High bounce', 'Though an animal, it can climb.', {
  ruling: 'It bounces up beside a ladder as easily as a man goes up it.',
  traits: ['climber'],
});

export const greatBounding = boundingOn('great-bounding', 'Great bounds', 3);

export const ferocious = special(
  'ferocious-squig',
  'Ferocious',
  'When it is wild, on 5+ it makes for the nearest model that it can see, friend or foe.',
  {
    says: '{who} eyes {whom}',
    outcomes: { passed: 'and goes for him', failed: 'and bounds off at random' },
    traits: ['squigs:savage'],
  },
);

export const masterHerder: SpecialRule = special(
  'master-herder',
  'Master herder',
  'In his recovery phase he may test Leadership to bring the wild Squigs within 6", or 12" with a prodder, back in hand.',
  {
    aka: ['Handle Animal'],
    says: '{who} tries to round up the Squigs',
    traits: ['squigs:herder'],
    recoveryStarts(who, battle, ctx) {
      if (who.side !== battle.side || !isSteady(who)) return;
      const strays = friendsOf(battle, who).filter(
        (squig) => hasEffect(squig, wild) && within(herdingRangeOf(who), who, squig),
      );
      if (strays.length === 0 || !passesLeadership(battle, ctx, who, masterHerder)) return;
      for (const squig of strays) removeEffect(battle, squig, wild);
    },
  },
);

const burst = defineRule({
  id: 'gassy-squigs.burst',
  name: 'Burst',
  explanation: 'It is dead.',
  says: '{who} bursts, over {total}"',
  between: { destroyed: true },
});

const deflated = defineRule({
  id: 'gassy-squigs.whole',
  name: 'Still in one piece',
  explanation: 'It has made its recovery roll already.',
  between: { injuryRoll: 'none' },
});

function explode(battle: Battle, ctx: Referee, who: Warrior): void {
  remember(who, burst);
  for (const other of around(battle, who, ctx.dice.total(1, { rule: burst, who })))
    takeHits(battle, ctx, plainAttack('hazard', gassy, undefined, other, 3), 1);
}

const gassy: SpecialRule = special(
  'gassy-squigs.gassy',
  'Gassy',
  'If it is put out of action it makes its recovery roll at once. On 1-2 it is dead, and everyone within D6" takes a Strength 3 hit.',
  {
    says: '{who} swells',
    outcomes: { passed: 'and subsides', failed: 'and explodes' },
    lapses(who, battle, ctx) {
      if (who.place !== 'outOfAction') return;
      if (ctx.dice.atLeast(3, { rule: gassy, who })) remember(who, deflated);
      else explode(battle, ctx, who);
    },
  },
);

const gassySquigs = special(
  'gassy-squigs',
  'Gassy Squigs',
  `In a battle that he joins, every untrained Cave Squig is gassy. ${gassy.explanation}`,
  {
    beforeSetUp(herder, battle) {
      for (const squig of comradesOf(battle, herder))
        if (squig.card.kind === 'cave-squig') addEffect(battle, squig, gassy);
    },
  },
);

const threaten = special(
  'threaten',
  'Threaten',
  'Squigs within 6" of him, or 12" with a prodder, may re-roll their Movement.',
  { traits: ['squigs:threatens'] },
);

export const trainin = special(
  'trainin',
  'Trainin’',
  'The warband may have a Trained Squig. If he is put out of action it leaves the table to guard him, unless it is wild: he is then never robbed, captured or sold to the pits.',
  {
    ruling:
      'It counts as lost for Rout tests. A wild Squig that lasts the battle still finds him afterwards.',
    between: { guardedBy: 'trained-squig' },
    befalls(happening, herder, battle, ctx) {
      if (happening.kind !== 'downed' || happening.injury !== 'outOfAction') return;
      const who = comradesOf(battle, herder).find(
        (each) =>
          each.rules.includes(trained.id) && each.place === 'table' && !hasEffect(each, wild),
      );
      if (!who) return;
      takeOffTable(battle, ctx, who, 'fled');
      ctx.note({ rule: trained, who, outcome: 'guards' });
    },
  },
);

export const trained: SpecialRule = special(
  'trained-squig',
  'Trained',
  'An animal that gains experience. If it is put out of action it dies only on a 1. It leaves the warband if its herder does.',
  {
    outcomes: { guards: '{who} stands guard over its master', leaves: '{who} pines, and leaves' },
    traits: ['animal', 'naturalWeapons'],
    between: {
      lostOn: 1,
      deed(squig) {
        if (squig.comradesRules.includes(trainin.id)) return;
        squig.note({ ...squig.about(trained), outcome: 'leaves' });
        squig.leave();
      },
    },
  },
);

export const herderSkills = skillList('squig-herder', 'Squig Herder', [
  gassySquigs,
  threaten,
  trainin,
]);
