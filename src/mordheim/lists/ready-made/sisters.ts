import { profile } from '../../../warhammer/profile.ts';
import { defineSpecialRule, type SpecialRule } from '../../battle/special.ts';
import { helmet } from '../armour.ts';
import { entry, henchmen, hero, warband } from '../list.ts';
import { sling } from '../missiles.ts';
import { prayersOfSigmar } from '../spells/sigmar.ts';
import { dagger, hammer, sigmariteWarhammer, steelWhip } from '../weapons.ts';

const blessedSight: SpecialRule = defineSpecialRule({
  id: 'blessed-sight',
  name: 'Blessed sight',
  explanation:
    'She re-rolls failed characteristic tests, and her misses in combat and in shooting.',
  traits: ['rerollsTests'],
  attacking: (attack) => (attack.rerollMisses ??= blessedSight),
});

const MATRIARCH = entry(
  'Matriarch',
  'leader',
  70,
  profile(4, 4, 4, 3, 3, 1, 4, 1, 8),
  prayersOfSigmar,
);
const SUPERIOR = entry('Sister Superior', 'hero', 35, profile(4, 4, 3, 3, 3, 1, 3, 1, 7));
const AUGUR = entry('Augur', 'hero', 25, profile(4, 2, 2, 3, 3, 1, 3, 1, 7), blessedSight);
const SISTER = entry('Sister', 'henchman', 25, profile(4, 3, 3, 3, 3, 1, 3, 1, 7));
const NOVICE = entry('Novice', 'henchman', 15, profile(4, 2, 2, 3, 3, 1, 3, 1, 6));

export const sisters = warband(
  'sisters',
  'Sigmar’s Sisterhood',
  'Warrior nuns with holy hammers, steel whips and slings.',
  [
    hero(MATRIARCH, 'Mother Adelheid', [sigmariteWarhammer, steelWhip, dagger, sling, helmet]),
    hero(SUPERIOR, 'Sister Brunhild', [sigmariteWarhammer, hammer, dagger]),
    hero(SUPERIOR, 'Sister Walpurga', [sigmariteWarhammer, hammer, dagger]),
    hero(SUPERIOR, 'Sister Irmgard', [steelWhip, hammer, dagger]),
    hero(AUGUR, 'Blind Odile', [steelWhip, dagger, sling]),
    henchmen(SISTER, 'Sisters', ['Agathe', 'Berta', 'Clara', 'Dorte'], [hammer, dagger, sling]),
    henchmen(NOVICE, 'Novices', ['Elsa', 'Frieda', 'Gisela', 'Hedy'], [hammer, dagger, sling]),
  ],
);
