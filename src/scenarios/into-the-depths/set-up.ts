import type { Random } from '../../kit/index.ts';
import {
  addFeature,
  defineStep,
  deployOne,
  facingAfter,
  lookSnorri,
  pointAt,
  rect,
  scatterFeatures,
  special,
  surge,
  waitingOf,
  type Battle,
  type FeatureKind,
  type Zone,
} from '../../kit/regiments.ts';
import { measure, STAND_OFF, type TableMap } from '../../kit/table.ts';

export const SIZE = 48;
export const WAY_OUT = { x: 0, y: SIZE, radius: 6 };
const STRIP = 6;
const LANE = 8;
const SOUTH_WEST = { x: -Math.SQRT1_2, y: Math.SQRT1_2 };
const ROAD = rect(SIZE / 2, SIZE / 2, SOUTH_WEST.x, SOUTH_WEST.y, SIZE, LANE);

export function seatOf({ sides }: Battle, list: 'slayers' | 'ogres'): number {
  return sides.findIndex((side) => side.list === list);
}

export const underway = special({
  id: 'DEPTHS-1',
  name: 'The Underway',
  explanation:
    'A 48" square of ruined tunnel, with several chasms. Rocks, broken floor and pools are difficult ground; fallen columns are obstacles and hard cover.',
  ruling: 'One chasm always lies between the Ogres and their way out.',
  says: 'The Slayers come upon Ogres in the Underway',
});

export const deploying = special({
  id: 'DEPTHS-2',
  name: 'Caught on the march',
  explanation:
    'The Ogres deploy in a lane 8" wide from the north-east corner to the centre, and the Slayers within 6" of the south and west edges.',
  ruling:
    'The Ogres deploy first, facing south-west. Units that do not fit come on at the north-east corner in turn 1.',
  arrives: () => true,
  gates(unit, battle) {
    const ogres = unit.side === seatOf(battle, 'ogres');
    const [x, y, inwards] = ogres ? [SIZE, 0, 1] : [0, SIZE, -1];
    const facing = { x: inwards * SOUTH_WEST.x, y: inwards * SOUTH_WEST.y };
    return [
      { from: { x, y }, to: { x: x - inwards * STRIP, y }, facing },
      { from: { x, y }, to: { x, y: y + inwards * STRIP }, facing },
    ];
  },
});

export const surging = special({
  id: 'DEPTHS-3',
  name: '“Look Snorri, Trolls!”',
  explanation:
    'After deployment each Slayer unit and character goes 2D6" straight ahead, wheeling once only to avoid something. The Slayers take the first of six turns.',
  ruling:
    'The Hewer stays put. Rough ground does not slow a surge, but counts as being in the way. The player picks the wheel’s angle, and at a chasm chooses between stopping and testing to cross.',
  says: '{who|rolls|roll} for how far to surge',
  replaces: lookSnorri.id,
  afterDeployment(side, battle, ctx): void {
    if (side === seatOf(battle, 'slayers')) surge(side, battle, ctx, surging);
  },
});

/** `side` is the Slayers' seat. */
export function zonesFor(side: number): Zone[] {
  const half = SIZE / 2;
  const lane = rect(
    1.5 * half,
    half / 2,
    SOUTH_WEST.x,
    SOUTH_WEST.y,
    half * Math.SQRT1_2,
    LANE / 2,
  );
  const south = rect(half, SIZE - STRIP / 2, 0, -1, STRIP / 2, half);
  const west = rect(STRIP / 2, half, 1, 0, STRIP / 2, half);
  return [
    {
      id: 'column',
      name: 'Ogre column',
      side: 1 - side,
      at: lane,
      facing: SOUTH_WEST,
      fixed: true,
    },
    { id: 'south', name: 'Slayers', side, at: south, facing: { x: 0, y: -1 }, fixed: false },
    { id: 'west', name: 'Slayers', side, at: west, facing: { x: 1, y: 0 }, fixed: false },
  ];
}

/** It lies across the line of march, between the head of the column and the Slayers. */
function greatChasm(battle: Battle, random: Random): void {
  const { x, y } = pointAt(ROAD, random.between(5, 10), random.between(-2, 2));
  const lie = facingAfter(ROAD, Math.PI / 2 + random.between(-0.3, 0.3));
  addFeature(battle, 'chasm', rect(x, y, lie.x, lie.y, random.between(4.5, 6.5), 0.8));
}

const CHASMS: readonly FeatureKind[] = ['chasm', 'chasm', 'chasm'];
const RUINS: readonly FeatureKind[] = [
  ...(['column', 'column', 'column'] as const),
  ...(['rocks', 'rocks', 'brokenFloor', 'brokenFloor', 'pool', 'pool'] as const),
];

function deploymentMap(battle: Battle): Partial<TableMap> {
  const zones = zonesFor(seatOf(battle, 'slayers'));
  const lane = zones[0]!.at;
  const [ahead, beside] = [lane.halfLength + STAND_OFF, 2 * STAND_OFF];
  return {
    zones: [
      ...zones.map(({ at, side }, i) => ({ area: at, side, label: ['Ogres', 'Slayers'][i] })),
      { area: WAY_OUT, purpose: 'exit' },
    ],
    measures: [
      { from: pointAt(lane, ahead, -LANE / 2), to: pointAt(lane, ahead, LANE / 2) },
      measure(SIZE - beside, SIZE - STRIP, SIZE - beside, SIZE),
      measure(0, beside, STRIP, beside),
      measure(-STAND_OFF, SIZE - WAY_OUT.radius, -STAND_OFF, SIZE),
    ],
    labels: [{ x: WAY_OUT.radius / 2, y: SIZE - WAY_OUT.radius / 2.5, text: 'Out' }],
  };
}

export const layTable = defineStep({
  title: 'Lay out the Underway',
  rules: [underway],
  play(battle, ctx) {
    battle.zones = zonesFor(seatOf(battle, 'slayers'));
    battle.firstSide = seatOf(battle, 'slayers');
    greatChasm(battle, ctx.scenery);
    const zones = battle.zones.map(({ at }) => at);
    // The lesser chasms lie off the line of march, or they would wall the column in.
    scatterFeatures(battle, ctx.scenery, CHASMS, [...zones, ROAD]);
    scatterFeatures(battle, ctx.scenery, RUINS, zones);
    ctx.note({ rule: underway });
    return true;
  },
});

export const deployNext = defineStep({
  title: 'Deploy',
  rules: [deploying],
  map: deploymentMap,
  play(battle, ctx) {
    const order = [seatOf(battle, 'ogres'), seatOf(battle, 'slayers')];
    const units = [false, true]
      .flatMap((scouts) => order.map((side) => waitingOf(battle, side, scouts)))
      .find((waiting) => waiting.length > 0);
    if (units) deployOne(battle, ctx, units, deploying, deploying);
    return !units;
  },
});
