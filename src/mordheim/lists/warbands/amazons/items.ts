import type { Attack } from '../../../battle/attack.ts';
import { itemOf, type Item, type MissileWeapon } from '../../../battle/equipment.ts';
import { heldBy, mainWeaponOf } from '../../../battle/hands.ts';
import { rulesOf } from '../../../battle/special.ts';
import { addWard, changeHit } from '../../attacks.ts';
import { blowsOf, item } from '../../define.ts';
import { missileWeapon } from '../../missiles.ts';
import { dagger } from '../../weapons.ts';

function keenEdge(id: string, name: string): Item {
  return item(id, name, 30, '+1 Strength, and no armour save. Can parry.', {
    parry: 'blade',
    melee: {
      grip: 'oneHand',
      adjust(attack) {
        attack.strength += 1;
        attack.ignoresArmour = true;
      },
    },
  });
}

export const starsword = keenEdge('starsword', 'Starsword');
export const claw = keenEdge('claw-of-the-old-ones', 'Claw of the Old Ones');

export const starblade: Item = item(
  'starblade',
  'Starblade',
  15,
  'The victim saves 1 better, as against a dagger. It parries the first hit of each round on 4+.',
  {
    ruling: 'She has one parry a round: with a sword or a buckler in hand, it is the usual one.',
    says: '{who} tries to parry with a starblade',
    outcomes: { passed: 'parried', failed: 'not parried' },
    melee: dagger.melee,
    avoids(threat, who, { dice }) {
      if (threat.kind !== 'hit' || threat.attack.kind !== 'blow' || !threat.attack.canBeParried)
        return false;
      if (
        who.posture !== 'standing' ||
        who.turn.hitsFaced > 0 ||
        !heldBy(who).includes(starblade.id)
      )
        return false;
      who.turn.hitsFaced++;
      return (
        threat.attack.strength < 2 * who.card.profile.S && dice.atLeast(4, { rule: starblade, who })
      );
    },
  },
);

function burnThrough(attack: Attack): void {
  attack.ignoresArmour = true;
  attack.hitModifiers = attack.hitModifiers.filter(({ name }) => name !== 'long range');
}

function sunWeapon(
  id: string,
  name: string,
  cost: number,
  range: number,
  notes = '',
  more?: Partial<MissileWeapon>,
): MissileWeapon {
  const missile = { range, strength: 4, adjust: burnThrough };
  return missileWeapon(
    id,
    name,
    cost,
    `No armour save, and no penalty for range. ${notes}`,
    missile,
    more,
  );
}

export const sunstaff = sunWeapon('sunstaff', 'Sunstaff', 50, 24);

export const lustrianSunstaff = sunWeapon(
  'lustrian-sunstaff',
  'Sunstaff (Lustria)',
  35,
  12,
  'In combat it is a plain weapon.',
  {
    melee: { grip: 'oneHand' },
  },
);

export const sunGauntlet: MissileWeapon = sunWeapon(
  'sun-gauntlet',
  'Sun gauntlet',
  40,
  12,
  'In every round of combat it may be her second weapon, for one such hit on Weapon Skill.',
  {
    ruling: 'She uses it in place of any second weapon, but not of a buckler or a shield.',
    swings(swings, who) {
      const isBusy = heldBy(who).some((id) => itemOf(id).guard) || rulesOf(who).arms < 2;
      if (isBusy || mainWeaponOf(who).melee.grip !== 'oneHand') return;
      const second = swings.findIndex(({ offHand }) => offHand);
      swings.splice(second < 0 ? swings.length : second, 1, { weapon: BEAM });
    },
  },
);

const BEAM = blowsOf(sunGauntlet, {
  ownStrength: true,
  adjust(attack) {
    attack.strength = 4;
    attack.ignoresArmour = true;
  },
});

export const enchantedSkins: Item = item(
  'enchanted-skins',
  'Enchanted skins',
  20,
  'After any armour, they stop each wound on an unmodified 6. Enemy magic does not affect her on 5+.',
  {
    aka: ['Skins and Charms'],
    says: '{who} trusts to her charms',
    outcomes: { saved: 'they hold', fails: 'they fail', passed: 'they hold', failed: 'they fail' },
    defending: (attack) => addWard(attack, enchantedSkins, 6),
    avoids: ({ kind }, who, { dice }) =>
      kind === 'spell' && dice.atLeast(5, { rule: enchantedSkins, who }),
  },
);

export const amulet: Item = item(
  'amulet-of-the-moon',
  'Amulet of the Moon',
  50,
  'Missiles are -1 to hit her, and after any armour she avoids their wounds on an unmodified 5+.',
  {
    says: 'The amulet of {who} shimmers',
    outcomes: { saved: 'the shot goes astray', fails: 'it is not enough' },
    defending(attack) {
      if (attack.kind !== 'shot') return;
      changeHit(attack, 'Amulet of the Moon', -1);
      addWard(attack, amulet, 5);
    },
  },
);

export const conch = item(
  'conch-shell-horn',
  'Conch shell horn',
  25,
  'The warband re-rolls a losing die in the roll-offs for setting up and for the first turn.',
  {
    ruling: 'If both sides have such a re-roll, neither does.',
    traits: ['rerollsSetUp', 'rerollsFirstTurn'],
  },
);
