import { choose } from '../../../engine/context.ts';
import { addEffect } from '../../battle/effects.ts';
import { itemOf } from '../../battle/equipment.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { special } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { commonSkills, row } from '../rows.ts';

const extraordinaire = special(
  'knife-fighter-extraordinaire',
  'Knife fighter extraordinaire',
  'He throws six knives in a turn in which he has not moved. All his weapons have black lotus: a 6 to hit wounds with no roll.',
  {
    handles: (missile) =>
      missile.thrown ? { ...missile, shots: ({ turn }) => (turn.moved ? 3 : 6) } : missile,
    attacking: (attack) => (attack.poisoned = !has(attack.victim, 'immuneToPoison')),
  },
);

const shade = itemOf('crimson-shade');

const dosed = special(
  'shade-addict.dosed',
  shade.name,
  '+D3 Initiative, +1 Movement and +1 Strength.',
  {
    profile: shade.profile!,
  },
);

const addict: SpecialRule = special(
  'shade-addict',
  'Shade addict',
  'He may take crimson shade before any battle. One dose of it pays his hire fee.',
  {
    ruling:
      'He has his own supply, and is past its side effects. If the stash has a dose, he is hired for that.',
    beforeSetUp(who, battle, ctx) {
      if (!battle.warriors.includes(who)) return;
      const prompt = `Does ${who.card.name} take crimson shade?`;
      const { id } = choose(ctx, { side: who.side, rule: addict, prompt }, [
        { id: 'take', label: 'Take it', worth: 1 },
        { id: 'leave', label: 'Not today', worth: 0 },
      ]);
      if (id === 'leave') return;
      addEffect(battle, who, dosed);
      shade.beforeSetUp!(who, battle, ctx);
    },
  },
);

export const johann = defineHiredSword({
  ...RULEBOOK,
  famous: true,
  warrior: row('johann', 'Johann the Knife', 70, '4 3 6 4 3 2 6 1 7', {
    emblem: 'thrown-knife',
    aka: ['Johann'],
    // His own rule builds on Knife-Fighter, so it comes after.
    rules: [
      ...commonSkills('dodge scale-sheer-surfaces quick-shot eagle-eyes knife-fighter'),
      extraordinaire,
      addict,
    ],
  }),
  serves: { not: ['tag:evil'] },
  hiredFor: shade.id,
  upkeep: 30,
  rating: 60,
  // His long daggers count as swords.
  kits: ['sword sword throwing-knives'],
});
