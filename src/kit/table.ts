// `wyrdtable/kit/table`: geometry, and scenery of a scenario's own.
export { boxAt } from '../table/areas.ts';
export { distance, pointOn } from '../table/geometry.ts';
export { EDGES, type Edge } from '../table/terrain.ts';
