import { definePart, type Rule } from '../../../../engine/rule.ts';
import { profile } from '../../../../warhammer/profile.ts';
import { bar } from '../../../battle/actions.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { itemOf, type Item } from '../../../battle/equipment.ts';
import { armsFor, heldBy } from '../../../battle/hands.ts';
import { leaveAtHome } from '../../../battle/muster.ts';
import { spaceOf } from '../../../battle/space.ts';
import { countOf, rulesOf, type SpecialRule } from '../../../battle/special.ts';
import { friendsOf, isFreeToAct } from '../../../battle/warriors.ts';
import { addDodge } from '../../attacks.ts';
import { useUp } from '../../belongings.ts';
import { companion } from '../../companions.ts';
import { blowsOf, item, special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import { entry } from '../../list.ts';
import { ONE_REROLL } from '../../luck.ts';
import { missileWeapon } from '../../missiles.ts';
import { dodge } from '../../skills/speed.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { changeSave, CONCUSSION } from '../../weapons.ts';

const OGRES: Trade = { only: ['tag:ogre'] };

const ogreClub = item(
  'ogre-club',
  'Ogre club',
  10,
  'Stuns on an injury roll of 2-4. In both hands it takes an extra 1 off the victim’s save, and counts as 1 Strength higher against a parry.',
  {
    ruling: 'It is in both hands whenever he holds nothing else.',
    melee: {
      grip: 'oneHand',
      adjust(attack, wielder) {
        attack.injuries = CONCUSSION;
        if (heldBy(wielder).length > 1 || rulesOf(wielder).arms < 2) return;
        changeSave(attack, 'crushing', -1);
        if (attack.strength + 1 >= 2 * attack.victim.card.profile.S) attack.canBeParried = false;
      },
    },
  },
);

const ironFist: Item = item(
  'iron-fist',
  'Iron fist',
  15,
  'A weapon that parries as a buckler does, with a re-roll beside a sword or a second iron fist. With one he uses no weapon of two hands, and with two no other at all.',
  {
    aka: ['Ironfist'],
    parry: 'buckler',
    melee: { grip: 'oneHand' },
    parries(parry, who) {
      if (countOf(ironFist.id, heldBy(who)) > 1) parry.reroll ??= ironFist;
    },
    musters(who, battle) {
      const isPair = countOf(ironFist.id, who.equipment) > 1;
      const isBarred = ({ id }: Rule): boolean =>
        ITEMS[id]?.category === 'melee' &&
        id !== ironFist.id &&
        (isPair || armsFor(itemOf(id)) > 1);
      leaveAtHome(battle, who, isBarred);
    },
  },
);

const harpoon = missileWeapon(
  'harpoon-crossbow',
  'Harpoon crossbow',
  50,
  'Move or fire, and only every other turn.',
  { sort: 'crossbow', range: 30, strength: 5, moveOrFire: true, reload: 2 },
);

const CLAIMED = ['lookout-gnoblar', 'luck-gnoblar', 'sword-gnoblar'];

function claimed(
  id: string,
  name: string,
  cost: number,
  effect: string,
  more: Partial<Item>,
): Item {
  const gnoblar: Item = item(
    id,
    name,
    cost,
    `${effect} If its Ogre is put out of action it dies on 1-2. He may have two different Gnoblars.`,
    {
      says: '{who} looks for his Gnoblar',
      outcomes: { passed: 'it lives', failed: 'it is dead' },
      between: {
        fault({ equipment }) {
          const pets = equipment.filter((each) => CLAIMED.includes(each));
          const isTooMany = pets.length > 2 || new Set(pets).size < pets.length;
          return isTooMany && pets[0] === id
            ? 'may have only two Gnoblars, and those different'
            : undefined;
        },
      },
      afterBattle(who, _, ctx) {
        if (who.place === 'outOfAction' && !ctx.dice.atLeast(3, { rule: gnoblar, who }))
          useUp(who, gnoblar);
      },
      ...more,
    },
  );
  return gnoblar;
}

const lookout = claimed(
  'lookout-gnoblar',
  'Lookout-Gnoblar',
  20,
  'Its Ogre avoids a hit from a missile on 5+, as with the Dodge skill.',
  {
    defending(attack, { rules }) {
      if (attack.kind === 'shot' && !rules.includes(dodge.id)) addDodge(attack, warning, 5);
    },
  },
);

const warning = definePart(lookout, 'warning', 'The Gnoblar of {who} shrieks a warning', {
  saved: 'dodged',
  fails: 'not dodged',
});

const luck = claimed(
  'luck-gnoblar',
  'Luck-Gnoblar',
  25,
  'Once a battle its Ogre re-rolls one of his own rolls.',
  ONE_REROLL,
);

const swordGnoblar = claimed(
  'sword-gnoblar',
  'Sword-Gnoblar',
  30,
  'Its Ogre has one more attack, at Strength 2.',
  {
    swings: (swings) => swings.push({ weapon: STAB }),
  },
);

const STAB = blowsOf(swordGnoblar, {
  ownStrength: true,
  adjust: (attack) => (attack.strength = 2),
});

const sharpStuff = missileWeapon(
  'sharp-stuff',
  'Sharp stuff',
  0,
  'Two throws a turn, with no penalty for range or for moving.',
  { range: 8, strength: 2, thrown: true, shots: () => 2 },
);

const bicker: SpecialRule = special(
  'bicker',
  'Bicker',
  'If it starts its turn within 2" of another Gnoblar and out of combat, on a 1 it does nothing.',
  {
    says: '{who} eyes the next Gnoblar',
    outcomes: { passed: 'keeps its temper', failed: 'they bicker all turn' },
    traits: ['greenskin', 'noExperience'],
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side || !isFreeToAct(battle, who)) return;
      const isRival = (other: Warrior): boolean =>
        other.card.kind === who.card.kind && spaceOf(ctx).isWithin(2, who, other);
      if (friendsOf(battle, who).some(isRival) && !ctx.dice.atLeast(2, { rule: bicker, who }))
        bar(who, 'bickering', 'move', 'shoot', 'hide');
    },
  },
);

const gnoblarFighter: Item = item(
  'gnoblar-fighter',
  'Gnoblar Fighter',
  15,
  'It fights as a member of the warband, with a dagger and sharp stuff to throw. It counts towards the warband’s size, but not for Rout tests. If it is put out of action it dies on 1-2.',
  {
    needs: [bicker, sharpStuff],
    ...companion(
      () => gnoblarFighter,
      entry('Gnoblar', 'henchman', 15, profile(4, 2, 3, 2, 3, 1, 3, 1, 5), bicker),
      'Gnoblar',
      { equipment: ['dagger', sharpStuff.id], isIgnored: true },
    ),
  },
);

export const GNOBLARS = `gnoblar-fighter ${CLAIMED.join(' ')}`;

export const OGRE_WARES = [
  ware(ogreClub, OGRES),
  ware(ironFist, OGRES),
  ware(harpoon, { ...rare(10), ...OGRES }),
  ware(lookout, { ...rare(8), ...OGRES, usedUp: 'whenUsed' }),
  ware(luck, { ...rare(9), ...OGRES, usedUp: 'whenUsed' }),
  ware(swordGnoblar, { ...rare(10), ...OGRES, usedUp: 'whenUsed' }),
  ware(gnoblarFighter, {
    ...rare(9, 1),
    only: ['tag:ogre', 'tag:chaos-dwarf'],
    usedUp: 'whenUsed',
  }),
];
