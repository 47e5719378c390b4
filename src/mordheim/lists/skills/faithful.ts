import type { Rule } from '../../../engine/rule.ts';
import { bar, whyNot } from '../../battle/actions.ts';
import { missileWeaponsOf } from '../../battle/aiming.ts';
import type { Referee, Warrior } from '../../battle/battle.ts';
import { chargeTargetsOf } from '../../battle/charge-plan.ts';
import { daringToCharge } from '../../battle/charging.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import type { Swing } from '../../battle/equipment.ts';
import { inflict } from '../../battle/harm.ts';
import { reveal } from '../../battle/hiding.ts';
import { daringToIntercept } from '../../battle/interception.ts';
import { passesLeadership } from '../../battle/leadership.ts';
import { leaveAtHome } from '../../battle/muster.ts';
import { chargedByFear } from '../../battle/psychology.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import {
  canSee,
  enemiesOf,
  isFreeToAct,
  isStanding,
  nearest,
  opponentsOf,
  spotOf,
} from '../../battle/warriors.ts';
import { changeHit, gambit, isFire, isUsing } from '../attacks.ts';
import { sourceOf } from '../belongings.ts';
import { chargeAt, hurryTowards, isAtLiberty } from '../compulsions.ts';
import { blowsOf, special } from '../define.ts';
import { hatredOf } from '../hatreds.ts';
import { REROLLS_ROUTS } from '../resolve.ts';
import { isLifeless, isUnholy } from '../weapons.ts';

// The skills of the Sisters of Sigmar and of the Ostlanders.

/** The same attack, which cannot be made at one warrior. */
function sparing(swing: Swing, { id }: Warrior): Swing {
  return { ...swing, onlyAt: (other) => other.id !== id && (swing.onlyAt?.(other) ?? true) };
}

special(
  'Sign of Sigmar',
  'In the first round, the Undead and the Possessed lose an attack against her, though never their last.',
  {
    ruling: 'He may still make that attack at another opponent.',
    opposingSwings(swings, sister, opponent, battle) {
      if (!isUnholy(opponent) || opponent.locked || swings.length < 2) return;
      const isOther = (other: Warrior): boolean => other.id !== sister.id && isStanding(other);
      const lost = swings.shift()!;
      if (opponentsOf(battle, opponent).some(isOther)) swings.unshift(sparing(lost, sister));
    },
  },
);

const protection: SpecialRule = special(
  'Protection of Sigmar',
  'A spell that would affect her is cancelled on 4+, and so affects nobody.',
  {
    says: '{who} calls on Sigmar against the spell',
    outcomes: { passed: 'it is cancelled', failed: 'it takes effect' },
    cancels: ({ prayer }, who, ctx) => !prayer && ctx.dice.atLeast(4, { rule: protection, who }),
  },
);

special(
  'Utter Determination',
  'While she is on the table, failed Rout tests are re-rolled.',
  REROLLS_ROUTS,
);

hatredOf(
  'evil',
  'Righteous Fury',
  'Skaven, the Undead, the Possessed, Orcs, Beastmen and the Carnival',
);

special('Absolute Faith', 'She re-rolls failed Fear tests, and takes no All Alone tests.', {
  traits: ['neverAlone'],
  rerolls: (test) => FEAR_TESTS.includes(test),
});

const FEAR_TESTS: readonly Rule[] = [chargedByFear, daringToCharge, daringToIntercept];

const bullRush: SpecialRule = special(
  'Bull Rush',
  'On a charge he may give up his attacks for one roll at +1 to hit. If it hits, the enemy is knocked down.',
  {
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

special(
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

special(
  'Animal Friendship',
  'Living animals never charge or attack him. Two of his wardogs do not count towards the warband’s size.',
  {
    wardsOff: (charger) => (isNaturalBeast(charger) ? 'a friend to animals' : undefined),
    opposingSwings(swings, friend, beast) {
      if (!isNaturalBeast(beast)) return;
      for (const [i, swing] of swings.entries()) swings[i] = sparing(swing, friend);
    },
  },
);

special('Blood Oath', 'Once a battle, while he is on the table, a failed Rout test is re-rolled.', {
  ...REROLLS_ROUTS,
  once: true,
});
