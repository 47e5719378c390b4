import { remembering } from '../../../engine/memory.ts';
import { definePart, defineRule } from '../../../engine/rule.ts';
import { characteristicTest } from '../../../warhammer/tests.ts';
import { baseOf } from '../../battle/bases.ts';
import { addTo, type Battle, type Unit } from '../../battle/battle.ts';
import { slay } from '../../battle/casualties.ts';
import { spellOn } from '../../battle/effects.ts';
import { fightOf } from '../../battle/engagement.ts';
import { fightersOf, neighboursOf } from '../../battle/fight.ts';
import { within } from '../../battle/footprint.ts';
import { isImmune } from '../../battle/leadership.ts';
import { wizardsOf } from '../../battle/magic.ts';
import { testPanic } from '../../battle/psychology.ts';
import { boostsOf } from '../../battle/reasons.ts';
import { burnt } from '../../battle/regeneration.ts';
import { sees } from '../../battle/sight.ts';
import { is, special, traitOf, type SpecialRule } from '../../battle/special.ts';
import type { Casting, Spell, Wizard, Wizardry } from '../../battle/spell.ts';
import {
  addEffect,
  endEffect,
  enemiesOf,
  grant,
  has,
  isEngaged,
  profileOf,
} from '../../battle/units.ts';
import { addReroll, harm, hitModel, hitOf, hitUnit, type Hit } from '../../battle/wounds.ts';
import { frenzy } from './natures.ts';

const upsetStomach = special({
  id: 'FB-GUT-3',
  name: 'The price of a spell',
  explanation: 'A spell that is not dispelled harms its caster first, and fails if that kills him.',
  says: '{who} tries to keep it down',
  outcomes: { passed: 'no harm done', failed: 'it disagrees with him' },
});

const toll = definePart(upsetStomach, 'wound', '{who} pays for his spell with a wound');

function butcher({ wizard }: Casting): { id: string; side: number } {
  return { id: wizard.model.home, side: wizard.unit.side };
}

function hitCaster(casting: Casting, strength = 6, hits = 1, weapon = 'his own spell'): void {
  const { battle, ctx, wizard } = casting;
  hitModel(
    battle,
    ctx,
    butcher(casting),
    [wizard.unit, wizard.model],
    hits,
    hitOf(strength, { weapon }),
  );
}

export const cookbook = special({
  id: 'FB-OITEM-17',
  name: 'Halfling Cookbook',
  explanation:
    'He re-rolls a wound from his own Bonecruncher or Toothcracker, and Trollguts wounds him only on 4+.',
  says: '{who} follows the recipe',
  outcomes: { passed: 'it wounds him all the same', failed: 'no harm done' },
});

function chewBones({ battle, ctx, wizard: { unit, model } }: Casting): void {
  const hit = hitOf(6, { weapon: 'his own spell' });
  if (has(model, cookbook)) addReroll(hit, 'wound', { rerollSuccesses: cookbook });
  hitModel(battle, ctx, { id: model.home, side: unit.side }, [unit, model], 1, hit);
}

function woundCaster({ battle, ctx, wizard }: Casting, wounds = 1): void {
  harm(battle, ctx, wizard.unit, wizard.model, wounds, 'spell');
}

/** Below half his Wounds, he would give away half his cost. */
function canSpareWound({ model }: Wizard): boolean {
  return 2 * (model.wounds - 1) >= model.card.profile.W;
}

function keepsItDown(casting: Casting): boolean {
  return casting.ctx.dice.atLeast(2, { rule: upsetStomach, who: butcher(casting) });
}

const bloodgruel: Spell = defineRule({
  id: 'FB-GUT-6',
  name: 'Bloodgruel',
  explanation: 'On 2+ the caster regains a Wound. On a 1 he takes a hit of Strength 6.',
  says: '{who} regains a Wound',
  aim: 'self',
  range: () => 0,
  whyNot: ({ model }) => (model.wounds < model.card.profile.W ? undefined : 'He is not hurt.'),
  worth: ({ model }) => 3 * (model.card.profile.W - model.wounds),
  works(casting) {
    if (!keepsItDown(casting)) return hitCaster(casting);
    casting.wizard.model.wounds++;
    casting.ctx.note({ rule: bloodgruel, who: butcher(casting) });
  },
});

const braingobbler: Spell = defineRule({
  id: 'FB-GUT-7',
  name: 'Braingobbler',
  explanation:
    'An enemy within 18" takes a Panic test. On a 1 the caster takes a hit of Strength 6.',
  ruling: 'He need not see them. The printed spell was not found.',
  says: '{who|takes|take} a Panic test against Braingobbler',
  outcomes: { passed: 'steady', failed: 'panic' },
  aim: 'hex',
  range: () => 18,
  whyNot: (_, target) =>
    isImmune(target) || target.fleeing ? 'They cannot be made to panic.' : undefined,
  worth: (_, target) => (isImmune(target) ? 0 : target.cost / 50),
  toll(casting) {
    if (!keepsItDown(casting)) hitCaster(casting);
  },
  works: ({ battle, ctx, target, wizard: { unit } }) =>
    testPanic(battle, ctx, target, braingobbler, unit.at, {
      ruled: !sees(battle, unit, target),
      causes: [unit],
    }),
});

const bonecruncher: Spell = defineRule({
  id: 'FB-GUT-9',
  name: 'Bonecruncher',
  explanation:
    'A magic missile of 18": 2D6 hits of Strength 2 with no armour save. The caster takes a hit of Strength 6.',
  says: '{who} rolls for the hits of Bonecruncher on {whom}',
  aim: 'missile',
  range: () => 18,
  worth: (wizard, { models }) => (!canSpareWound(wizard) ? 0 : models.length === 1 ? 4 : 1),
  toll: chewBones,
  works(casting) {
    const { battle, ctx, target } = casting;
    const who = butcher(casting);
    const hits = ctx.dice.total(2, { rule: bonecruncher, who, whom: target });
    hitUnit(battle, ctx, who, target, hits, hitOf(2, { noSave: true, weapon: bonecruncher.name }));
  },
});

/** A boost is worth its price only on a unit that is in a fight or about to be. */
function worthBoosting(wizard: Wizard, target: Unit, battle: Battle): boolean {
  if (spellOn(target) || !canSpareWound(wizard)) return false;
  return isEngaged(target) || enemiesOf(battle, target).some(({ at }) => within(at, target.at, 7));
}

const BOOST_RANGE = 6;

function boost(worth: number, rule: SpecialRule & Pick<Spell, 'toll'>): Spell {
  const spell: Spell & SpecialRule = defineRule({
    ...rule,
    explanation: `${rule.explanation} It is cast on Ogres within 6", replaces any other boost, and lasts until dispelled on 7+ or its caster dies. It does not touch a Hunter’s beasts, or a unit that a boosted character joins.`,
    ruling: 'A Slaughtermaster casts it up to 12". The printed range was not found.',
    says: `${rule.name} takes hold of {who}`,
    aim: 'friend',
    lasting: 7,
    range: (level) => (level > 2 ? 2 * BOOST_RANGE : BOOST_RANGE),
    whyNot: (_, target) => (is(target, 'ogre') ? undefined : 'Only Ogres can stomach it.'),
    worth: (wizard, target, battle) =>
      worthBoosting(wizard, target, battle) ? worth + target.cost / 200 + +isEngaged(target) : 0,
    works({ ctx, target, wizard }) {
      const old = spellOn(target);
      if (old) endEffect(target, old);
      endEffect(target, burnt);
      const allOgres = target.models.every(({ card }) => traitOf(card.rules, 'ogre'));
      addEffect(target, spell, wizard.model.home, allOgres ? undefined : target.id);
      const ruled = !within(baseOf(wizard.unit, wizard.model), target.at, BOOST_RANGE);
      ctx.note({ rule: spell, who: target, ruled });
    },
  });
  return spell;
}

const bullgorger = boost(3, {
  id: 'FB-GUT-8',
  name: 'Bullgorger',
  explanation: '+1 Strength. The caster passes a Strength test or takes a wound.',
  boost: { S: 1 },
  toll(casting) {
    const { ctx, wizard } = casting;
    const { S } = profileOf(wizard.unit, wizard.model);
    const reasons = [
      { text: `a test of Strength ${S}` },
      ...boostsOf(wizard.unit, wizard.model, 'S'),
    ];
    if (!characteristicTest(ctx.dice, S, { rule: upsetStomach, who: butcher(casting), reasons }))
      woundCaster(casting);
  },
});

const toothcracker = boost(3.5, {
  id: 'FB-GUT-10',
  name: 'Toothcracker',
  explanation: '+1 Toughness, and stubborn. The caster takes a hit of Strength 6.',
  boost: { T: 1 },
  traits: ['stubborn'],
  toll: chewBones,
});

const trollguts = boost(4, {
  id: 'FB-GUT-11',
  name: 'Trollguts',
  explanation: 'Regeneration, and two free dispel dice against spells. The caster takes a wound.',
  traits: ['regenerates'],
  resistance: (bearer, target) => (bearer === target ? 2 : 0),
  toll(casting) {
    const { ctx, wizard } = casting;
    const who = butcher(casting);
    if (has(wizard.model, cookbook) && !ctx.dice.atLeast(4, { rule: cookbook, who })) return;
    ctx.note({ rule: toll, who });
    woundCaster(casting);
  },
});

const MAW = 'the Great Maw';

const MISCASTS = [
  [1, 'devoured'],
  [2, 'silenced'],
  [3, 'bitten'],
  [4, 'forgotten'],
  [5, 'sick'],
  [6, 'frenzied'],
] as const;

const miscasting = special({
  id: 'FB-GUT-13',
  name: 'Gut Magic miscast',
  explanation:
    'D6: he dies, hurting those near him and every Butcher; D6 hits and no more spells; D3 wounds; the spell is lost; he scalds those touching him; he is frenzied.',
  says: '{who} angers the Great Maw',
  outcomes: {
    devoured: 'he is torn apart',
    silenced: 'he is savaged, and casts no more',
    bitten: 'something bites him from within',
    forgotten: 'no Butcher can cast that spell again',
    sick: 'he is violently sick',
    frenzied: 'he goes berserk',
  },
});

const mawsBite = definePart(miscasting, 'harm', '{who} rolls for how badly he is hurt');

function splash(casting: Casting, hit: Hit): void {
  const { battle, ctx, wizard } = casting;
  const fighters = fightersOf(fightOf(battle, wizard.unit));
  const self = fighters.find(({ model }) => model === wizard.model)!;
  for (const { unit, model } of [...self.foes, ...neighboursOf({ fighters }, self)])
    hitModel(battle, ctx, butcher(casting), [unit, model], 1, hit);
}

/** The counters that say, side by side, that a spell is lost. */
const lossesOf = remembering(({ id }: Spell) => [`0/${id}`, `1/${id}`]);

function miscasts(casting: Casting): void {
  const { battle, ctx, wizard, spell } = casting;
  const { unit, model } = wizard;
  const about = { rule: mawsBite, who: butcher(casting) };
  const result = ctx.dice.table(MISCASTS, { ...about, rule: miscasting });
  if (result === 'bitten') woundCaster(casting, ctx.dice.d3(about));
  if (result === 'forgotten') addTo(battle, lossesOf(spell)[unit.side]!, 1);
  if (result === 'sick') splash(casting, hitOf(2, { noSave: true, weapon: 'the Butcher’s bile' }));
  if (result === 'frenzied') grant(unit, model, frenzy);
  if (result === 'silenced') {
    addTo(battle, model.id, 1);
    hitCaster(casting, 4, ctx.dice.total(1, about), MAW);
  }
  if (result !== 'devoured') return;
  splash(casting, hitOf(4, { weapon: MAW }));
  slay(battle, ctx, unit, [model], 'spell');
  for (const other of [0, 1].flatMap((side) => wizardsOf(battle, side))) {
    const victim = { ...casting, wizard: other };
    woundCaster(victim, ctx.dice.d3({ ...about, who: butcher(victim) }));
  }
}

function gutMagic(level: number, dice: number): Wizardry {
  return {
    level,
    dice,
    spells: [bloodgruel, braingobbler, bullgorger, bonecruncher, toothcracker, trollguts],
    castingValue: (spell, { magic }) => 3 + 3 * magic.cast.filter((id) => id === spell.id).length,
    whyNot({ unit, model }, spell, { counters }) {
      if (counters[model.id]) return 'A miscast has ended his casting.';
      return counters[lossesOf(spell)[unit.side]!] ? 'A miscast has lost that spell.' : undefined;
    },
    miscasts,
  };
}

export const butchery = special({
  id: 'FB-GUT-1',
  name: 'Gut Magic',
  explanation:
    'A level 2 wizard who rolls up to two dice and knows all six spells. Each needs 3, and 3 more for every time it has worked in the phase. He cannot be General.',
  traits: ['neverGeneral'],
  wizardry: gutMagic(2, 2),
});

export const slaughter = special({
  id: 'FB-GUT-1.master',
  name: 'Master of Gut Magic',
  explanation: 'As a Butcher, but of level 4 and with up to three dice for a spell.',
  traits: ['neverGeneral'],
  wizardry: gutMagic(4, 3),
});
