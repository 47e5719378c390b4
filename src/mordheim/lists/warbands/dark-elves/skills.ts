import { routeToContact } from '../../../../table/route.ts';
import { setCounter, type Battle, type Warrior } from '../../../battle/battle.ts';
import { whyNotDeclare } from '../../../battle/charge-plan.ts';
import { strikeHome } from '../../../battle/charging.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import {
  enemiesNear,
  isEngaged,
  isFreeToAct,
  isSteady,
  moverOf,
} from '../../../battle/warriors.ts';
import { addDodge, addWard } from '../../attacks.ts';
import { skillList, special } from '../../define.ts';
import { powerfulBuild } from '../../elves.ts';
import { offerMove, wayOf, waysOf, type Way } from '../../extra-move.ts';
import { poison } from '../../items/consumables.ts';
import { stepAside } from '../../skills/fighting.ts';
import { dodge } from '../../skills/speed.ts';
import { infiltration } from '../../skills/stealth.ts';

const FOLLOW_UP = 4;
const FOLLOWED = 'fury-of-khaine.followed';

function waysIntoContact(battle: Battle, who: Warrior): Way[] {
  return enemiesNear(battle, who, FOLLOW_UP).flatMap((enemy) => {
    if (whyNotDeclare(battle, who, enemy)) return [];
    const legs = routeToContact(moverOf(battle, who), who, enemy, { budget: FOLLOW_UP });
    return legs?.length ? wayOf(enemy.id, `Fall on ${enemy.card.name}`, legs, 1) : [];
  });
}

const furyOfKhaine: SpecialRule = special(
  'fury-of-khaine',
  'Fury of Khaine',
  'If he puts all his opponents out of action in his own turn, he may move 4". If that brings him into contact, he counts as charging in the next turn.',
  {
    ruling: 'It is enough that he puts the last of them out of action.',
    says: '{who} follows up, {inches}"',
    befalls(happening, who, battle) {
      const kills = happening.kind === 'downs' && happening.injury === 'outOfAction';
      if (kills && battle.stage === 'combat' && battle.side === who.side)
        setCounter(who, furyOfKhaine.id, battle.turn);
    },
    turnEnds(who, battle, ctx) {
      if (who.counters[furyOfKhaine.id] !== battle.turn || !isFreeToAct(battle, who)) return;
      const ways = [...waysIntoContact(battle, who), ...waysOf(battle, who, FOLLOW_UP, 0)];
      if (offerMove(battle, ctx, who, furyOfKhaine, ways))
        setCounter(who, FOLLOWED, battle.turn + 1);
    },
    turnStarts(who, battle, ctx) {
      if (who.counters[FOLLOWED] === battle.turn && isSteady(who) && isEngaged(battle, who))
        strikeHome(battle, ctx, who);
    },
  },
);

const feyQuickness: SpecialRule = special(
  'fey-quickness',
  'Fey Quickness',
  'He avoids blows and missiles on a 6. With Step Aside that is 4+ against blows, and with Dodge 4+ against missiles.',
  {
    ruling: 'It is rolled when those skills are.',
    says: '{who} tries to twist away',
    outcomes: { saved: 'avoided', fails: 'not avoided' },
    defending(attack, { rules }) {
      const rollWith = (skill: SpecialRule): [SpecialRule, number] =>
        rules.includes(skill.id) ? [skill, 4] : [feyQuickness, 6];
      if (attack.kind === 'blow') addWard(attack, ...rollWith(stepAside));
      if (attack.kind === 'shot') addDodge(attack, ...rollWith(dodge));
    },
  },
);

export const brewedVenom = poison(
  'brewed-venom',
  'Home-brewed dark venom',
  0,
  'Hits have +1 Strength.',
  (attack) => (attack.strength += 1),
);

const masterOfPoisons: SpecialRule = special(
  'master-of-poisons',
  'Master of Poisons',
  'Instead of looking for a rare item he may brew D3-1 doses of dark venom, which keep for the next battle only and fetch no gold.',
  {
    says: '{who} brews venom, one dose fewer than the roll',
    between: {
      deed: (downtime) => downtime.discard(brewedVenom.id),
      errand(downtime) {
        const doses = downtime.dice.d3(downtime.about(masterOfPoisons)) - 1;
        if (doses > 0) downtime.findItem(brewedVenom.id, doses);
      },
    },
  },
);

export const darkElfSkills = skillList('dark-elves', 'Dark Elf', [
  furyOfKhaine,
  powerfulBuild,
  feyQuickness,
  infiltration,
  masterOfPoisons,
]);
