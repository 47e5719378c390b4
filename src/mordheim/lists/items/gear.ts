import { profile } from '../../../warhammer/profile.ts';
import { setCounter, type Warrior } from '../../battle/battle.ts';
import type { Item } from '../../battle/equipment.ts';
import { enlist } from '../../battle/muster.ts';
import { FRENZIED } from '../../battle/psychology.ts';
import { routing } from '../../battle/rout.ts';
import type { Spell } from '../../battle/spell.ts';
import { changeHit, changeInjury, weaponOf } from '../attacks.ts';
import { comradesOf, useUp } from '../belongings.ts';
import { item } from '../define.ts';
import { cardOf, entry } from '../list.ts';
import { animal } from '../natures.ts';
import { tagsOf } from '../tags.ts';

const silkClothes: Item = item(
  'Cathayan silk clothes',
  50,
  'If a Mercenary leader wears them, the first failed Rout test is re-rolled. They are ruined on 1-3 if he is put out of action.',
  {
    says: '{who} looks to his silks',
    outcomes: { passed: 'they can be mended', failed: 'they are ruined' },
    once: true,
    rerolls: (test, wearer) => test === routing && wearer.card.rank === 'leader',
    beforeSetUp(wearer, battle) {
      // They impress nobody else, so the re-roll is as good as spent.
      if (!tagsOf(battle.sides[wearer.owner]!.list).includes('mercenary'))
        setCounter(wearer, silkClothes.id, 1);
    },
    afterBattle(who, _, ctx) {
      if (who.place === 'outOfAction' && !ctx.dice.atLeast(4, { rule: silkClothes, who }))
        useUp(who, silkClothes);
    },
  },
);

item('Elven cloak', 100, 'Missiles are -1 to hit him.', {
  defending(attack) {
    if (attack.kind === 'shot') changeHit(attack, 'Elven cloak', -1);
  },
});

item('Halfling cookbook', 30, 'The warband may have one more warrior. A second book adds nothing.');

const holyRelic: Item = item(
  'Holy relic',
  15,
  'He passes his first Leadership test of the battle, even a Rout test, with no roll.',
  {
    says: '{who} takes heart from a holy relic, and passes a Leadership test with no roll',
    steels: ({ counters }) => !counters[holyRelic.id],
  },
);

item('Holy tome', 100, '+1 to his rolls for prayers.', {
  castBonus: ({ prayer }) => (prayer ? 1 : 0),
});

item('Hunting arrows', 25, '+1 to the injury rolls that his bow causes.', {
  attacking(attack) {
    if (weaponOf(attack).missile?.family === 'bow') changeInjury(attack, 'hunting arrows', 1);
  },
});

item('Lantern', 10, 'He finds the hidden 4" farther off.', { spotBonus: 4, fiery: true });

const luckyCharm: Item = item(
  'Lucky charm',
  10,
  'The first hit on him in a battle is discarded on 4+.',
  {
    says: '{who} trusts to a lucky charm',
    outcomes: { passed: 'the hit is turned aside', failed: 'the hit stands' },
    evades(_attack, _hits, who, ctx) {
      if (who.counters[luckyCharm.id]) return 0;
      setCounter(who, luckyCharm.id, 1);
      return Number(ctx.dice.atLeast(4, { rule: luckyCharm, who }));
    },
  },
);

item(
  'Mordheim map',
  20,
  'Roll a D6 on buying it. 1: a fake, and your opponent picks the next scenario. 2-3: re-roll one die in the next exploration. 4: you pick the next scenario. 5: re-roll up to three dice in the next. 6: re-roll one die in every exploration that its bearer joins.',
);

const ropeAndHook: Item = item('Rope and hook', 5, 'He re-rolls failed tests to climb.', {
  trials: (trials, { means }) =>
    means === 'climb' ? trials.map((trial) => ({ ...trial, reroll: ropeAndHook })) : trials,
});

item(
  'Tome of magic',
  200,
  'It teaches one wizard a random spell, from his own list or from Lesser Magic.',
);

item('Familiar', 20, 'A wizard re-rolls his failed rolls to cast.', {
  rerolls: (test) => 'difficulty' in test && !(test as Spell).prayer,
});

item('Bear-claw necklace', 75, 'He is frenzied.', FRENZIED);

const WARDOG = entry('Wardog', 'henchman', 25, profile(6, 4, 0, 4, 3, 1, 4, 1, 5), animal);

function dogNamesOf({ card }: Warrior): string[] {
  return card.equipment
    .filter((id) => id === wardog.id)
    .map((_, i) => `${card.name}’s dog${i > 0 ? ` ${i + 1}` : ''}`);
}

const wardog: Item = item(
  'Wardog',
  WARDOG.cost,
  'It fights as a member of the warband, and counts towards its size. If it is put out of action it dies on 1-2.',
  {
    says: '{who} licks its wounds',
    outcomes: { passed: 'it lives', failed: 'it dies' },
    beforeSetUp(owner, battle) {
      if (!battle.warriors.includes(owner)) return;
      for (const name of dogNamesOf(owner)) enlist(battle, owner.owner, cardOf(WARDOG, name));
    },
    afterBattle(owner, battle, ctx) {
      for (const who of comradesOf(battle, owner)) {
        if (!dogNamesOf(owner).includes(who.card.name)) continue;
        const dies = who.place === 'outOfAction' && !ctx.dice.atLeast(3, { rule: wardog, who });
        if (dies || who.place === 'lost') useUp(owner, wardog);
      }
    },
  },
);

const UNRIDDEN = 'Riding is not played here: it can be owned, but does not fight.';

item('Horse', 40, `A riding horse. ${UNRIDDEN}`);
item('Warhorse', 80, `A horse trained for battle. ${UNRIDDEN}`);
item('Barding', 80, `Armour for a warhorse. ${UNRIDDEN}`);

export const plagueCart = item(
  'Plague cart',
  120,
  'The warband may have two more warriors. Its Daemons re-roll their test when it routs, and add 1 to their roll when put out of action. Wagons are not played here: the cart, with its Guardian, does not fight.',
);
