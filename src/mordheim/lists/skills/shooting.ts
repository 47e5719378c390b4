import { COVER } from '../../battle/aiming.ts';
import { setCounter, type Battle, type Warrior } from '../../battle/battle.ts';
import type { Missile } from '../../battle/equipment.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';

function quickerToLoad(missile: Missile): Missile {
  return missile.reload ? { ...missile, reload: missile.reload - 1 } : missile;
}

special(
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

const pistolier: SpecialRule = special(
  'Pistolier',
  'He may fire both pistols of a brace in one turn, and may fire a single pistol on the turn he reloads it.',
  {
    ruling: 'On the turn after firing both he has one shot, unless they are crossbow pistols.',
    handles(missile, { id }) {
      if (missile.sort !== 'pistol') return missile;
      const shots = ({ equipment, counters }: Warrior, { round }: Battle): number => {
        const isBrace = equipment.filter((each) => each === id).length > 1;
        return isBrace && counters[pistolier.id] !== round - 1 ? 2 : 1;
      };
      return { ...quickerToLoad(missile), shots };
    },
    fired({ shooter, weapon: { missile } }, _victim, _hits, { round }) {
      if (missile.sort === 'pistol' && missile.reload && shooter.turn.shots > 1)
        setCounter(shooter, pistolier.id, round);
    },
  },
);

special('Eagle Eyes', '+6" to the range of his missile weapons.', {
  ruling: 'The line of a blunderbuss is no longer for it.',
  handles: (missile) => (missile.sweeps ? missile : { ...missile, range: missile.range + 6 }),
});

special('Weapons Expert', 'He may use any missile weapon, on his list or not.');

special('Nimble', 'He may move and fire any weapon, though not with Quick Shot.', {
  handles: (missile) => ({ ...missile, moveOrFire: false }),
});

special('Trick Shooter', 'His shots ignore cover.', {
  attacking: (attack) =>
    (attack.hitModifiers = attack.hitModifiers.filter((each) => each !== COVER)),
});

special('Hunter', 'He fires a handgun or a hunting rifle every turn.', {
  ruling: 'A double-barrelled rifle takes him one turn to reload, not two.',
  handles: (missile) => (missile.sort === 'longGun' ? quickerToLoad(missile) : missile),
});

special('Knife-Fighter', 'He throws up to three knives or stars a turn, at any targets in range.', {
  handles: (missile) =>
    missile.thrown ? { ...missile, picksTarget: true, shots: () => 3 } : missile,
});
