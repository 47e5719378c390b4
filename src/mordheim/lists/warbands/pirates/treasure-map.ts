import { definePart } from '../../../../engine/rule.ts';
import { characteristicTest } from '../../../../warhammer/tests.ts';
import type { Item } from '../../../battle/equipment.ts';
import type { Expedition } from '../../../downtime.ts';
import { item } from '../../define.ts';

function digUp(crew: Expedition, dice: number, times: number): void {
  crew.findGold(times * crew.dice.total(dice, crew.about(counting)));
}

/** In the order of the die. */
const FINDS: readonly ((crew: Expedition) => void)[] = [
  (crew) => digUp(crew, 1, 5),
  (crew) => {
    crew.findWyrdstone(1);
    digUp(crew, 2, 10);
  },
  (crew) => {
    crew.findItem('bugmans-ale');
    digUp(crew, 2, 10);
  },
  (crew) => {
    crew.buyRareItem(treasureMap);
    digUp(crew, 2, 10);
  },
  (crew) => {
    if (characteristicTest(crew.dice, crew.member.profile.I, crew.about(trap)))
      crew.findItem('lucky-charm');
    else crew.missGames(1);
    digUp(crew, 3, 10);
  },
  (crew) => {
    crew.findWyrdstone(2 + crew.dice.d3(crew.about(counting)));
    crew.findItem('mordheim-map');
  },
];

export const treasureMap: Item = item(
  'treasure-map',
  'Treasure map',
  75,
  'It is followed once, instead of exploring. On a D6: 1, D6 × 5 gold crowns. 2-4, 2D6 × 10, and in turn a shard, Bugman’s ale, or one rare item to buy with no roll. 5, 3D6 × 10, and a Hero tests Initiative to gain a lucky charm or else miss a game. 6, D3+2 shards and a Mordheim map.',
  {
    ruling:
      'The test falls to whoever has the map, or to the Captain if it is in the stash. The fine clothes that come with a 4 are no help to the press gang.',
    says: '{who} follows the treasure map',
    between: {
      expedition: (crew) => FINDS[crew.dice.total(1, crew.about(treasureMap)) - 1]!(crew),
    },
  },
);

const counting = definePart(treasureMap, 'count', '{who} counts the treasure');
const trap = definePart(treasureMap, 'trap', '{who} tests Initiative to get past the traps');
