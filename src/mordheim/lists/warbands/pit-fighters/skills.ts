import { plainAttack } from '../../../battle/attack.ts';
import { setCounter, type Referee, type Warrior } from '../../../battle/battle.ts';
import { setPosture, suffer } from '../../../battle/harm.ts';
import { passesTest } from '../../../battle/leadership.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { changeHit, gainBy, gambit, isUsing, weaponOf } from '../../attacks.ts';
import { blowsOf, skillList, special } from '../../define.ts';

const bulgingBiceps = special(
  'bulging-biceps',
  'Bulging Biceps',
  'A heavy weapon, such as a flail or a morning star, gives him its Strength in every round.',
  {
    attacking(attack, who, battle) {
      const adjust = weaponOf(attack).melee?.adjust;
      if (!adjust || !who.locked) return;
      const strengthIf = (locked: boolean): number => {
        const trial = plainAttack(attack.kind, attack.source, who, attack.victim, 0);
        adjust(trial, { ...who, locked }, battle);
        return trial.strength;
      };
      attack.strength += strengthIf(false) - strengthIf(true);
    },
  },
);

/** The skill's counter holds the tests that he has taken. */
function holdsOn(ctx: Referee, who: Warrior): boolean {
  const passed = passesTest(ctx, who, { rule: forceOfWill, on: 'T' });
  setCounter(who, forceOfWill.id, (who.counters[forceOfWill.id] ?? 0) + 1);
  return passed;
}

const forceOfWill: SpecialRule = special(
  'force-of-will',
  'Force of Will',
  'The first time that he would be put out of action, he fights on if he passes a Toughness test. He tests again each round, at a further -1 each time, and is out of action when he fails.',
  {
    ruling: 'The later tests come at the start of his own turns.',
    says: '{who} tests Toughness to keep going',
    modifies: (test, { counters }) => (test === forceOfWill ? -(counters[forceOfWill.id] ?? 0) : 0),
    avoids(threat, who, ctx) {
      const isFirst =
        threat.kind === 'injury' &&
        threat.injury === 'outOfAction' &&
        !who.counters[forceOfWill.id];
      if (!isFirst || !holdsOn(ctx, who)) return false;
      setPosture(who, 'standing');
      return true;
    },
    turnStarts(who, battle, ctx) {
      if (who.side === battle.side && who.counters[forceOfWill.id] && !holdsOn(ctx, who))
        suffer(battle, ctx, who, 'outOfAction', undefined, forceOfWill);
    },
  },
);

const armsMaster = special(
  'arms-master',
  'Arms Master',
  'No weapon is difficult for him to use: he may hold anything beside a morning star, even another.',
  { traits: ['armsMaster'] },
);

const bodySlam: SpecialRule = special(
  'body-slam',
  'Body Slam',
  'On a charge he may give up his attacks for one, with no weapon, at +1 to hit and +1 Strength, that is critical on 5 or 6.',
  {
    ...gambit(
      () => bodySlam,
      (who, whom, battle) => (who.turn.charged ? gainBy(bodySlam, who, whom, battle) : undefined),
    ),
    swings(swings, who, battle) {
      if (isUsing(bodySlam, who, battle))
        swings.splice(0, Infinity, { weapon: SHOULDER, priority: 'first' });
    },
  },
);

const SHOULDER = blowsOf(bodySlam, {
  adjust(attack) {
    changeHit(attack, 'body slam', 1);
    attack.strength += 1;
    attack.criticalOn = 5;
  },
});

const grizzledVeteran = special(
  'grizzled-veteran',
  'Grizzled Veteran',
  'He is immune to psychology.',
  {
    traits: ['immuneToPsychology'],
  },
);

export const pitSkills = skillList('pit-fighters', 'Pit Fighter', [
  bulgingBiceps,
  forceOfWill,
  armsMaster,
  bodySlam,
  grizzledVeteran,
]);
