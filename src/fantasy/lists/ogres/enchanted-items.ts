import { special, type SpecialRule } from '../../battle/special.ts';
import { has, strip } from '../../battle/units.ts';
import type { Unit } from '../../battle/battle.ts';
import { magicItem, toHit } from '../gear.ts';
import type { Upgrade } from '../list.ts';

function useUp(unit: Unit, item: SpecialRule): SpecialRule {
  strip(
    unit,
    unit.models.find((model) => has(model, item))!,
    item,
  );
  return item;
}

const scars = special({
  id: 'FB-OITEM-20',
  name: 'Daemon-Killer Scars',
  explanation: 'This Tyrant causes terror.',
  traits: ['terror'],
});

export const pelt = special({
  id: 'FB-OITEM-21',
  name: 'Greyback Pelt',
  explanation:
    'Difficult ground does not slow him or his Sabretusks, and enemies are at -1 to hit him in combat. The army may have no Yhetees.',
  strides: ['rocks', 'brokenFloor', 'pool', 'wood'],
  struck: (attack) => toHit(attack, 'Greyback Pelt', -1),
});

const brahmirStatue = special({
  id: 'FB-OITEM-22',
  name: 'Brahmir Statue',
  explanation:
    'Psychology tests that he or his unit cause are 3 harder for Chaos and Skaven. Neither army here is of those.',
  playedAtTable: true,
});

const jadeLion: SpecialRule = special({
  id: 'FB-OITEM-23',
  name: 'Jade Lion',
  explanation: 'He and his unit re-roll failed psychology tests, until they first flee.',
  swaysTest(test, bearer) {
    if (test.unit === bearer && ['panic', 'fear', 'stupidity'].includes(test.kind))
      test.rerollFailures = jadeLion;
  },
  startsFleeing: (unit) => void useUp(unit, jadeLion),
});

const rockEye = special({
  id: 'FB-OITEM-24',
  name: 'Rock Eye',
  explanation:
    'Each turn he learns the magic items and hidden models of one unit that he sees. On a screen, every card is open already.',
  playedAtTable: true,
});

const laurels: SpecialRule = special({
  id: 'FB-OITEM-25',
  name: 'Fistful of Laurels',
  explanation: 'Once a game, he and his unit re-roll a failed Break test.',
  ruling: 'It is used on the first that has no other re-roll.',
  swaysTest(test, bearer) {
    if (test.unit === bearer && test.kind === 'break')
      test.secondTry = () => useUp(bearer, laurels);
  },
});

export const ENCHANTED_ITEMS: readonly Upgrade[] = [
  magicItem('enchanted item', brahmirStatue, 35),
  magicItem('enchanted item', jadeLion, 30),
  magicItem('enchanted item', rockEye, 20),
  magicItem('enchanted item', laurels, 15),
];
export const SCARS = magicItem('enchanted item', scars, 35);
export const PELT = magicItem('enchanted item', pelt, 35);
