import { setCounter } from '../../../battle/battle.ts';
import type { Item } from '../../../battle/equipment.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { changeHit, gainBy, gambit, isUsing, weaponOf } from '../../attacks.ts';
import { blowsOf, item } from '../../define.ts';
import { missileWeapon } from '../../missiles.ts';
import type { Ware } from '../../types.ts';
import { ware } from '../../wares.ts';

const serpentStaff: Item = item(
  'serpent-staff',
  'Serpent staff',
  30,
  'Takes both hands, and can parry. He may give up a round’s attacks and parry, for one attack by the serpent at WS4 and Strength 4, before any other.',
  {
    parry: 'blade',
    melee: { grip: 'twoHands' },
    ...gambit(
      () => serpentStaff,
      (who, whom, battle) =>
        mainWeaponOf(who) === serpentStaff ? gainBy(serpentStaff, who, whom, battle) : undefined,
    ),
    swings(swings, who, battle) {
      if (isUsing(serpentStaff, who, battle))
        swings.splice(0, swings.length, { weapon: SERPENT, priority: 'opening' });
    },
    parries(parry, { counters }) {
      if (counters[serpentStaff.id]) parry.count = 0;
    },
    turnEnds: (who) => setCounter(who, serpentStaff.id, 0),
  },
);

const SERPENT = blowsOf(serpentStaff, { struckBy: { WS: 4, S: 4, I: 4 }, ownStrength: true });

const javelins = missileWeapon(
  'nehekharan-javelins',
  'Nehekharan javelins',
  10,
  '+1 to hit, and no penalty for range or for moving.',
  { range: 8, thrown: true, adjust: (attack) => changeHit(attack, 'Nehekharan javelin', 1) },
  { ruling: 'They are thrown weapons, as other javelins are.' },
);

const aspArrows = item('asp-arrows', 'Asp arrows', 10, '+1 to hit with a bow.', {
  attacking(attack) {
    if (weaponOf(attack).missile?.family === 'bow') changeHit(attack, 'asp arrows', 1);
  },
});

export const ARMS: readonly Ware[] = [
  ware(serpentStaff, { only: ['kind:liche-priest'] }),
  ware(javelins, { only: ['kind:tomb-lord'] }),
  ware(aspArrows, { only: ['kind:tomb-lord'] }),
];
