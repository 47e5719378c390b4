import { describe, expect, it } from 'vitest';
import { whyNotStand } from '../../src/table/footing.ts';
import { openingsOf, readLayout, whyNotLayout, writeLayout } from '../../src/kit/mine/layout.ts';
import { middleOf, MINE_SIZE, SIDE_NAMES, tilePiece, tilesIn } from '../../src/kit/mine/tiles.ts';

const USUAL = 'start@0,0 corridor@0,1 junction@0,2 crossroads@0,3';
const openings = (text) =>
  openingsOf(readLayout(text)).map(({ tile, side }) => `${tile.kind} ${SIDE_NAMES[side]}`);

describe('layouts as text', () => {
  it('reads each tile’s kind, column, row and quarter turns', () => {
    expect(readLayout('start@0,0 corner@-1,12:3')).toEqual([
      { kind: 'start', column: 0, row: 0, turns: 0 },
      { kind: 'corner', column: -1, row: 12, turns: 3 },
    ]);
  });

  it.each([
    'START@0,0 Corner@0,1:1',
    '  start @ 0 , 0 ;corner@0, 1 : 1\n',
    'start@0,0, corner@0,1:1',
  ])('reads %j as people type it', (text) => {
    expect(writeLayout(readLayout(text))).toBe('start@0,0 corner@0,1:1');
  });

  it.each([
    ['start', /"start" should be a tile, its column and row/],
    ['corner@0,1:4', /quarter turns/],
    ['corner@0.5,1', /column and row/],
    ['shaft@0,1', /no tile called "shaft".*cavern/],
  ])('says what is wrong with %j', (text, reason) => {
    expect(readLayout(text)).toMatch(reason);
  });
});

describe('layouts', () => {
  it('HORROR-1 the usual opening is legal, and open at the junction’s branch and three arms', () => {
    expect(whyNotLayout(readLayout(USUAL))).toBeUndefined();
    expect(openings(USUAL).sort()).toEqual([
      'crossroads east',
      'crossroads north',
      'crossroads west',
      'junction west',
    ]);
  });

  it('turns a tile clockwise', () => {
    expect(openings('corner@0,0:1').sort()).toEqual(['corner south', 'corner west']);
  });

  it.each([
    ['corridor@0,1', /start tile must be at 0,0/],
    ['start@1,0 corridor@1,1', /start tile must be at 0,0/],
    ['start@0,0', /defender needs a tile/],
    [`${USUAL} crossroads@0,4`, /2 crossroads tiles, and the set has 1/],
    [`${USUAL} cavern@0,3`, /cavern at 0,3 is on top/],
    ['start@0,0 corner@0,1 corner@1,1:1 cavern@1,0:2', /cavern at 1,0 is outside the mine/],
    ['start@0,0 corridor@0,2', /corridor at 0,2 does not join up/],
    ['start@0,0 cavern@0,1:2', /cavern at 0,1 does not join up/],
    [`${USUAL} cavern@1,2:1`, /cavern at 1,2 does not join up/],
  ])('HORROR-1 refuses "%s"', (text, reason) => {
    expect(whyNotLayout(readLayout(text))).toMatch(reason);
  });
});

describe('tiles', () => {
  it.each([
    ['start', 'north'],
    ['corridor', 'south north'],
    ['corner', 'east south'],
    ['junction', 'south west north'],
    ['crossroads', 'east south west north'],
    ['cavern', 'south'],
  ])('HORROR-1 a %s has passages to the %s, and they turn with it', (kind, exits) => {
    for (const turns of [0, 1, 2, 3]) {
      const tile = { kind, column: 2, row: -1, turns };
      const pieces = [tilePiece(tile)];
      const table = { width: MINE_SIZE, depth: MINE_SIZE, setting: 'mine', pieces };
      const mover = { table, radius: 0.9, height: 1, bases: [] };
      const { x, y } = middleOf(tile);
      const open = SIDE_NAMES.filter((_, side) => {
        const angle = ((side + turns) * Math.PI) / 2;
        const mouth = { x: x + 3.9 * Math.cos(angle), y: y + 3.9 * Math.sin(angle), z: 0 };
        return !whyNotStand(mover, mouth);
      });
      expect(open.join(' ')).toBe(exits);
      expect(tilesIn(pieces)).toEqual([tile]);
    }
  });
});
