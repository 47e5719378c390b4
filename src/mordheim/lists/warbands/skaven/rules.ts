import { defineRule } from '../../../../engine/rule.ts';
import { defineItem, type Weapon } from '../../../battle/equipment.ts';
import { isHero } from '../../../battle/experience.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { has } from '../../../battle/special.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { climbing } from '../../../battle/travel.ts';
import { friendsOf, within } from '../../../battle/warriors.ts';
import { special } from '../../define.ts';
import { pistolOf } from '../../firearms.ts';
import { missileWeapon } from '../../missiles.ts';
import { changeSave } from '../../weapons.ts';

export const warplockPistol = pistolOf('warplock-pistol', 'Warplock pistol', 35, 8, 5);

const spottingTheBlowpipe = defineRule({
  id: 'blowpipe.stealth',
  name: 'A dart from nowhere',
  explanation:
    'A hidden warrior who uses a blowpipe stays hidden, unless his target passes an Initiative test.',
  says: '{who} tests Initiative to see where the dart came from',
});

export const blowpipe = missileWeapon(
  'blowpipe',
  'Blowpipe',
  25,
  'A 6 to hit wounds with no roll, but is never critical. The victim saves 1 better. It can be used from hiding.',
  {
    range: 8,
    strength: 1,
    stealthy: (target, ctx) => !passesTest(ctx, target, { rule: spottingTheBlowpipe, on: 'I' }),
    adjust(attack) {
      attack.poisoned = !has(attack.victim, 'immuneToPoison');
      attack.criticals = false;
      changeSave(attack, 'blowpipe', 1);
    },
  },
);

export const fightingClaws: Weapon = defineItem({
  id: 'fighting-claws',
  name: 'Fighting claws',
  explanation:
    'A pair: one extra attack, a parry with a re-roll, and +1 Initiative for climbing. Their wearer uses no other weapon.',
  cost: 35,
  parry: 'both',
  modifies: (test) => Number(test === climbing),
  melee: { grip: 'pair', strappedOn: true },
  forbids: (action) => (action === 'shoot' ? 'wearing fighting claws' : undefined),
});

export const weepingBlades: Weapon = defineItem({
  id: 'weeping-blades',
  name: 'Weeping blades',
  explanation:
    'A pair of poisoned swords: one extra attack, a parry, and a 6 to hit wounds with no roll.',
  cost: 50,
  parry: 'blade',
  melee: {
    grip: 'pair',
    isPoisoned: true,
    adjust: (attack) => (attack.poisoned = !has(attack.victim, 'immuneToPoison')),
  },
});

export const perfectKiller = special(
  'perfect-killer',
  'Perfect killer',
  'A further -1 to his victims’ saves, in combat and in shooting.',
  {
    attacking: (attack) => changeSave(attack, 'perfect killer', -1),
  },
);

export const needsAHandler = special(
  'needs-a-handler',
  'Needs a handler',
  'Takes no Stupidity test while one of the warband’s Heroes is within 6".',
  {
    spares: (test, beast, battle, space) =>
      test === stupidity &&
      space.whether({ rule: stupidity, prompt: `Is a Hero within 6" of ${beast.card.name}?` }, () =>
        friendsOf(battle, beast).some((friend) => isHero(friend) && within(6, beast, friend)),
      ),
  },
);
