import {
  awardOf,
  defineScenario,
  holderOf,
  isUnderStrength,
  shareOf,
  special,
  STANDARD_SCORING,
  type Award,
  type Battle,
} from '../../kit/regiments.ts';
import { crossing, falling } from './chasms.ts';
import {
  deploying,
  deployNext,
  layTable,
  seatOf,
  SIZE,
  surging,
  underway,
  WAY_OUT,
} from './set-up.ts';

export const escaping = special({
  id: 'DEPTHS-6',
  name: 'The way out',
  explanation:
    'Ogre units may leave the table within 6" of the south-west corner, and each that does costs the Slayers victory points.',
  ruling:
    'The printed scoring table is lost, and ours stands in for it: the rulebook’s points without table quarters, less the cost of each unit that leaves (half if it is under half strength). A unit leaves when its front reaches an edge and its whole width would pass within the 6", even in a pursuit; the Gorger never does. A lead of 15% of the army size wins.',
  due: [
    {
      phase: 'Movement',
      text: 'Ogre units may leave by the south-west corner.',
      when: (battle: Battle) => battle.side === seatOf(battle, 'ogres'),
    },
  ],
  says: '{who|escapes|escape} down the Underway',
  exit: (side, battle) => (side === seatOf(battle, 'ogres') ? WAY_OUT : undefined),
  awards: (side, battle): Award[] =>
    battle.units.flatMap((unit) => {
      if (unit.side === side || holderOf(battle, unit).place !== 'exited') return [];
      const percent = battle.scoring['escaped']! / (isUnderStrength(battle, unit) ? 2 : 1);
      return awardOf(escaping, `${unit.name} escaped`, -shareOf(unit.cost, percent));
    }),
});

const campaigning = special({
  id: 'DEPTHS-7',
  name: 'The Slayer campaign',
  explanation: 'The Slayers’ victory points are added to a running total for the campaign.',
  campaigner: (battle) => seatOf(battle, 'slayers'),
});

const PREAMBLES = {
  none: 'The draw changes nothing in the larger battle.',
  dwarfs: 'One Ogre unit will not reach the larger battle until turn 2.',
  ogres: 'One Ogre unit may reach the larger battle by Underground Advance.',
} as const;

const preamble = special({
  id: 'DEPTHS-8',
  name: 'Part of a larger game',
  explanation:
    'In a battle that follows, a Dwarf win holds back an Ogre unit worth a tenth of its army until turn 2. An Ogre win lets one of their units use Underground Advance.',
  ruling: 'The Ogre player picks the unit. A draw changes nothing.',
  sequel(battle) {
    const [winner] = battle.result!.winners;
    const won = winner === seatOf(battle, 'ogres') ? 'ogres' : 'dwarfs';
    const key = winner === undefined ? 'none' : won;
    return { scenario: 'pitched-battle', options: { preamble: key }, summary: PREAMBLES[key] };
  },
});

const { destroyed, halved, general, standard, glorious, margin } = STANDARD_SCORING;

export const intoTheDepths = defineScenario({
  id: 'into-the-depths',
  title: 'Into the Depths',
  credit: 'Scenario 4 of a campaign for the Slayers of Karak Kadrin',
  briefing:
    'Sent to clear a stretch of the ruined Underway, a band of Slayers walks into a column of Ogres taking a short cut to their next battle. The Ogres want to get through to the far corner. Between the two lie chasms, bridged by rotten planks.',
  howToWin:
    'Both sides score for what they destroy, and every Ogre unit that leaves by the south-west corner takes its cost off the Slayers’ total. A lead of 15% of the army size after six turns wins. The printed scoring table is lost, so these values are ours.',
  defaultForces: ['slayers', 'ogres'],
  table: { width: SIZE, depth: SIZE, setting: 'dungeon' },
  rules: [underway, deploying, surging, crossing, falling, escaping, campaigning, preamble],
  scoring: { destroyed, halved, escaped: 100, general, standard, glorious, margin },
  aboutScoring:
    'Ours, since the printed table is lost. "destroyed", "halved" and "escaped" are per cent of a unit’s cost, and "margin" is the winning lead in per cent of the army size; the rest are points each.',
  setUp: [layTable, deployNext],
  whyNot: (_, [first, second]) =>
    first!.list === second!.list
      ? 'Into the Depths is fought between Slayers and Ogres.'
      : undefined,
});
