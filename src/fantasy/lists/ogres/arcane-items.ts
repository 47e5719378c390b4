import { choose } from '../../../engine/context.ts';
import { defineRule } from '../../../engine/rule.ts';
import { Line } from '../../../table/line.ts';
import { baseOf } from '../../battle/bases.ts';
import type { Unit } from '../../battle/battle.ts';
import { loseWounds, nextToFall } from '../../battle/casualties.ts';
import { changeMagic } from '../../battle/copies.ts';
import { nearestPoint } from '../../battle/footprint.ts';
import { sees } from '../../battle/sight.ts';
import { is, special, type SpecialRule } from '../../battle/special.ts';
import type { Casting, Spell, Wizard } from '../../battle/spell.ts';
import {
  addEffect,
  endEffect,
  has,
  isEngaged,
  nameIn,
  strip,
  unitsOf,
} from '../../battle/units.ts';
import { hitModel, hitOf, hitUnit } from '../../battle/wounds.ts';
import { magicItem } from '../gear.ts';
import type { Upgrade } from '../list.ts';
import { cookbook } from './gut-magic.ts';

const EVERY_FACE = [2, 3, 4, 5, 6];

const hellheartEaten: SpecialRule = special({
  id: 'FB-OITEM-15.eaten',
  name: 'Hellheart eaten',
  explanation: 'In this Magic phase, any double is a miscast for the enemy.',
  says: '{model} eats the Hellheart',
  jinxes: () => EVERY_FACE,
  turnStarts: (unit) => endEffect(unit, hellheartEaten),
});

const hellheart: SpecialRule = special({
  id: 'FB-OITEM-15',
  name: 'Hellheart',
  explanation:
    'Once, as the enemy’s Magic phase starts, he may take a hit of Strength 3 so that any double miscasts in that phase. Two 6s cast the spell first.',
  needs: [hellheartEaten],
  enemyMagicStarts(unit, battle, ctx) {
    const model = unit.models.find((each) => has(each, hellheart))!;
    const name = nameIn(unit, model);
    const asking = { side: unit.side, rule: hellheart, prompt: `${name}: eat the Hellheart?` };
    const { id } = choose(ctx, asking, [
      { id: 'keep', label: 'Keep it for later', who: unit.id, worth: 3 },
      {
        id: 'use',
        label: 'Eat it',
        who: unit.id,
        worth: battle.round > 1 ? battle.magic.power : 0,
      },
    ]);
    if (id === 'keep') return;
    strip(unit, model, hellheart);
    addEffect(unit, hellheartEaten);
    ctx.note({ rule: hellheartEaten, who: unit, facts: { model: name } });
    hitModel(battle, ctx, unit, [unit, model], 1, hitOf(3, { weapon: 'the Hellheart' }));
  },
});

const sickle: SpecialRule = special({
  id: 'FB-OITEM-16',
  name: 'Grut’s Sickle',
  explanation:
    'Once a phase, after rolling to cast, he may wound a trooper of his unit for one more die. Nothing saves that wound.',
  says: '{who} carves a comrade for one more die',
  addsDice({ battle, ctx, wizard: { unit, model } }, isEnough) {
    const use = `${model.id}/${sickle.id}`;
    const victim = nextToFall(unit);
    if (!victim || battle.magic.tried.includes(use)) return 0;
    const prompt = `The roll is ${isEnough ? 'enough' : 'too low'}. Use Grut’s Sickle for one more die?`;
    const { id } = choose(ctx, { side: unit.side, rule: sickle, prompt }, [
      { id: 'keep', label: 'Leave the roll', who: unit.id, worth: 1 },
      { id: 'use', label: 'Wound a trooper', who: unit.id, worth: isEnough ? 0 : 2 },
    ]);
    if (id === 'keep') return 0;
    changeMagic(battle, { tried: [...battle.magic.tried, use] });
    ctx.note({ rule: sickle, who: { id: model.home, side: unit.side } });
    loseWounds(battle, ctx, unit, victim, 1, 'spell');
    return 1;
  },
});

function isExpendable(unit: Unit, wizard: Wizard): boolean {
  return unit.side === wizard.unit.side && is(unit, 'insignificant') && !isEngaged(unit);
}

/** The Gnoblars that he has to aim through. */
function inTheWay({ battle, wizard, target }: Casting): Unit[] {
  if (sees(battle, wizard.unit, target)) return [];
  const eye = baseOf(wizard.unit, wizard.model);
  const line = new Line(eye, nearestPoint(target.at, eye));
  return unitsOf(battle, wizard.unit.side).filter(
    (unit) => isExpendable(unit, wizard) && line.inRect(unit.at, 0),
  );
}

const bang: Spell = defineRule({
  id: 'FB-OITEM-18.spell',
  name: 'Bangstick',
  explanation:
    'A magic missile of 24" with a power of 3: D6 hits of Strength 4. It may be aimed through friendly Gnoblars who are not fighting, and they take as many dice of hits.',
  says: '{who} rolls for the hits of the Bangstick on {whom}',
  aim: 'missile',
  power: 3,
  range: () => 24,
  worth: () => 5,
  passesThrough: isExpendable,
  works(casting) {
    const { battle, ctx, wizard, target } = casting;
    const who = { id: wizard.model.home, side: wizard.unit.side };
    const hit = hitOf(4, { source: 'boundSpell', weapon: 'the Bangstick' });
    for (const unit of [target, ...inTheWay(casting)])
      hitUnit(battle, ctx, who, unit, ctx.dice.total(1, { rule: bang, who, whom: unit }), hit);
  },
});

const bangstick = special({
  id: 'FB-OITEM-18',
  name: bang.name,
  explanation: bang.explanation,
  needs: [bang],
  boundSpell: bang,
});

const DREAD = { name: 'Skullmantle', value: 1 };

const skullmantle = special({
  id: 'FB-OITEM-19',
  name: 'Skullmantle',
  explanation: 'Leadership tests that he or his unit cause are 1 harder.',
  swaysTest(test, bearer) {
    if (test.causes.includes(bearer)) test.modifiers = [...test.modifiers, DREAD];
  },
});

export const ARCANE_ITEMS: readonly Upgrade[] = [
  magicItem('arcane item', hellheart, 50),
  magicItem('arcane item', sickle, 35),
  magicItem('arcane item', cookbook, 25),
  magicItem('arcane item', bangstick, 25),
  magicItem('arcane item', skullmantle, 20),
];
