import {
  armourOf,
  nextOfAll,
  slay,
  special,
  type Battle,
  type Model,
  type Referee,
  type SpecialRule,
  type Unit,
} from '../../kit/regiments.ts';
import { chanceOf2D6AtMost } from '../../kit/warriors.ts';

function neededToCross({ card }: Unit): number {
  return card.profile.I + armourOf(card);
}

/** The models that so many Wounds come to, rounded up. */
function lostTo(unit: Unit, wounds: number): Model[] {
  const first = nextOfAll(unit);
  const lost = [first];
  let left = wounds - first.wounds;
  for (let i = unit.models.length - 1; i >= 0 && left > 0; i--) {
    const model = unit.models[i]!;
    if (model === first) continue;
    lost.push(model);
    left -= model.wounds;
  }
  return lost;
}

const FACES = [1, 2, 3, 4, 5, 6];

export const falling = special({
  id: 'DEPTHS-5',
  name: 'Into the depths',
  explanation: 'A unit that fails loses D6 Wounds of its troops, rounded up to whole models.',
  ruling:
    'The rank and file go first, and a wounded model before the rest. There are no saves and no Panic test, and the survivors finish their move.',
  says: '{who|rolls|roll} for the Wounds lost to the chasm, which come to {count|model|models}',
});

function crossChasm(battle: Battle, ctx: Referee, unit: Unit, chasm: string): void {
  const test = { rule: crossing, who: unit, outcomes: ['crossed', 'fell'] as const };
  const save = armourOf(unit.card);
  const reasons = [
    {
      text: `Initiative ${unit.card.profile.I}, plus ${save} for ${save > 6 ? 'no armour' : 'the armour save'}`,
    },
  ];
  if (ctx.dice.atMost(neededToCross(unit), { ...test, reasons, facts: { chasm } }, 2)) return;
  const dice = ctx.dice.faces(1, { rule: falling, who: unit });
  const lost = lostTo(unit, dice[0]!);
  const ruled = unit.models.length > lost.length && lost[0]!.wounds < lost[0]!.card.profile.W;
  ctx.note({ rule: falling, who: unit, ruled, facts: { dice, count: lost.length } });
  slay(battle, ctx, unit, lost, crossing);
}

export const crossing: SpecialRule = special({
  id: 'DEPTHS-4',
  name: 'Chasm of Doom',
  explanation:
    'A unit may cross a chasm anywhere, by rolling its Initiative plus its armour save (7 for none) or less on 2D6.',
  ruling:
    'It tests on its rank and file’s values as it steps on to the planks, in any kind of move, and may halt on them. Ironfists are not armour, and a machine uses its crew’s lowest Initiative.',
  due: [
    { phase: 'Movement', text: 'A unit that steps on to a chasm tests, in its surge too.' },
    { phase: 'Combat', text: 'Flight and pursuit test at chasms too.' },
  ],
  says: '{who|tries|try} to cross a chasm',
  outcomes: { crossed: 'safely over', fell: 'the planks give way' },
  enters(unit, feature, battle, ctx): void {
    if (feature.kind === 'chasm') crossChasm(battle, ctx, unit, feature.id);
  },
  risk(unit, { id, kind }) {
    if (kind !== 'chasm') return undefined;
    const target = neededToCross(unit);
    const likelyLoss = FACES.reduce((total, face) => total + lostTo(unit, face).length, 0) / 6;
    return {
      rule: crossing.id,
      feature: id,
      target,
      chance: chanceOf2D6AtMost(target),
      likelyLoss,
      fatal: lostTo(unit, 1).length === unit.models.length,
    };
  },
});
