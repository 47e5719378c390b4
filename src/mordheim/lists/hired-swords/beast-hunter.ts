import { isEnclosed } from '../../../table/terrain.ts';
import type { Warrior } from '../../battle/battle.ts';
import { defineHatred } from '../../battle/psychology.ts';
import { takeUpPosition } from '../../battle/sneaking.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';
import { fromPacks, LISTS, tagsOf } from '../known.ts';
import { missileWeapon } from '../missiles.ts';
import { animal } from '../natures.ts';
import { defineHiredSword, EMPIRE_IN_FLAMES } from '../pack.ts';
import { row, skillLists } from '../rows.ts';
import { ware } from '../wares.ts';

/** All but the hounds of their own warbands, and those who serve the Possessed. */
const beastmen = fromPacks(() => {
  const herds = Object.values(LISTS).filter(({ tags }) => tags.includes('beastman'));
  const kin = herds
    .flatMap(({ entries }) => entries)
    .filter(({ rules }) => !rules.includes(animal.id));
  return new Set(['beastman', ...kin.map(({ kind }) => kind)]);
});

function isBeastman({ card }: Warrior): boolean {
  return beastmen().has(card.kind);
}

const vengeance = defineHatred(
  {
    id: 'beastmen-vengeance',
    name: 'Beastmen vengeance',
    whom: 'Beastmen. After a battle with their warband he asks no upkeep',
  },
  isBeastman,
  {
    between: {
      deed(time) {
        if (time.battle?.enemies.some((list) => tagsOf(list).includes('beastman')))
          time.waiveUpkeep();
      },
    },
  },
);

const skullRack = special('skull-rack', 'Skull rack', 'He causes fear in Beastmen.', {
  frightens: isBeastman,
});

const predator: SpecialRule = special(
  'beast-predator',
  'Predator',
  'Against Beastmen in the wilds, he may go anywhere out of the enemy’s sight once both sides have deployed.',
  {
    ruling:
      'He is set down with the others and then moves. To be outside the enemy’s deployment zone, he keeps over 8" from them.',
    afterSetUp(who, battle, ctx) {
      const { table, warriors } = battle;
      if (table.setting === 'streets' || isEnclosed(table)) return;
      if (warriors.some((other) => other.side !== who.side && isBeastman(other)))
        takeUpPosition(battle, ctx, who, predator, { clearOfWarriors: 8, unseen: true });
    },
  },
);

const heavyAxe = missileWeapon(
  'beast-hunters-axe',
  'Beast Hunter’s throwing axe',
  0,
  '+1 Strength. No penalty for range or for moving.',
  { range: 6, thrown: true, adjust: (attack) => (attack.strength += 1) },
  { aka: ['Throwing Axe'] },
);

export const beastHunter = defineHiredSword({
  ...EMPIRE_IN_FLAMES,
  warrior: row('beast-hunter', 'Beast Hunter', 35, '4 3 4 3 4 1 4 2 7', {
    emblem: 'horned-skull',
    skillLists: skillLists('C St'),
    rules: [vengeance, skullRack, predator],
  }),
  serves: { not: ['tag:chaos', 'tag:undead', 'tag:orc'] },
  upkeep: 15,
  rating: 18,
  kits: ['axe axe beast-hunters-axe light-armour'],
  items: [ware(heavyAxe, { notForSale: true })],
});
