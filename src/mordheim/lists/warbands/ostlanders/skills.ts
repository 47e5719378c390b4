import { bar, whyNot } from '../../../battle/actions.ts';
import { missileWeaponsOf } from '../../../battle/aiming.ts';
import type { Referee, Warrior } from '../../../battle/battle.ts';
import { chargeTargetsOf } from '../../../battle/charge-plan.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { inflict } from '../../../battle/harm.ts';
import { reveal } from '../../../battle/hiding.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { leaveAtHome } from '../../../battle/muster.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import {
  canSee,
  enemiesOf,
  isFreeToAct,
  nearest,
  opponentsOf,
  spotOf,
} from '../../../battle/warriors.ts';
import { changeHit, gambit, isFire, isUsing, sparing } from '../../attacks.ts';
import { sourceOf } from '../../belongings.ts';
import { chargeAt, hurryTowards, isAtLiberty } from '../../compulsions.ts';
import { blowsOf, skillList, special } from '../../define.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { isLifeless } from '../../weapons.ts';

export const bullRush: SpecialRule = special(
  'bull-rush',
  'Bull Rush',
  'On a charge he may give up his attacks for one roll at +1 to hit. If it hits, the enemy is knocked down.',
  {
    aka: ['Bull Charge'],
    // It pays when a friend is there to finish the job.
    ...gambit(
      () => bullRush,
      ({ turn }, opponent, battle) =>
        turn.charged ? opponentsOf(battle, opponent).length - 1.5 : undefined,
    ),
    swings(swings, warrior, battle) {
      if (isUsing(bullRush, warrior, battle)) swings.splice(0, Infinity, { weapon: SHOULDER });
    },
    landsBlows({ source, victim }, _, who, battle, ctx) {
      if (source === SHOULDER) inflict(battle, ctx, victim, 'knockedDown', who, 'blow');
      return source === SHOULDER;
    },
  },
);

const SHOULDER = blowsOf(bullRush, { adjust: (attack) => changeHit(attack, 'bull rush', 1) });

export const foulOdour = special(
  'foul-odour',
  'Foul Odour',
  'Living enemies are -1 to hit him in combat. He carries no torch or lantern, and fire strikes him at +1 Strength.',
  {
    afterSetUp: (warrior, battle) => leaveAtHome(battle, warrior, ({ fiery }) => fiery === true),
    defending(attack) {
      if (attack.kind === 'blow' && !isLifeless(attack.attacker!))
        changeHit(attack, 'foul odour', -1);
      if (isFire(attack)) attack.strength += 1;
    },
  },
);

const taunted: SpecialRule = special(
  'taunted',
  'Taunted',
  'He must spend his next move trying to get at whoever taunted him.',
  {
    says: '{who} is goaded by {whom}',
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side) return;
      const taunter = sourceOf(battle, who, taunted);
      removeEffect(battle, who, taunted);
      if (!taunter || !isAtLiberty(battle, who)) return;
      ctx.note({ rule: taunted, who, whom: taunter });
      if (chargeTargetsOf(battle, who).includes(taunter)) chargeAt(battle, ctx, who, taunter);
      else hurryTowards(battle, ctx, who, taunter, 'taunted');
    },
  },
);

const taunt: SpecialRule = special(
  'taunt',
  'Taunt',
  'Instead of shooting he may jeer at the closest enemy in sight, who tests Leadership or spends his next move trying to get at him.',
  {
    ruling: 'Those who are down, fleeing or in combat are passed over.',
    says: '{who} tries to ignore the jeers of {whom}',
    feats(stage, who, battle) {
      if (stage !== 'shooting' || who.turn.shotWith || whyNot(battle, who, 'shoot')) return [];
      const hears = (enemy: Warrior): boolean =>
        isFreeToAct(battle, enemy) && canSee(battle, who, enemy);
      const enemy = nearest(who, enemiesOf(battle, who).filter(hears));
      if (!enemy) return [];
      // It is best spent on a marksman, by someone with no shot of his own.
      const worth =
        missileWeaponsOf(enemy).length > 0 && missileWeaponsOf(who).length === 0 ? 0.2 : 0;
      const perform = (ctx: Referee): void => {
        bar(who, 'taunted this turn', 'shoot', 'cast');
        reveal(ctx, who);
        if (!passesLeadership(battle, ctx, enemy, taunt, who))
          addEffect(battle, enemy, taunted, who);
      };
      return [
        {
          id: taunt.id,
          rule: taunt,
          label: `Taunt ${enemy.card.name}`,
          at: spotOf(enemy),
          worth,
          perform,
        },
      ];
    },
  },
);

function isNaturalBeast(warrior: Warrior): boolean {
  return has(warrior, 'animal') && !has(warrior, 'undead');
}

export const animalFriendship = special(
  'animal-friendship',
  'Animal Friendship',
  'Living animals never charge or attack him. Two of his wardogs do not count towards the warband’s size.',
  {
    between: { freeWardogs: 2 },
    wardsOff: (charger) => (isNaturalBeast(charger) ? 'a friend to animals' : undefined),
    opposingSwings(swings, friend, beast) {
      if (!isNaturalBeast(beast)) return;
      for (const [i, swing] of swings.entries()) swings[i] = sparing(swing, friend);
    },
  },
);

const bloodOath = special(
  'blood-oath',
  'Blood Oath',
  'Once a battle, while he is on the table, a failed Rout test is re-rolled.',
  {
    only: ['rank:leader'],
    ...REROLLS_ROUTS,
    once: true,
  },
);

export const ostlanderSkills = skillList('ostlanders', 'Ostlander', [
  bullRush,
  foulOdour,
  taunt,
  animalFriendship,
  bloodOath,
]);
