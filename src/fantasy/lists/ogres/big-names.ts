import { modelWithin } from '../../battle/bases.ts';
import { is, special, traitOf, type SpecialRule, type With } from '../../battle/special.ts';
import { stupidity } from '../../battle/stupidity.ts';
import { hamper } from '../../battle/targets.ts';
import { has, strip } from '../../battle/units.ts';
import { addReroll } from '../../battle/wounds.ts';
import { upgrade, type Upgrade } from '../list.ts';

const kineater: SpecialRule = special({
  id: 'FB-NAME-1',
  name: 'Kineater',
  explanation: 'Friendly units within 6" of this Tyrant re-roll failed Panic tests.',
  swaysTest(test, bearer) {
    if (test.kind !== 'panic' || test.unit.side !== bearer.side) return;
    if (modelWithin(bearer, (model) => has(model, kineater), test.unit.at, 6))
      test.rerollFailures = kineater;
  },
});

const mountaineater = special({
  id: 'FB-NAME-2',
  name: 'Mountaineater',
  explanation: 'No roll under 3 wounds him. Wounds that need no roll still do.',
  woundedOn: 3,
});

const longstrider = special({
  id: 'FB-NAME-3',
  name: 'Longstrider',
  explanation: '+1 Movement. In a unit he keeps to its pace.',
  boost: { M: 1 },
});

export const giantbreaker = special({
  id: 'FB-NAME-4',
  name: 'Giantbreaker',
  explanation:
    '+1 Strength. He refuses no challenge, and his unit never flees from a charge. The army needs a Slavegiant.',
  boost: { S: 1 },
  traits: ['neverRefuses', 'neverFlees'],
});

const cheated: With<'wields'> = special({
  id: 'FB-NAME-5.used',
  name: 'Deathcheater',
  explanation: 'For this round, the model re-rolls each roll that wounds.',
  says: 'The Deathcheater has {victim} re-roll each roll that wounds',
  wields: (attack) => addReroll(attack, 'wound', { rerollSuccesses: cheated }),
});

const deathcheater: SpecialRule = special({
  id: 'FB-NAME-5',
  name: 'Deathcheater',
  explanation:
    'Once a game, for a round, one enemy that he touches re-rolls each roll that wounds.',
  ruling: 'He picks the enemy before any blows.',
  needs: [cheated],
  facesOff(fighter, fight) {
    if (hamper(fight, fighter, cheated, true)) strip(fighter.unit, fighter.model, deathcheater);
  },
});

const beastkiller = special({
  id: 'FB-NAME-6',
  name: 'Beastkiller',
  explanation:
    'He is immune to psychology. Unless he has a magic weapon, each wound of his on a large target counts as two.',
  ruling: 'Only wounds in combat are doubled.',
  traits: ['immune'],
  strikes(attack, target, by) {
    if (is(target.unit, 'large') && !traitOf(by.model.card.rules, 'magicWeapon')) attack.damage = 2;
  },
});

const wallcrusher = special({
  id: 'FB-NAME-7',
  name: 'Wallcrusher',
  explanation:
    'He makes one more hit in a Bull Charge, and a defended obstacle does not hinder him.',
  traits: ['crushesWalls'],
  crashes: (attack) => void attack.attacks++,
});

const mawseeker = special({
  id: 'FB-NAME-8',
  name: 'Mawseeker',
  explanation: '+1 Toughness, but he is stupid.',
  boost: { T: 1 },
});

function bigName(rule: SpecialRule, cost: number, rest?: Partial<Upgrade>): Upgrade {
  return upgrade(rule, cost, { groups: ['big name', 'items'], ...rest });
}

export const BIG_NAMES: readonly Upgrade[] = [
  bigName(mountaineater, 25),
  bigName(longstrider, 25),
  bigName(giantbreaker, 25),
  bigName(deathcheater, 20),
  bigName(wallcrusher, 15),
  bigName(mawseeker, 10, { brings: [stupidity] }),
];
export const KINEATER = bigName(kineater, 35);
export const BEASTKILLER = bigName(beastkiller, 15);
