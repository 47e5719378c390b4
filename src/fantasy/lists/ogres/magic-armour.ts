import { definePart } from '../../../engine/rule.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import { cardWith } from '../../battle/copies.ts';
import { TIER, type Blows, type Fight } from '../../battle/fight.ts';
import { drainLevels } from '../../battle/magic.ts';
import { hooks, ruleOf, special, type SpecialRule } from '../../battle/special.ts';
import { countIn, has, heal, nameIn, strip, unitsOf } from '../../battle/units.ts';
import { harm } from '../../battle/wounds.ts';
import { magicItem } from '../gear.ts';
import type { Upgrade } from '../list.ts';

const mastodonArmour: SpecialRule = special({
  id: 'FB-OITEM-6',
  name: 'Mastodon Armour',
  explanation: 'Heavy armour. Slain by wounds outside combat, he gets up with one Wound on 2+.',
  ruling:
    'The die is rolled as he falls. It does not save him from a chasm, or from being run down.',
  says: '{model} may get up again',
  outcomes: { passed: 'he does', failed: 'he stays down' },
  armour: 2,
  cheatsDeath: (model, unit, cause, ctx) =>
    cause !== 'blow' &&
    ctx.dice.atLeast(2, {
      rule: mastodonArmour,
      who: unit,
      ruled: true,
      facts: { model: nameIn(unit, model) },
    }),
});

const greatskull = special({
  id: 'FB-OITEM-7',
  name: 'Greatskull',
  explanation: '+1 to his armour save. Enemy spells at his unit also miscast on two 2s or two 3s.',
  extraArmour: 1,
  jinxes: (bearer, target) => (bearer === target ? [2, 3] : []),
});

const bullgut = special({
  id: 'FB-OITEM-8',
  name: 'Bullgut',
  explanation:
    '+1 to his armour save. When he charges he has Unit Strength 6, and his impact hits pierce armour.',
  extraArmour: 1,
  weight: 3,
  crashes: (attack) => void attack.piercing++,
});

const gutMaw: SpecialRule = special({
  id: 'FB-OITEM-9',
  name: 'Gut Maw',
  explanation:
    '+1 to his armour save. When he kills in a challenge he regains as many Wounds as his victim had, or gains one if he is unhurt.',
  says: '{model} feeds, and gains {count|Wound|Wounds}',
  extraArmour: 1,
  afterBlows({ by, model: victim }, bearer, { ctx }) {
    const { unit, model } = bearer;
    if (by !== bearer || victim.wounds > 0 || victim.rival !== model.id) return;
    if (model.wounds === model.card.profile.W)
      model.card = cardWith(model.card, { profile: adjusted(model.card.profile, { W: 1 }) });
    heal(ctx, unit, model, victim.card.profile.W, gutMaw);
  },
});

function eatWeapon({ by: { unit, model }, attack, saved }: Blows, { ctx }: Fight): void {
  const weapons = model.card.rules
    .map(ruleOf)
    .filter(({ traits }) => traits?.includes('magicWeapon'));
  if (saved === 0 || weapons.length === 0 || attack.tier === TIER.impact) return;
  for (const weapon of weapons) strip(unit, model, weapon);
  ctx.note({ rule: eating, who: unit, outcome: 'weapon', facts: { model: nameIn(unit, model) } });
}

function eatLevels({ target: { unit }, model, hits }: Blows, { battle, ctx }: Fight): void {
  if (hits === 0 || model.wounds === 0 || hooks(model.card.rules, 'wizardry').length === 0) return;
  drainLevels(battle, model, hits);
  const facts = { model: nameIn(unit, model), count: hits };
  ctx.note({ rule: eating, who: unit, outcome: 'levels', facts });
}

const greedyFist = special({
  id: 'FB-OITEM-10',
  name: 'Greedy Fist',
  explanation:
    '+1 to his armour save. Any save that he makes in combat turns the attacker’s magic weapon into a hand weapon. A wizard loses a level each time that he hits him.',
  extraArmour: 1,
  afterBlows: (blows, bearer, fight) => (blows.by === bearer ? eatLevels : eatWeapon)(blows, fight),
});

const eating = definePart(greedyFist, 'eats', undefined, {
  weapon: 'The Greedy Fist eats the magic of {model}’s weapon',
  levels: 'The Greedy Fist eats {count|level|levels} of {model}’s magic',
});

export const MAGIC_ARMOUR: readonly Upgrade[] = [
  magicItem('magic armour', mastodonArmour, 50),
  magicItem('magic armour', greatskull, 35),
  magicItem('magic armour', bullgut, 30),
  magicItem('magic armour', gutMaw, 30),
  magicItem('magic armour', greedyFist, 20),
];

const spangleshard: SpecialRule = special({
  id: 'FB-OITEM-11',
  name: 'Spangleshard',
  explanation: 'A wound on him is cancelled if a D6 beats the die that caused it.',
  says: 'The Spangleshard of {who} may turn the wound aside',
  outcomes: { passed: 'it does', failed: 'it does not' },
  discounts: (face, unit, ctx) =>
    face < 6 && ctx.dice.atLeast(face + 1, { rule: spangleshard, who: unit }),
});

const cathayanJet = special({
  id: 'FB-OITEM-12',
  name: 'Cathayan Jet',
  explanation:
    'A ward save of 3+ against spells, but not Gut Magic. In these armies that leaves only the Bangstick.',
  ward: 3,
  wardsOnly: 'boundSpell',
});

const wardstone: SpecialRule = special({
  id: 'FB-OITEM-13',
  name: 'Wardstone Necklace',
  explanation: 'A ward save of 5+. After deployment he loses a Wound on a 1.',
  says: '{model} rolls for his Wardstone Necklace',
  outcomes: { passed: 'no harm done', failed: 'it sickens him' },
  ward: 5,
  afterDeployment(side, battle, ctx) {
    for (const unit of unitsOf(battle, side)) {
      for (const model of unit.models.filter((each) => has(each, wardstone))) {
        const about = { rule: wardstone, who: unit, facts: { model: nameIn(unit, model) } };
        if (!ctx.dice.atLeast(2, about)) harm(battle, ctx, unit, model, 1, 'accident');
      }
    }
  },
});

const thiefstone: SpecialRule = special({
  id: 'FB-OITEM-14',
  name: 'Gnoblar Thiefstone',
  explanation: 'Each stone, up to three, gives a free dispel die against spells cast at his unit.',
  resistance: (bearer, target) => (bearer === target ? countIn(bearer, thiefstone) : 0),
});

export const TALISMANS: readonly Upgrade[] = [
  magicItem('talisman', spangleshard, 30),
  magicItem('talisman', cathayanJet, 30),
  magicItem('talisman', wardstone, 20),
  { ...magicItem('talisman', thiefstone, 15), most: 3 },
];
