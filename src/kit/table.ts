// `wyrdtable/kit/table`: geometry, and scenery of a scenario's own.
export {
  boxAt,
  inchesOutside,
  inchesTo,
  nearestIn,
  sketchOfEdge,
  touchesArea,
} from '../table/areas.ts';
export { baseAt, gapBetween, inContact, type Base } from '../table/contact.ts';
export type { PlanEditor } from '../table/editor.ts';
export { among, isOnTable, whyNotStand } from '../table/footing.ts';
export {
  acrossOf,
  between,
  centreOf,
  compass,
  direction,
  distance,
  EPSILON,
  isPlaced,
  length,
  marginTo,
  offset,
  pointOn,
  rectsMeet,
  rotated,
  type Area,
  type Disc,
  type Point,
  type Rect,
  type Spot,
} from '../table/geometry.ts';
export {
  isOutside,
  openingsOf,
  reachedFrom,
  readLayout,
  tileAt,
  whyNotLayout,
  writeLayout,
  type Opening,
} from './mine/layout.ts';
export { cutShort, legsOf, type Leg } from '../table/legs.ts';
export { Line } from '../table/line.ts';
export { measure, STAND_OFF, type MapZone, type Measure, type TableMap } from '../table/map.ts';
export { pieceOf, solidOf } from '../table/pieces.ts';
export { NOBODY, type Marker, type Region, type Sketch } from '../table/scene.ts';
export { layStreet } from '../table/scenery/index.ts';
export { roomNear } from '../table/spots.ts';
export { stride, wallOn } from '../table/stride.ts';
export {
  EDGES,
  inchesFrom,
  stripAlong,
  withPieces,
  type Edge,
  type Piece,
  type Solid,
  type Table,
} from '../table/terrain.ts';
export {
  beside,
  CAVERN,
  cellAt,
  exitsOf,
  FACE,
  isSameCell,
  middleOf,
  MINE_SIZE,
  opposite,
  outerEdgesOf,
  PASSAGE,
  patchOf,
  SIDE_NAMES,
  SIDES,
  squareOf,
  TILE,
  TILE_KINDS,
  TILE_SET,
  tilePiece,
  tilesIn,
  type Cell,
  type Tile,
  type TileKind,
} from './mine/tiles.ts';
