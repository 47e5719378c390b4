import { hide, whyNotHideAt } from '../../../battle/hiding.ts';
import { infiltrate, INFILTRATING } from '../../../battle/sneaking.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { changeHit } from '../../attacks.ts';
import { skillList, special } from '../../define.ts';
import { isInCover } from '../../wilds.ts';

const skinkInfiltration: SpecialRule = special(
  'skink-infiltration',
  'Skink Infiltration',
  'Once the enemy has deployed, he may go anywhere that is out of their sight and over 12" from them, and starts hidden.',
  {
    ruling: `${INFILTRATING} He is hidden if there is something there to hide behind.`,
    afterSetUp(who, battle, ctx) {
      infiltrate(battle, ctx, skinkInfiltration);
      if (who.place === 'table' && !whyNotHideAt(battle, who, who)) hide(ctx, who);
    },
  },
);

const greatHunter = special('great-hunter', 'Great Hunter', 'In cover he is a further -1 to hit.', {
  defending(attack) {
    if (isInCover(attack)) changeHit(attack, 'great hunter', -1);
  },
});

const battleRoar = special(
  'bellowing-battle-roar',
  'Bellowing Battle Roar',
  'Enemies are -1 to hit him in their first round of combat with him.',
  {
    defending(attack, { locked }) {
      if (attack.kind === 'blow' && !(locked && attack.attacker!.locked))
        changeHit(attack, 'battle roar', -1);
    },
  },
);

const toughenedHide = special(
  'toughened-hide',
  'Toughened Hide',
  'He is out of action only on a 6, a 5 being stunned.',
  {
    defending(attack) {
      attack.injuries = attack.injuries.map(([upTo, injury]) => [
        injury === 'stunned' ? 5 : upTo,
        injury,
      ]);
    },
  },
);

export const skinkSkills = skillList('skink', 'Skink', [skinkInfiltration, greatHunter]);
export const saurusSkills = skillList('saurus', 'Saurus', [battleRoar, toughenedHide]);
