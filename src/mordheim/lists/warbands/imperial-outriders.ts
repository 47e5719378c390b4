import { LARGE_TARGET } from '../../battle/aiming.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { comradesOf } from '../belongings.ts';
import { special } from '../define.ts';
import { horse, warhorse } from '../mounts/bestiary.ts';
import { mountOf } from '../mounts/saddle.ts';
import { combatRiding } from '../mounts/skills.ts';
import { ITEMS } from '../known.ts';
import { defineWarband } from '../pack.ts';
import { heroes, leader, prices, row, type EquipmentList, type Row } from '../rows.ts';

const horsemen: SpecialRule = special(
  'outriders-horsemen',
  'Horseman',
  'He rides however many others do, and misses a battle if he has no mount. In the saddle he fights with one weapon, or a pistol in its place, and missiles have no +1 to hit him.',
  {
    ruling: 'If none of them has a mount, they all go on foot.',
    says: '{name} has no horse, and misses the battle',
    traits: ['riding:anywhere'],
    between: {
      // One who has lost his horse in a campaign breaks no rule: he sits battles out.
      fault: ({ equipment }, _, isNew) =>
        !isNew || equipment.some((id) => ITEMS[id]?.between?.skillList === 'cavalry')
          ? undefined
          : 'has no horse',
    },
    beforeSetUp(who, battle, ctx) {
      if (mountOf(who) || !comradesOf(battle, who).some(mountOf)) return;
      ctx.note({ rule: horsemen, side: who.side, facts: { name: who.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== who);
    },
    swings(swings, who) {
      if (!has(who, 'mounted')) return;
      const shot = swings.find(({ weapon }) => weapon.melee.firedFrom);
      swings.splice(
        0,
        swings.length,
        ...(shot ? [shot] : swings.filter(({ offHand }) => !offHand)),
      );
    },
    defending(attack, who) {
      if (has(who, 'mounted'))
        attack.hitModifiers = attack.hitModifiers.filter(
          ({ name }) => !name.startsWith(LARGE_TARGET.name),
        );
    },
  },
);

const horseHandling = special(
  'horse-handling',
  'Horse Handling',
  'When a mount within 6" of him throws its rider and bolts, he holds it if he passes a Leadership test.',
  {
    aka: ['Animal Handling'],
    ruling: 'It is the one test that a loose horse takes here, and he lends it his Leadership.',
    says: '{who} snatches at the reins',
    outcomes: { passed: 'he holds the horse', failed: 'it is away' },
    traits: ['riding:handler'],
  },
);

const remounts = special(
  'outriders-remounts',
  'Remounts',
  'Horses are common to them. A dead man’s horse, if it lives, is kept for his replacement.',
  { between: { savesMounts: true } },
);

const ARMS =
  'dagger club axe sword spear morning-star lance buckler shield helmet light heavy barding ithilmar-armour gromril-armour horse';
const GUNS = 'pistol handgun blunderbuss hunting-rifle';

/** Those who may have a warhorse can ride one. */
function rider(equipment: EquipmentList, ...rules: SpecialRule[]): Partial<Row> {
  const skills = [horse.ride, ...(warhorse.id in equipment ? [warhorse.ride] : [])];
  return { equipment, comesWith: horse.id, rules: [horsemen, ...rules], skills };
}

export const imperialOutriders = defineWarband({
  id: 'imperial-outriders',
  name: 'Imperial Outriders',
  source: 'Nemesis Crown',
  grade: '1b',
  aka: ['Outriders'],
  peoples: ['Imperial'],
  tags: ['human', 'horsemen'],
  maxSize: 12,
  hires: { only: ['freelancer'] },
  rules: [remounts],
  entries: [
    row('imperial-knight', 'Knight', 85, '4 4 3 3 3 1 4 1 8', {
      emblem: 'imperial-crown',
      ...leader('C Sh A St Sp Cav'),
      ...rider(prices(`${ARMS} warhorse`)),
    }),
    row('outrider', 'Outrider', 65, '4 4 3 3 3 1 3 1 7', {
      emblem: 'crossed-pistols',
      ...heroes(2, 8, 'C Sh St Cav'),
      ...rider(prices(`${ARMS} warhorse ${GUNS}`)),
    }),
    row('outrider-scout', 'Scout', 45, '4 2 2 3 3 1 3 1 6', {
      emblem: 'feather',
      ...heroes(2, 0, 'C Sh Sp Cav'),
      ...rider(prices(`${ARMS} throwing-knives`)),
    }),
    row('chasseur', 'Chasseur', 55, '4 3 4 3 3 1 3 1 7', {
      emblem: 'musket',
      max: 5,
      ...rider(prices(`${ARMS} ${GUNS}`)),
    }),
    row('hussar', 'Hussar', 60, '4 3 3 3 3 1 3 1 7', {
      emblem: 'crossed-sabres',
      max: 5,
      ...rider(prices(`${ARMS} warhorse`), combatRiding),
    }),
    row('groom', 'Groom', 50, '4 3 2 3 3 1 3 1 6', {
      emblem: 'horse-head',
      max: 2,
      ...rider(prices(`${ARMS} throwing-knives`), horseHandling),
    }),
  ],
  readyMade: {
    name: 'Von Rauch’s Patrol',
    about: 'A few horsemen, who ride in close with blunderbusses.',
    units: [
      ['imperial-knight', 'Ritter von Rauch', 'spear shield dagger horse'],
      ['outrider-scout', 'Wenzel', 'hammer shield dagger horse'],
      ['chasseur', 'Chasseurs', 'dagger blunderbuss horse', 'Imre, Lorenz, Kasimir, Veit'],
    ],
  },
});
