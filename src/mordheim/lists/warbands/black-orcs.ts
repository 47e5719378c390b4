import { sightOf } from '../../../table/sight.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { chargeTargetsOf } from '../../battle/charge-plan.ts';
import { unbreakable } from '../../battle/leadership.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { enemiesOf, isBeyondSight, nearest } from '../../battle/warriors.ts';
import { addAttack } from '../attacks.ts';
import { chargeAt, hurryTowards, isAtLiberty } from '../compulsions.ts';
import { skillList, special } from '../define.ts';
import { defineWarband } from '../pack.ts';
import { ORC, race } from '../races.ts';
import { heroes, leader, prices, row, type Row } from '../rows.ts';
import { changeSave } from '../weapons.ts';
import { animosity, oiBehave } from './orcs/animosity.ts';
import { troll } from './orcs/index.ts';
import { orc } from './orcs/rules.ts';
import { orcSkills } from './orcs/skills.ts';

const BLACK_ORC = race('black-orc', '4 7 6 5 6 3 5 4 9');

const blackOrc = special(
  'black-orc-hide',
  'Black Orc',
  'He has a 6+ save, which adds to armour. He never rides.',
  {
    between: { refuses: ({ category }) => category === 'mount' },
    defending: (attack) => changeSave(attack, 'Black Orc', 1),
  },
);

const daBossIsDead = special(
  'da-boss-is-dead',
  'Da Boss is dead!',
  'A Black Orc takes over as leader before anyone else. Whoever takes over can slap his Henchmen into line.',
  {
    between: {
      firstHeirs: blackOrc.id,
      deed(heir) {
        if (!heir.rules.includes(oiBehave.id)) heir.gain(oiBehave);
      },
    },
  },
);

const provenWarrior = special(
  'proven-warrior',
  'Proven Warrior',
  'A Young ’Un of Black Orc blood, with 25 experience, becomes a Black Orc, with their save, equipment and skills.',
  {
    only: ['kind:blooded-young-un'],
    minExperience: 25,
    between: {
      amends: {
        equipmentOf: 'black-orc',
        skillLists: ['strength', 'speed'],
        rules: [blackOrc.id],
        maximum: BLACK_ORC.maximum,
      },
    },
  },
);

function rampage(who: Warrior, battle: Battle, ctx: Referee): void {
  if (!isAtLiberty(battle, who)) return;
  const isSeen = (enemy: Warrior): boolean =>
    !enemy.hidden &&
    !isBeyondSight(battle, who, enemy) &&
    sightOf(battle.table, who, enemy, []).seen;
  const enemy = nearest(who, enemiesOf(battle, who).filter(isSeen));
  if (!enemy) return;
  if (chargeTargetsOf(battle, who).includes(enemy)) chargeAt(battle, ctx, who, enemy);
  else hurryTowards(battle, ctx, who, enemy, 'rushed at the enemy');
}

const savage: SpecialRule = special(
  'savage-nutta',
  'Savage',
  'He has one more attack, and must charge or run at the nearest enemy that he can see. Nobody takes a Rout test on his Leadership.',
  {
    aka: ['Unstable', 'Crazy'],
    ruling: 'He goes before any orders are given. A warband with only Nuttaz left routs.',
    traits: ['neverTestsForRout'],
    swings: addAttack,
    recoveryStarts: rampage,
    // For one who has only just stood up.
    compulsoryMoves: rampage,
  },
);

const onShortRations = special(
  'short-rations',
  'On short rations',
  'It counts as two warriors towards the warband’s size, until it is next paid in full.',
  { between: { warbandSize: -1 } },
);

const CHOPPA = { 'morning-star': 10 };
const BLACK_ORCS = {
  race: BLACK_ORC,
  rules: [orc, blackOrc],
  equipment: prices(
    'dagger axe sword spear 2H bow crossbow buckler shield helmet light heavy',
    CHOPPA,
  ),
};

function orcs(more = ''): Partial<Row> {
  const equipment = prices(`dagger axe sword spear bow shield helmet light ${more}`.trim(), CHOPPA);
  return { race: ORC, rules: [orc], equipment };
}

const YOUNG_UN = '4 2 2 3 4 1 2 1 6';
const BOY = '4 3 3 3 4 1 2 1 6';

export const blackOrcs = defineWarband({
  id: 'black-orcs',
  name: 'Black Orcs',
  source: 'Nemesis Crown',
  grade: '1b',
  peoples: ['Orc'],
  tags: ['orc', 'evil'],
  maxSize: 12,
  rules: [daBossIsDead],
  skills: [
    skillList('black-orcs', 'Black Orc', [
      provenWarrior,
      ...orcSkills.skills.filter(({ id }) => id !== 'well-ard'),
    ]),
  ],
  entries: [
    row('black-orc-boss', 'Black Orc Boss', 90, '4 4 4 4 4 1 3 1 8', {
      emblem: 'horned-helm',
      aka: ['Boss'],
      ...leader('C Sh St Sp black-orcs'),
      ...BLACK_ORCS,
      rules: [orc, blackOrc, oiBehave],
    }),
    row('black-orc', 'Black Orc', 60, '4 4 3 4 4 1 3 1 7', {
      emblem: 'black-knight-helm',
      ...heroes(2, 8, 'C Sh St Sp black-orcs'),
      ...BLACK_ORCS,
    }),
    row('young-un', 'Young ’Un', 25, YOUNG_UN, {
      emblem: 'plain-dagger',
      ...heroes(2, 0, 'C Sh black-orcs'),
      ...orcs(),
    }),
    row('blooded-young-un', 'Black-blooded Young ’Un', 35, YOUNG_UN, {
      emblem: 'axe-swing',
      ...heroes(1, 0, 'C Sh black-orcs'),
      countsAs: 'young-un',
      ...orcs(),
    }),
    row('orc-boy', 'Orc Boy', 25, BOY, {
      emblem: 'orc-head',
      aka: ['Boy', 'Boyz'],
      ...orcs('2H'),
      rules: [orc, animosity],
    }),
    row('orc-shoota', 'Orc Shoota', 25, BOY, {
      emblem: 'crossbow',
      aka: ['Shoota', 'Shootaz'],
      ...orcs('crossbow'),
      rules: [orc, animosity],
      limitedBy: { kinds: ['orc-boy'], each: 1 },
    }),
    row('orc-nutta', 'Orc Nutta', 40, '4 3 2 3 4 1 2 1 5', {
      emblem: 'crossed-axes',
      aka: ['Nutta', 'Nuttaz'],
      max: 4,
      ...orcs('2H'),
      never: ['armour', 'missile'],
      neverLeader: true,
      rules: [orc, unbreakable, savage],
    }),
    troll({ upkeep: 20, orElse: { upkeep: 5, gains: onShortRations.id } }),
  ],
  readyMade: {
    name: 'Da Iron Jawz',
    about: 'A few huge, disciplined Orcs, and the Boyz that they keep in line.',
    units: [
      ['black-orc-boss', 'Boss Urgat', 'axe dagger crossbow'],
      ['black-orc', 'Morglum', 'axe dagger'],
      ['black-orc', 'Gashrak', 'axe dagger'],
      ['orc-boy', 'Boyz', 'dagger dagger', 'Snagga, Ruk, Bolg, Thrug'],
      ['orc-shoota', 'Shootaz', 'dagger bow', 'Squint, Nazza, Dakka'],
      ['young-un', 'Runt', 'dagger dagger'],
    ],
  },
});
