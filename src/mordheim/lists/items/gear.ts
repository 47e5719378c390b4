import { profile } from '../../../warhammer/profile.ts';
import { setCounter } from '../../battle/battle.ts';
import type { Item } from '../../battle/equipment.ts';
import { routing } from '../../battle/rout.ts';
import { isSpell } from '../../battle/spell.ts';
import { changeHit, changeInjury, weaponOf } from '../attacks.ts';
import { useUp } from '../belongings.ts';
import { companion } from '../companions.ts';
import { item } from '../define.ts';
import { tagsOf } from '../known.ts';
import { entry } from '../list.ts';
import { animal } from '../natures.ts';

const silkClothes: Item = item(
  'cathayan-silk-clothes',
  'Cathayan silk clothes',
  50,
  'If a Mercenary or Cathayan leader wears them, the first failed Rout test is re-rolled. They are ruined on 1-3 if he is put out of action.',
  {
    aka: ['Cathayan Silk Cloak'],
    says: '{who} looks to his silks',
    outcomes: { passed: 'they can be mended', failed: 'they are ruined' },
    once: true,
    rerolls: (test, wearer) => test === routing && wearer.card.rank === 'leader',
    beforeSetUp(wearer, battle) {
      // They impress nobody else, so the re-roll is as good as spent.
      const tags = tagsOf(battle.sides[wearer.owner]!.list);
      if (!tags.includes('mercenary') && !tags.includes('cathayan'))
        setCounter(wearer, silkClothes.id, 1);
    },
    afterBattle(who, _, ctx) {
      if (who.place === 'outOfAction' && !ctx.dice.atLeast(4, { rule: silkClothes, who }))
        useUp(who, silkClothes);
    },
  },
);

item('elven-cloak', 'Elven cloak', 100, 'Missiles are -1 to hit him.', {
  defending(attack) {
    if (attack.kind === 'shot') changeHit(attack, 'Elven cloak', -1);
  },
});

item(
  'halfling-cookbook',
  'Halfling cookbook',
  30,
  'The warband may have one more warrior. A second book adds nothing.',
  { between: { warbandSize: 1 } },
);

item(
  'holy-relic',
  'Holy relic',
  15,
  'He passes his first Leadership test of the battle, even a Rout test, with no roll.',
  {
    says: '{who} takes heart from a holy relic, and passes a Leadership test with no roll',
    once: true,
    spares: () => true,
  },
);

item('holy-tome', 'Holy tome', 100, '+1 to his rolls for prayers.', {
  modifies: (test) => (isSpell(test) && test.prayer ? 1 : 0),
});

item('hunting-arrows', 'Hunting arrows', 25, '+1 to the injury rolls that his bow causes.', {
  attacking(attack) {
    if (weaponOf(attack).missile?.family === 'bow') changeInjury(attack, 'hunting arrows', 1);
  },
});

item('lantern', 'Lantern', 10, 'He finds the hidden 4" farther off.', {
  spotBonus: 4,
  fiery: true,
});

const luckyCharm: Item = item(
  'lucky-charm',
  'Lucky charm',
  10,
  'The first hit on him in a battle is discarded on 4+.',
  {
    says: '{who} trusts to a lucky charm',
    outcomes: { passed: 'the hit is turned aside', failed: 'the hit stands' },
    avoids({ kind }, who, ctx) {
      if (kind !== 'hit' || who.counters[luckyCharm.id]) return false;
      setCounter(who, luckyCharm.id, 1);
      return ctx.dice.atLeast(4, { rule: luckyCharm, who });
    },
  },
);

item(
  'mordheim-map',
  'Mordheim map',
  20,
  'Roll a D6 on buying it. 1: a fake, and your opponent picks the next scenario. 2-3: re-roll one die in the next exploration. 4: you pick the next scenario. 5: re-roll up to three dice in the next. 6: re-roll one die in every exploration that its bearer joins.',
  { between: { map: true } },
);

const ropeAndHook: Item = item(
  'rope-and-hook',
  'Rope and hook',
  5,
  'He re-rolls failed tests to climb.',
  {
    trials: (trials, { means }) =>
      means === 'climb' ? trials.map((trial) => ({ ...trial, reroll: ropeAndHook })) : trials,
  },
);

item(
  'tome-of-magic',
  'Tome of magic',
  200,
  'It teaches one wizard a random spell, from his own list or from Lesser Magic.',
  { between: { teaches: 'lesser-magic' } },
);

item('familiar', 'Familiar', 20, 'A wizard re-rolls his failed rolls to cast.', {
  rerolls: (test) => isSpell(test) && !test.prayer,
});

const WARDOG = entry('Wardog', 'henchman', 25, profile(6, 4, 0, 4, 3, 1, 4, 1, 5), animal);

const wardog: Item = item(
  'wardog',
  'Wardog',
  WARDOG.cost,
  'It fights as a member of the warband, and counts towards its size. If it is put out of action it dies on 1-2.',
  companion(() => wardog, WARDOG, 'dog'),
);
