import { sneakIn, SNEAKING } from '../battle/sneaking.ts';
import { defineSpecialRule, type SpecialRule } from '../battle/special.ts';
import { special } from './define.ts';
import { onOneWeapon } from './one-weapon.ts';
import { isUnholy } from './weapons.ts';

// What earlier battles, and the searches after them, have left a warrior with.

special('lost-arm', 'Lost arm', 'He may use only a single one-handed weapon.', {
  ruling: 'He can still shoot a pistol or a sling, and throw things.',
  arms: -1,
  handles: (missile) =>
    missile.sort === 'pistol' || !(missile.sort ?? missile.family)
      ? missile
      : { ...missile, whyNotAt: () => 'that weapon takes two arms' },
});

special('hardened', 'Hardened', 'He is immune to fear.', { traits: ['immuneToFear'] });

special('horrible-scars', 'Horrible scars', 'Causes fear.', { traits: ['causesFear'] });

special(
  'addicted',
  'Addicted',
  'He leaves the warband unless he has crimson shade for every battle.',
  { between: { craves: 'crimson-shade' } },
);

const blessedWeapon: SpecialRule = special(
  'blessed-weapon',
  'Blessed weapon',
  'One of his weapons always wounds the Undead and the Possessed on 2+.',
  {
    ruling: 'His player says which before each battle.',
    ...onOneWeapon(
      () => blessedWeapon,
      () => true,
      (attack) => {
        if (isUnholy(attack.victim)) attack.woundsOn = 2;
      },
    ),
  },
);

const catacombs: SpecialRule = special(
  'catacombs',
  'Catacombs',
  'At the end of his first turn he may come up anywhere that is not within 8" of an enemy.',
  {
    ruling: SNEAKING,
    turnEnds(who, battle, ctx) {
      if (battle.round === 1 && who.side === battle.side)
        sneakIn(battle, ctx, who, catacombs, { clearOfWarriors: 8 });
    },
  },
);

const oldBattleWound: SpecialRule = defineSpecialRule({
  id: 'PRE-2',
  name: 'Old battle wound',
  explanation:
    'Roll a D6 before each battle. On a 1 he misses it, and does not count towards the warband’s size.',
  says: 'The old wound of {name} may keep him from the battle',
  outcomes: { passed: 'fit to fight', failed: 'misses the battle' },
  beforeSetUp(warrior, battle, ctx) {
    const test = { rule: oldBattleWound, side: warrior.side, facts: { name: warrior.card.name } };
    if (!ctx.dice.atLeast(2, test))
      battle.warriors = battle.warriors.filter((other) => other !== warrior);
  },
});
