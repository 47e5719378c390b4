import { definePart } from '../../../../engine/rule.ts';
import type { Attack } from '../../../battle/attack.ts';
import { defineItem, itemOf, type Item, type Weapon } from '../../../battle/equipment.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { friendsOf, isSteady } from '../../../battle/warriors.ts';
import { changeCritical } from '../../attacks.ts';
import { keptBy } from '../../beasts.ts';
import { item, special } from '../../define.ts';
import { isBlackpowder } from '../../firearms.ts';
import { CONCUSSION, dagger, sword } from '../../weapons.ts';
import { WHIP, whipping } from '../../whips.ts';

export const BEASTMASTER = 'dark-elf-beastmaster';

export const scornOfPowder = special(
  'scorn-of-powder',
  'No black powder',
  'Dark Elves never use black powder weapons.',
  {
    between: { refuses: ({ id, category }) => category === 'missile' && isBlackpowder(itemOf(id)) },
  },
);

export const naturalStealth = special(
  'natural-stealth',
  'Natural stealth',
  'Enemies have -1 Initiative for the distance at which they find him hidden.',
  { eludes: (initiative) => initiative - 1 },
);

export const barelyTamed: SpecialRule = keptBy(
  'barely-tamed',
  'Barely tamed',
  BEASTMASTER,
  'Beastmaster',
  {
    explanation:
      'It may test on the Beastmaster’s own Leadership within 6" of him, and never on the leader’s. It misses any battle that he misses, and escapes if he dies.',
    leadership(beast, battle, space) {
      const master = friendsOf(battle, beast).find(({ card }) => card.kind === BEASTMASTER);
      const isLed = master && isSteady(master) && space.isWithin(6, beast, master);
      return Math.max(beast.profile.Ld, isLed ? master.profile.Ld : 0);
    },
    between: {
      deed(downtime) {
        if (downtime.roster.members.some(({ kind }) => kind === BEASTMASTER)) return;
        downtime.note(downtime.about(escaping));
        downtime.leave();
      },
    },
  },
);

const escaping = definePart(
  barelyTamed,
  'escapes',
  'With the Beastmaster gone, nobody can hold {who}',
);

export const beastlash: Item = item(
  'beastlash',
  'Beastlash',
  10,
  `-1 Strength. ${WHIP} Its bearer causes fear in animals.`,
  {
    ...whipping((attack) => (attack.strength -= 1)),
    frightens: (enemy) => has(enemy, 'animal'),
  },
);

function cutDeep(attack: Attack): void {
  attack.injuries = CONCUSSION;
  changeCritical(attack, 'Dark Elf blade', 1);
}

function bladeOf(plain: Weapon, aka: readonly string[]): Weapon {
  return defineItem({
    ...plain,
    id: `dark-elf-${plain.id}`,
    name: `Dark Elf ${plain.id}`,
    aka,
    explanation: `A ${plain.id} that stuns on an injury roll of 2-4, and adds 1 to the roll for a critical hit.`,
    forgedFrom: plain.id,
    cost: plain.cost + 20,
    melee: {
      ...plain.melee,
      adjust(attack, wielder, battle) {
        plain.melee.adjust?.(attack, wielder, battle);
        cutDeep(attack);
      },
    },
  });
}

export const BLADES = [bladeOf(sword, ['Dark Elf Blade']), bladeOf(dagger, [])];

export const seaDragonCloak = item(
  'sea-dragon-cloak',
  'Sea Dragon cloak',
  50,
  'Saves on 5+, or on 4+ against missiles.',
  {
    ruling: 'A shield adds to it, and a suit of armour does not. A wizard may cast in it.',
    defending: (attack) =>
      (attack.armour = Math.min(attack.armour, attack.kind === 'shot' ? 4 : 5)),
  },
);
