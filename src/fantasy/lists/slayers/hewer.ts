import { rowsAcross } from '../../battle/aiming.ts';
import type { Model, Unit } from '../../battle/battle.ts';
import { slay } from '../../battle/casualties.ts';
import { special } from '../../battle/special.ts';
import { addEffect, endEffect, hasEffect } from '../../battle/units.ts';
import { hitOf, hitUnit } from '../../battle/wounds.ts';

const FULL_CREW = 3;

function crewOf(unit: Unit): Model[] {
  return unit.models.filter(({ card }) => card.role !== 'machine');
}

const shortHanded = special({
  id: 'FB-HEWER-4.reloading',
  name: 'Reloading',
  explanation: 'With one crewman, the Hewer shoots only every other turn.',
  turnEnds(unit): void {
    if (!unit.turn.fired.includes(hewer.id)) endEffect(unit, shortHanded);
  },
});

export const warMachine = special({
  id: 'FB-HEWER-4',
  name: 'War machine',
  explanation:
    'It pivots freely but never charges or marches, and lost crew slow it. Shots hit the machine on 1 to 4 and the crew on 5 or 6. Blows fall only on the crew. The loss of the machine, or of all its crew, gives full victory points.',
  ruling: 'The crew of a wrecked machine keep together, and still never charge or march.',
  traits: ['warMachine', 'monster', 'abreast', 'neverMarches'],
  pace: (unit, inches) => (inches * crewOf(unit).length) / FULL_CREW,
  dies(_, unit, battle, ctx) {
    if (unit.place === 'table' && crewOf(unit).length === 0)
      slay(battle, ctx, unit, [...unit.models], warMachine);
  },
});

const hewing = special({
  id: 'FB-HEWER-3',
  name: 'A storm of axes',
  explanation:
    'A hit becomes D3 hits for each rank of the target, or from a flank for each file. Single models, skirmishers and fleeing troops take D3.',
  says: '{who} rolls for how many axes hit {whom}',
});

export const malakaisGun = special({
  id: 'FB-HEWER-2.gun',
  name: 'Malakai’s gun',
  explanation:
    'Range 24", Strength 4, armour piercing, three shots, +1 to hit at short range. He cannot both fire it and aim the Hewer.',
  missile: {
    range: 24,
    hit: hitOf(4, { piercing: 1, source: 'shooting' }),
    shots: 3,
    ignores: [],
    reacts: 'usually',
    pointBlank: 1,
    whyNot: (unit): string | undefined =>
      unit.turn.fired.includes(hewer.id) ? 'He has been aiming the Hewer.' : undefined,
  },
});

const AXES = hitOf(4, { weapon: 'the Goblin Hewer', piercing: 1, source: 'shooting' });

export const hewer = special({
  id: 'FB-HEWER-2',
  name: 'Goblin Hewer',
  explanation:
    'Range 48", Strength 4, -2 to saves. It cannot move and fire. It rolls once to hit, on Malakai’s skill unless he is dead or has fired his own gun.',
  says: 'The shots at {who} may find the crew',
  outcomes: { passed: '{successes|does|do}', failed: 'none' },
  drawsFire: 4,
  missile: {
    range: 48,
    hit: AXES,
    shots: 1,
    ignores: [],
    reacts: 'never',
    moveOrFire: true,
    whyNot: (unit) => (hasEffect(unit, shortHanded) ? 'Its one crewman is reloading.' : undefined),
    skill(unit) {
      const busy = ({ card }: Model): boolean =>
        card.rules.includes(malakaisGun.id) && unit.turn.fired.includes(malakaisGun.id);
      const free = crewOf(unit).filter((model) => !busy(model));
      return Math.max(0, ...free.map(({ card }) => card.profile.BS));
    },
    lands(volley, _, battle, ctx) {
      const { unit, target } = volley;
      let hits = 0;
      for (let row = rowsAcross(volley); row > 0; row--)
        hits += ctx.dice.d3({ rule: hewing, who: unit, whom: target });
      hitUnit(battle, ctx, unit, target, hits, AXES);
    },
    fired(unit) {
      if (crewOf(unit).length === 1) addEffect(unit, shortHanded);
    },
  },
});
