import {
  addMarker,
  bearerOf,
  beat,
  choose,
  defineLeaving,
  defineMarker,
  defineRule,
  defineSpecialRule,
  endBattle,
  has,
  hasEffect,
  markersOf,
  winBy,
  type Battle,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  CAVERN,
  distance,
  exitsOf,
  NOBODY,
  PASSAGE,
  patchOf,
  SIDE_NAMES,
  SIDES,
  TILE,
  type Sketch,
  type Tile,
} from '../../kit/table.ts';
import { egg, eggOf, sellOrCrack, shareExperience } from './egg.ts';
import { openEdgesOf, pileAfter, tilesOf } from './mine.ts';

const door = defineMarker({
  id: 'HORROR-12.door',
  name: 'A way out',
  explanation: 'A warrior can leave the table by moving to touch it.',
  says: 'A door leads out of the mine',
  look: 'door',
  radius: 0.5,
});

export function openExit(battle: Battle, ctx: Referee, tile: Tile, side: number): void {
  const walls = [...SIDES.keys()].filter((wall) => !exitsOf(tile).includes(wall));
  const toWall = tile.kind === 'cavern' ? CAVERN : PASSAGE;
  // A crossroads has no blank side, so its door is partway along an arm.
  const along = walls.length > 0 ? 0 : CAVERN;
  const options = (walls.length > 0 ? walls : [...SIDES.keys()]).map((wall) => {
    const area = patchOf(tile, wall, toWall, toWall, along - door.radius, along + door.radius);
    const at = { x: area.x, y: area.y, z: 0 };
    return {
      id: SIDE_NAMES[wall]!,
      label: `In the ${SIDE_NAMES[wall]} wall`,
      shows: { at, areas: [] } satisfies Sketch,
      at,
      area,
      wall,
    };
  });
  const { at, area, wall } = choose(
    ctx,
    { side, rule: door, prompt: 'Where is the way out?' },
    options,
  );
  const { id } = addMarker(battle, door, at, { heading: SIDES[wall]! });
  battle.regions = [...battle.regions, { id, name: door.name, purpose: 'exit', side: null, area }];
  ctx.note({ rule: door, side });
}

export const leaving: SpecialRule = defineLeaving({
  id: 'HORROR-12',
  name: 'Leaving the mine',
  explanation: 'A warrior who touches a way out has left the table.',
  ruling:
    'The start tile’s outer edges are a way out too. He leaves only by a move that he is ordered to make, never while in a fight, and is no casualty for Rout tests. A warband with nobody left on the table and no egg has routed, and if that befalls both at once, or neither has anyone left who takes orders, it is a draw.',
  due: [
    {
      phase: 'Movement',
      text: 'Taking the egg out of the mine wins.',
      when: (battle: Battle) => battle.side !== NOBODY && eggOf(battle) !== undefined,
    },
  ],
  says: '{who} leaves the mine',
  needs: [door],
  order: 'Leave the mine',
  outlook: (who) =>
    hasEffect(who, egg)
      ? { text: 'Takes the egg out, and wins', danger: 0 }
      : { text: 'Leaves the battle for good', danger: 1 },
  isRuled: (who, battle) =>
    !markersOf(battle, door).some((each) => distance(each.at, who) < TILE / 4),
});

function takesOrders(warrior: Warrior): boolean {
  return warrior.place === 'table' && warrior.owner !== NOBODY && !has(warrior, 'uncontrolled');
}

export const winning: SpecialRule = defineSpecialRule({
  id: 'HORROR-13',
  name: 'Bringing the egg out',
  explanation:
    'Taking the egg off the table wins. A failed Rout test loses, and the winner then gets the egg if it has been found.',
  judges(battle, ctx) {
    const bearer = bearerOf(battle, eggOf(battle));
    if (bearer?.place === 'escaped') {
      const what = 'the Wyrm’s egg out of the mine';
      return winBy(battle, ctx, bearer.owner, winning, `brings ${what}`, `bring ${what}`);
    }
    const gone = [...battle.sides.keys()].filter(
      (side) => !battle.warriors.some(({ owner, place }) => owner === side && place === 'table'),
    );
    if (gone.length === 0 && battle.warriors.some(takesOrders)) return;
    ctx.note({ rule: deserted, ruled: true });
    if (gone.length > 1)
      endBattle(battle, ctx, [], deserted, 'Neither warband has anyone left in the mine.');
    else if (gone.length > 0)
      beat(
        battle,
        ctx,
        gone[0]!,
        deserted,
        'has nobody left in the mine',
        'have nobody left in the mine',
      );
    else endBattle(battle, ctx, [], deserted, 'Neither warband has anyone left who takes orders.');
  },
  battleEnds(winners, battle, ctx) {
    const found = eggOf(battle);
    for (const side of found ? winners : []) {
      if (bearerOf(battle, found)?.place === 'escaped') shareExperience(battle, ctx, side);
      sellOrCrack(battle, ctx, side);
    }
  },
  meter(side, battle) {
    if (battle.round === 0) return undefined;
    const found = eggOf(battle);
    const bearer = bearerOf(battle, found);
    const left = openEdgesOf(battle).length > 0 ? pileAfter(tilesOf(battle)).length : 0;
    const unfound =
      left > 0
        ? `Not found; ${left} ${left === 1 ? 'tile is' : 'tiles are'} left`
        : 'Not in this mine: fight it out';
    const note = bearer ? `${bearer.card.name} has it` : found ? 'It lies in the mine' : unfound;
    return { label: 'The egg', value: Number(bearer?.owner === side), of: 1, note };
  },
});

const deserted = defineRule({
  id: 'HORROR-12.deserted',
  name: 'Nobody left in the mine',
  says: 'The fight for the egg can go no further',
  explanation: leaving.explanation,
  ruling: leaving.ruling,
});
