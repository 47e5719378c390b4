// A scenario's picture is a moment of a short game of it. The build makes those of the built-in ones.
import type { Look } from '../../engine/look.ts';
import type { Scenario } from '../../engine/scenario.ts';
import { catalogue } from '../../session/catalogue.ts';
import { Session, withScenarios } from '../../session/index.ts';
import { boxAt, inchesOutside } from '../../table/areas.ts';
import { pointOn, type Disc, type Point, type Rect } from '../../table/geometry.ts';
import type { Backdrop, Marker, TableScene } from '../../table/scene.ts';
import { lookOf } from '../map/looks.ts';

type Model = Disc & { readonly side: number };

/** Plain data, so that the title screen needs no rules to draw it. */
export interface Cover extends Pick<Scenario, 'id' | 'title' | 'briefing' | 'seats'> {
  readonly picture?: Moment;
}

export interface Moment extends Backdrop, Pick<TableScene, 'pieces' | 'features' | 'regions'> {
  readonly models: readonly Model[];
  readonly markers: readonly { marker: Marker; look: Look; art: string | undefined }[];
}

const ROUNDS = 4;
/** Inches across a picture of warriors, and of regiments. It is two thirds as deep. */
const ACROSS = { warriors: 19.5, regiments: 30 };

function modelsOf({ figures, regiments, formations }: TableScene): Model[] {
  return [
    ...Object.values(figures).flatMap(({ at, radius, side }) =>
      at ? { ...at, radius, side } : [],
    ),
    ...Object.values(regiments).flatMap(({ id, at, side }) =>
      (at ? (formations[id]?.models ?? []) : []).map(({ along, across, width }) => ({
        ...pointOn(at!, along, across),
        radius: width / 2.6,
        side,
      })),
    ),
  ];
}

/** Views of a scene, each worth more for showing some of every side, and the scenario's own things. */
function viewsOf(scene: TableScene): { scene: TableScene; view: Rect; worth: number }[] {
  const { view: table } = scene.game.backdrop;
  const half = ACROSS[Object.keys(scene.regiments).length > 0 ? 'regiments' : 'warriors'] / 2;
  const groups: Point[][] = [];
  const things = Object.values(scene.markers).flatMap(({ at, bearer }) => (bearer ? [] : at));
  for (const model of modelsOf(scene)) (groups[model.side + 1] ??= []).push(model);
  const keepIn = (at: number, middle: number, slack: number): number =>
    middle + Math.max(-Math.max(0, slack), Math.min(Math.max(0, slack), at - middle));
  const spots = [...groups.flat(), ...things];
  return [table, ...spots].map((spot) => {
    const near = spots.filter((each) => inchesOutside({ ...spot, radius: half }, each) < 0);
    const mean = (axis: 'x' | 'y'): number =>
      near.reduce((sum, each) => sum + each[axis], spot[axis]) / (near.length + 1);
    const x = keepIn(mean('x'), table.x, table.halfLength - half);
    const view = boxAt(
      { x, y: keepIn(mean('y'), table.y, table.halfWidth - half / 1.5) },
      half,
      half / 1.5,
    );
    const seen = (group: readonly Point[]): number =>
      Math.sqrt(group.filter((each) => inchesOutside(view, each) < -2).length);
    return {
      scene,
      view,
      worth: groups.reduce((sum, group) => sum + seen(group), 4 * seen(things)),
    };
  });
}

function momentOf(scenario: Scenario): Moment {
  const {
    id,
    defaultForces: forces,
    seats: { min, max },
  } = scenario;
  const length = Math.min(max, Math.max(min, forces.length));
  const seats = Array.from({ length }, (_, i) => ({
    force: forces[i % forces.length]!,
    player: 'quick',
  }));
  // A seed of its own gives each scenario different scenery.
  const seed = [...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const session = Session.start(
    { scenario: id, seed, seats },
    withScenarios(catalogue, [scenario]),
  );
  const views = [];
  for (let round = 1; round <= ROUNDS; round++) {
    while (session.decision && session.state.round < round) session.playBot();
    views.push(...viewsOf(session.scene));
  }
  const { scene, view } = views.reduce((best, each) => (each.worth > best.worth ? each : best));
  const shows = (thing: Disc): boolean => inchesOutside(view, thing) < thing.radius;
  return {
    ...scene.game.backdrop,
    view,
    pieces: Object.fromEntries(Object.entries(scene.pieces).filter(([, piece]) => shows(piece))),
    features: scene.features,
    regions: scene.regions,
    models: modelsOf(scene).filter(shows),
    markers: Object.values(scene.markers)
      .filter(({ at, radius, bearer }) => !bearer && shows({ ...at, radius }))
      .map((marker) => ({
        marker,
        look: lookOf(marker),
        art: lookOf(marker).art?.(marker.radius),
      })),
  };
}

export function coverOf(scenario: Scenario): Cover {
  const { id, title, briefing, seats } = scenario;
  try {
    return { id, title, briefing, seats, picture: momentOf(scenario) };
  } catch {
    // It can still be picked, and its own page says why it will not start.
    return { id, title, briefing, seats };
  }
}
