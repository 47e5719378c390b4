import { setCounter } from '../../../battle/battle.ts';
import { runOf } from '../../../battle/movement.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { enemiesOf, within } from '../../../battle/warriors.ts';
import { isAtLiberty, lengthenMove } from '../../compulsions.ts';
import { skillList, special } from '../../define.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { changeSave } from '../../weapons.ts';
import { skullSkill } from '../dwarfs/skills.ts';

const ardEad = skullSkill('ard-ead', '’Ard Ead');

const waaagh: SpecialRule = special('waaagh', 'Waaagh!', 'He charges D3" farther.', {
  ruling:
    'It is rolled at the start of any turn in which an enemy might be in reach, and lengthens a failed charge too.',
  says: '{who} works himself up, for extra inches of charge',
  turnStarts(who, battle, ctx) {
    if (
      !isAtLiberty(battle, who) ||
      !enemiesOf(battle, who).some((enemy) => within(runOf(who) + 3, who, enemy))
    )
      return;
    const inches = ctx.dice.d3({ rule: waaagh, who });
    lengthenMove(who, inches);
    setCounter(who, waaagh.id, inches);
  },
  // The charges are over, and it adds nothing to any other move.
  compulsoryMoves(who) {
    lengthenMove(who, -(who.counters[waaagh.id] ?? 0));
    setCounter(who, waaagh.id, 0);
  },
});

const ereWeGo = special('ere-we-go', '’Ere We Go!', 'He takes no Fear test to charge.', {
  traits: ['chargesFearlessly'],
});

const daCunninPlan = special(
  'da-cunnin-plan',
  'Da Cunnin’ Plan',
  'While he is on the table, failed Rout tests are re-rolled.',
  { ...REROLLS_ROUTS, only: ['rank:leader'] },
);

const wellArd = special('well-ard', 'Well ’Ard', '+1 to his armour save.', {
  defending: (attack) => changeSave(attack, 'well ’ard', 1),
});

const eadbasher = special(
  'eadbasher',
  '’Eadbasher',
  'Whoever his blows would knock down is stunned.',
  {
    attacking: (attack) => (attack.stuns = attack.kind === 'blow'),
  },
);

export const orcSkills = skillList('orcs', 'Orc', [
  ardEad,
  waaagh,
  ereWeGo,
  daCunninPlan,
  wellArd,
  eadbasher,
]);
