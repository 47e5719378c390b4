import { defineItem, type Item, type Melee } from '../../../battle/equipment.ts';
import { has } from '../../../battle/special.ts';
import { ware } from '../../wares.ts';
import { changeSave, spear } from '../../weapons.ts';
import { animosity } from './animosity.ts';

const bossPole = defineItem<Item>({
  id: 'boss-pole',
  name: 'Boss pole',
  explanation: 'It is a spear. Its bearer, and friends within 6", take no animosity tests.',
  cost: 20,
  melee: spear.melee,
  aura: 6,
  spares: (test) => test === animosity,
});

export const POISONED_PAIR: Melee = {
  grip: 'pair',
  isPoisoned: true,
  adjust(attack) {
    attack.poisoned = !has(attack.victim, 'immuneToPoison');
    changeSave(attack, 'dagger', 1);
  },
};

const poisonDaggers = defineItem<Item>({
  id: 'poison-daggers',
  name: 'Poison daggers',
  explanation:
    'A pair: one extra attack, and a 6 to hit wounds with no roll. The victim saves 1 better.',
  cost: 25,
  melee: POISONED_PAIR,
});

export const BOSS_POLE = ware(bossPole, { only: ['tag:goblin'] });
export const POISON_DAGGERS = ware(poisonDaggers, { only: ['tag:night-goblin'] });
