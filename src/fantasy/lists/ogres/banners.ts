import { choose } from '../../../engine/context.ts';
import { TIER } from '../../battle/fight.ts';
import { special, type SpecialRule } from '../../battle/special.ts';
import { addEffect, endEffect, friendsWithin } from '../../battle/units.ts';
import { addReroll } from '../../battle/wounds.ts';
import { magicBanner } from '../gear.ts';
import type { Upgrade } from '../list.ts';

const dragonhide: SpecialRule = special({
  id: 'FB-OITEM-26',
  name: 'Dragonhide',
  explanation:
    'In the turn that it charges, the unit re-rolls 1s to hit, to wound and for armour saves.',
  traits: ['banner'],
  swaysBlow(attack, bearer, by) {
    if (!bearer.impetus) return;
    for (const roll of by.unit === bearer ? (['hit', 'wound'] as const) : (['save'] as const))
      addReroll(attack, roll, { rerollOnes: dragonhide });
  },
});

const ragbanner: SpecialRule = special({
  id: 'FB-OITEM-27',
  name: 'Ragbanner',
  explanation: 'The unit takes Panic tests on three dice, and drops the highest.',
  traits: ['banner'],
  swaysTest(test, bearer) {
    if (test.unit === bearer && test.kind === 'panic') test.spareDie = ragbanner;
  },
});

const feasting: SpecialRule = special({
  id: 'FB-OITEM-28.roused',
  name: 'Roused by the totem',
  explanation: 'For this turn the unit must pursue, and cannot overrun.',
  traits: ['mustPursue', 'neverOverruns'],
  turnStarts: (unit) => endEffect(unit, feasting),
  turnEnds: (unit) => endEffect(unit, feasting),
});

const cannibalTotem: SpecialRule = special({
  id: 'FB-OITEM-28',
  name: 'Cannibal Totem',
  explanation:
    'In the first round against models on bases of its own size, the unit re-rolls failures to hit and to wound. It must then pursue, and cannot overrun.',
  traits: ['banner'],
  needs: [feasting],
  swaysBlow(attack, bearer, by, target) {
    const [ours, theirs] = [by.model.card, target.model.card];
    if (by.unit !== bearer || bearer.rounds > 0) return;
    if (ours.width !== theirs.width || ours.depth !== theirs.depth) return;
    addReroll(attack, 'hit', { rerollFailures: cannibalTotem });
    addReroll(attack, 'wound', { rerollFailures: cannibalTotem });
    addEffect(bearer, feasting);
  },
});

const bullStandard: SpecialRule = special({
  id: 'FB-OITEM-29',
  name: 'Bull Standard',
  explanation: 'The unit re-rolls failures to wound with its Bull Charge.',
  traits: ['banner'],
  swaysBlow(attack, bearer, by) {
    if (by.unit === bearer && attack.tier === TIER.impact)
      addReroll(attack, 'wound', { rerollFailures: bullStandard });
  },
});

const runemaw: SpecialRule = special({
  id: 'FB-OITEM-30',
  name: 'Runemaw',
  explanation: 'On 2+, an enemy spell on the unit falls on a friendly unit within 6" instead.',
  says: 'The Runemaw of {who} may spit the spell out',
  outcomes: { passed: 'it does', failed: 'it does not' },
  traits: ['banner'],
  diverts({ battle, ctx, spell, target }) {
    const friends = friendsWithin(battle, target, 6);
    if (friends.length === 0 || !ctx.dice.atLeast(2, { rule: runemaw, who: target })) return target;
    const options = friends.map((unit) => {
      const { id, name, cost } = unit;
      return { id, label: name, who: id, worth: -cost, unit };
    });
    const prompt = `${spell.name} falls on whom?`;
    return choose(ctx, { side: target.side, rule: runemaw, prompt }, options).unit;
  },
});

export const BANNERS: readonly Upgrade[] = [
  magicBanner(dragonhide, 60),
  magicBanner(ragbanner, 35),
  magicBanner(cannibalTotem, 25),
  magicBanner(bullStandard, 20),
  magicBanner(runemaw, 20),
];
