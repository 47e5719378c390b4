import { COVER } from '../../battle/aiming.ts';
import type { Missile } from '../../battle/equipment.ts';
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

special(
  'Pistolier',
  'He may fire both pistols of a brace in one turn, and then reloads them as usual. A single pistol he may fire on the turn he reloads it.',
  {
    handles(missile, _, count) {
      if (missile.sort !== 'pistol') return missile;
      return count > 1 ? { ...missile, shots: () => 2 } : quickerToLoad(missile);
    },
  },
);

special('Eagle Eyes', '+6" to the range of his missile weapons, but for a blunderbuss.', {
  ruling: 'Half range grows by 3", so a sling fires twice within 12", as the game’s designer says.',
  handles: (missile) => (missile.sweeps ? missile : { ...missile, range: missile.range + 6 }),
});

special('Weapons Expert', 'He may use any missile weapon, on his list or not.');

special('Nimble', 'He may move and fire any weapon, though not with Quick Shot.', {
  handles: (missile) => ({ ...missile, moveOrFire: false }),
});

special('Trick Shooter', 'His shots ignore cover, and so never hit it.', {
  attacking: (attack) =>
    (attack.hitModifiers = attack.hitModifiers.filter(({ name }) => name !== COVER.name)),
});

special('Hunter', 'He fires a handgun or a hunting rifle every turn.', {
  ruling: 'A double-barrelled rifle has one barrel ready every turn, and both every other turn.',
  handles: (missile) => (missile.sort === 'longGun' ? quickerToLoad(missile) : missile),
});

special('Knife-Fighter', 'He throws up to three knives or stars a turn, at any targets in range.', {
  handles: (missile) =>
    missile.thrown ? { ...missile, picksTarget: true, shots: () => 3 } : missile,
});
