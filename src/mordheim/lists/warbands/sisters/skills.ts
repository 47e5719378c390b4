import type { Rule } from '../../../../engine/rule.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { daringToCharge } from '../../../battle/charging.ts';
import { daringToIntercept } from '../../../battle/interception.ts';
import { chargedByFear } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { sparing } from '../../attacks.ts';
import { skillList, special } from '../../define.ts';
import { hatredOf } from '../../hatreds.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { isUnholy } from '../../weapons.ts';

const signOfSigmar = special(
  'sign-of-sigmar',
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
  'protection-of-sigmar',
  'Protection of Sigmar',
  'A spell that would affect her is cancelled on 4+, and so affects nobody.',
  {
    says: '{who} calls on Sigmar against the spell',
    outcomes: { passed: 'it is cancelled', failed: 'it takes effect' },
    avoids: (threat, who, ctx) =>
      threat.kind === 'casting' &&
      !threat.spell.prayer &&
      ctx.dice.atLeast(4, { rule: protection, who }),
  },
);

const utterDetermination = special(
  'utter-determination',
  'Utter Determination',
  'While she is on the table, failed Rout tests are re-rolled.',
  { ...REROLLS_ROUTS, only: ['kind:matriarch'] },
);

export const righteousFury = hatredOf(
  'righteous-fury',
  'evil',
  'Righteous Fury',
  'Skaven, the Undead, the Possessed, Orcs, Beastmen and the Carnival',
);

const absoluteFaith = special(
  'absolute-faith',
  'Absolute Faith',
  'She re-rolls failed Fear tests, and takes no All Alone tests.',
  {
    traits: ['neverAlone'],
    rerolls: (test) => FEAR_TESTS.includes(test),
  },
);

const FEAR_TESTS: readonly Rule[] = [chargedByFear, daringToCharge, daringToIntercept];

export const sisterSkills = skillList('sisters', 'Sisters', [
  signOfSigmar,
  protection,
  utterDetermination,
  righteousFury,
  absoluteFaith,
]);
