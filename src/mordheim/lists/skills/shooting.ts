import { COVER } from '../../battle/aiming.ts';
import type { Missile } from '../../battle/equipment.ts';
import { ignoreModifier } from '../attacks.ts';
import { skillList, special } from '../define.ts';

function quickerToLoad(missile: Missile): Missile {
  return missile.reload ? { ...missile, reload: missile.reload - 1 } : missile;
}

const quickShot = special(
  'quick-shot',
  'Quick Shot',
  'He shoots twice a turn with a bow or a crossbow, but not a crossbow pistol.',
  {
    handles(missile, { missile: { family, sort, moveOrFire } }) {
      if (family !== 'bow' && sort !== 'crossbow') return missile;
      // It cannot be used together with Nimble.
      return {
        ...missile,
        whyNotTwice: undefined,
        shots: ({ turn }) => (moveOrFire && turn.moved ? 1 : 2),
      };
    },
  },
);

const pistolier = special(
  'pistolier',
  'Pistolier',
  'He may fire both pistols of a brace in one turn, and then reloads them as usual. A single pistol he may fire on the turn he reloads it.',
  {
    aka: ['Expert Pistolier'],
    handles(missile, _, count) {
      if (missile.sort !== 'pistol') return missile;
      return count > 1 ? { ...missile, shots: () => 2 } : quickerToLoad(missile);
    },
  },
);

const eagleEyes = special(
  'eagle-eyes',
  'Eagle Eyes',
  '+6" to the range of his missile weapons, but for a blunderbuss.',
  {
    ruling:
      'Half range grows by 3", so a sling fires twice within 12", as the game’s designer says.',
    aka: ['Lethal Marksman'],
    handles: (missile) => (missile.sweeps ? missile : { ...missile, range: missile.range + 6 }),
  },
);

export const weaponsExpert = special(
  'weapons-expert',
  'Weapons Expert',
  'He may use any missile weapon, on his list or not.',
  { between: { mayUse: 'missile' } },
);

const nimble = special(
  'nimble',
  'Nimble',
  'He may move and fire any weapon, though not with Quick Shot.',
  {
    handles: (missile) => ({ ...missile, moveOrFire: false }),
  },
);

const trickShooter = special(
  'trick-shooter',
  'Trick Shooter',
  'His shots ignore cover, and so never hit it.',
  {
    traits: ['shooting:ignoresCover'],
    attacking: (attack) => ignoreModifier(attack, COVER),
  },
);

export const hunter = special(
  'hunter',
  'Hunter',
  'He fires a handgun or a hunting rifle every turn.',
  {
    ruling: 'A double-barrelled rifle has one barrel ready every turn, and both every other turn.',
    handles: (missile) => (missile.sort === 'longGun' ? quickerToLoad(missile) : missile),
  },
);

const knifeFighter = special(
  'knife-fighter',
  'Knife-Fighter',
  'He throws up to three knives or stars a turn, at any targets in range.',
  {
    handles: (missile) =>
      missile.thrown ? { ...missile, picksTarget: true, shots: () => 3 } : missile,
  },
);
export const shootingSkills = skillList('shooting', 'Shooting', [
  quickShot,
  pistolier,
  eagleEyes,
  weaponsExpert,
  nimble,
  trickShooter,
  hunter,
  knifeFighter,
]);
