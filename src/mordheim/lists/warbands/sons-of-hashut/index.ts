import { defineHatred } from '../../../battle/psychology.ts';
import { defineItem, itemOf, type Item, type Weapon } from '../../../battle/equipment.ts';
import { sacrifices } from '../../customs.ts';
import { skillList, special } from '../../define.ts';
import { missileWeapon } from '../../missiles.ts';
import { large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { DWARF, race } from '../../races.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { forge, rare, ware } from '../../wares.ts';
import { dwarf } from '../dwarfs/rules.ts';
import { extraTough, thickSkull, trueGrit } from '../dwarfs/skills.ts';
import { POISONED_PAIR } from '../orcs/goblin-arms.ts';
import { chaosDwarfMagic } from './magic.ts';

const OURS = { only: ['list:sons-of-hashut'] } as const;

const slaveDrivers = special(
  'slave-drivers',
  'Slave drivers',
  'No captive is freed or sold. One who is not sacrificed digs up a shard of wyrdstone, and then dies on 2+, leaving his equipment. On a 1 he escapes with it, and earns D3 experience.',
  {
    ruling: 'His labour is settled at once. A straggler or prisoners in the ruins are sacrificed.',
    between: { worksCaptives: true },
  },
);

const hobgoblin = special(
  'hobgoblin-slave',
  'Hobgoblin',
  'His loss counts as half a warrior towards a Rout test. If he is put out of action he deserts on 1-3.',
  {
    aka: ['Skinny', 'Nobody cares about them'],
    traits: ['greenskin'],
    routWeight: 0.5,
    between: { lostOn: 3 },
  },
);

const unlimitedHatred = defineHatred(
  { id: 'unlimited-hatred', name: 'Unlimited Hatred', whom: 'everyone' },
  () => true,
);

const hobgoblinDaggers = defineItem<Item>({
  id: 'hobgoblin-daggers',
  name: 'Hobgoblin poisoned daggers',
  explanation:
    'A pair: one extra attack, +1 Initiative, and a 6 to hit wounds with no roll. The victim saves 1 better.',
  cost: 15,
  melee: { ...POISONED_PAIR, initiative: 1 },
});

const blunderbuss = missileWeapon(
  'chaos-dwarf-blunderbuss',
  'Chaos Dwarf blunderbuss',
  40,
  'Every other turn, it hits everyone on a line 1" wide in any direction, friend or foe, unless they are hidden or out of his sight.',
  { ...itemOf('blunderbuss').missile!, reload: 2 },
  { ruling: itemOf('blunderbuss').ruling! },
);

// Border Town Burning has other obsidian weapons, and this list's editors suggest this name for theirs.
const BLACKSHARD = ['sword', 'axe', 'hammer'].map((id) => {
  const steel = itemOf(id) as Weapon;
  const effect = 'This obsidian gives +1 Strength, and -1 Initiative in combat.';
  const made = forge(steel, 'Blackshard', 60 / steel.cost, effect, {
    initiative: -1,
    adjust(attack, wielder, battle) {
      steel.melee.adjust?.(attack, wielder, battle);
      attack.strength += 1;
    },
  });
  return ware(made, { ...rare(10), ...OURS, not: ['kind:hobgoblin'], countsAs: id });
});

const DWARFS = { race: DWARF, rules: [dwarf], veteranRate: 1.5 };
const WARRIOR = {
  ...DWARFS,
  equipment: prices(
    'dagger club axe sword 2H pistol light heavy shield helmet',
    Object.fromEntries(BLACKSHARD.map(({ id }) => [id, 30])),
  ),
  atCreationOnly: BLACKSHARD.map(({ id }) => id),
};
const CHAOS_DWARF = '3 4 3 3 4 1 2 1 9';

export const sonsOfHashut = defineWarband({
  id: 'sons-of-hashut',
  name: 'The Sons of Hashut',
  source: 'Troll magazine, edited by Hernán Garcia and Dave Seidman-Joria',
  grade: '1c',
  aka: ['Sons of Hashut'],
  peoples: ['Chaos Dwarf'],
  tags: ['chaos-dwarf', 'chaos', 'evil'],
  hiresAs: ['orc'],
  maxSize: 14,
  rules: [sacrifices, slaveDrivers],
  skills: [skillList('hashut', 'Chaos Dwarf', [trueGrit, extraTough, unlimitedHatred, thickSkull])],
  items: [
    ...BLACKSHARD,
    ware(hobgoblinDaggers, { ...rare(9), only: ['kind:hobgoblin'] }),
    ware(blunderbuss, { ...rare(9), ...OURS }),
  ],
  entries: [
    row('apprentice-sorcerer', 'Apprentice Sorcerer', 85, '3 4 3 3 4 1 3 1 9', {
      emblem: 'fire',
      aka: ['Sorcerer'],
      ...leader('C A hashut'),
      ...WARRIOR,
      rules: [dwarf, chaosDwarfMagic],
    }),
    row('bull-centaur', 'Bull Centaur', 75, '7 4 3 4 4 1 3 2 9', {
      emblem: 'centaur',
      ...heroes(1, 12, 'C St hashut'),
      ...WARRIOR,
      race: race('bull-centaur', '7 7 3 5 5 4 4 5 9'),
      rules: [dwarf, large],
    }),
    row('chaos-dwarf-champion', 'Champion', 50, '3 5 3 3 4 1 2 1 9', {
      emblem: 'horned-helm',
      ...heroes(2, 8, 'C Sh St hashut'),
      ...WARRIOR,
    }),
    row('chaos-dwarf', 'Chaos Dwarf Warrior', 40, CHAOS_DWARF, {
      emblem: 'dwarf-helmet',
      aka: ['Warrior'],
      max: 6,
      ...WARRIOR,
    }),
    row('blunderbusser', 'Blunderbusser', 40, CHAOS_DWARF, {
      emblem: 'blunderbuss',
      aka: ['Blunderbuss Chaos Dwarf'],
      max: 3,
      ...DWARFS,
      equipment: prices(
        'dagger hammer axe sword chaos-dwarf-blunderbuss pistol light heavy helmet',
      ),
    }),
    row('hobgoblin', 'Hobgoblin', 15, '4 2 3 3 3 1 3 1 6', {
      emblem: 'goblin-head',
      min: 4,
      replacedFirst: true,
      race: race('hobgoblin', '4 5 5 4 4 3 5 3 8'),
      rules: [hobgoblin],
      equipment: prices('dagger axe sword hobgoblin-daggers short-bow bow light shield'),
      talent: 'reroll',
    }),
  ],
  readyMade: {
    name: 'The Ashen Yoke',
    about: 'Slavers from the Dark Lands, behind a screen of Hobgoblins.',
    units: [
      ['apprentice-sorcerer', 'Zhatur', 'hammer dagger'],
      ['bull-centaur', 'Rykarth', 'axe hammer dagger'],
      ['chaos-dwarf-champion', 'Ghorth', 'axe hammer dagger'],
      ['chaos-dwarf-champion', 'Bazrak', 'axe hammer dagger'],
      ['blunderbusser', 'Gunner', 'dagger chaos-dwarf-blunderbuss', 'Azgar'],
      ['hobgoblin', 'Hobgoblins', 'dagger short-bow', 'Slink, Gitz, Oglah, Shiv, Krik'],
      ['hobgoblin', 'Sneaks', 'dagger', 'Yag, Nabb'],
    ],
  },
});
