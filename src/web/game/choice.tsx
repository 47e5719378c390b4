import type { ReactNode } from 'react';
import type { Choice, Option } from '../../engine/decision.ts';
import { inchesOutside } from '../../table/areas.ts';
import { cornersOf, distance, type Point } from '../../table/geometry.ts';
import type { Sketch, TableScene } from '../../table/scene.ts';
import { Halo, Label, Ring, Way, ZoneMark } from '../board/marks.tsx';
import { Actions } from '../common/Actions.tsx';
import { line } from '../map/pen.ts';
import type { Actor, Advice, Preview, Tool } from './tool.ts';

/** How near to an option's place counts as pointing at it, in inches. */
const NEAR = 4;

/** Buttons with more letters than this between them go under the map, as the bar has no room. */
const ROOM = 40;

function belowTheMap<A>(tool: Tool<A>): Tool<A> {
  const { actions, hint = 'Choose below the map.' } = tool;
  const palette = (
    <div className={tool.labels ? 'numbered' : undefined}>
      <Actions actions={actions} />
    </div>
  );
  return { ...tool, hint, actions: [], palette };
}

export function withRoom<A>(tool: Tool<A>): Tool<A> {
  return tool.actions.map(({ label }) => label).join('').length > ROOM ? belowTheMap(tool) : tool;
}

function sketchOf({ shows }: Option): Sketch | undefined {
  return shows as Sketch | undefined;
}

function drawn({ areas }: Sketch): ReactNode {
  return <ZoneMark areas={areas} margin={0} forbidden={[]} />;
}

function routesOf({ routes = [] }: Sketch): ReactNode {
  return routes.map(({ by, path }, i) => (
    <Way key={i} d={line(path)} pace={by === 'foe' ? 'charge' : 'walk'} />
  ));
}

export function choiceAdvice({ options }: Choice, scene: TableScene, id: string): Advice {
  const option = options.find((each) => each.id === id)!;
  const sketch = sketchOf(option);
  const about = option.who && <Halo scene={scene} id={option.who} className="threat" />;
  return {
    title: option.label,
    marks: (
      <>
        {about}
        {sketch && drawn(sketch)}
      </>
    ),
  };
}

/** `actors` are those that an option may be about. */
export function choiceTool<A extends Actor>(
  { options }: Choice,
  actors: readonly A[],
  give: (id: string) => void,
): Tool<A> {
  const sketched = options.flatMap((option, i) => {
    const sketch = sketchOf(option);
    return sketch ? [{ option, sketch, key: String(i + 1) }] : [];
  });
  const previewOf = ({ id, label }: Option): Preview => ({
    title: label,
    commit: { label: 'Do so', run: () => give(id) },
  });
  const apart = ({ at, areas }: Sketch, p: Point): number =>
    distance(at, p) / 100 +
    Math.max(0, Math.min(distance(at, p), ...areas.map((area) => inchesOutside(area, p))));
  const [first, ...others] = options;
  const isAdvised = others.every(({ worth = 0 }) => worth < (first!.worth ?? 0));
  const firstIsUsual = isAdvised || (options.length === 2 && sketched.length === 0);
  const places = sketched.filter(({ option }) => !option.who);
  const targets = actors.filter(({ id }) => options.some(({ who }) => who === id));
  return (sketched.length > 0 ? belowTheMap<A> : withRoom<A>)({
    hint: sketched.length > 0 ? 'Choose a button, or its number on the map.' : undefined,
    actions: options.map(({ id, label, resigns }, i) => ({
      label,
      // A slip of the finger must not give up the game.
      key: i < 9 && !resigns ? String(i + 1) : undefined,
      primary: i === 0 && firstIsUsual,
      run: () => give(id),
    })),
    targets,
    about: targets.find(({ id }) => id === options[0]!.who),
    view:
      sketched.length > 0
        ? sketched.flatMap(({ sketch }) => [
            sketch.at,
            ...sketch.areas.flatMap((area) => cornersOf(area)),
            ...(sketch.routes ?? []).flatMap(({ path }) => path),
          ])
        : undefined,
    annexes: sketched.flatMap(({ sketch }) => sketch.areas),
    marks: sketched.map(({ sketch, key }) => (
      <g key={key}>
        {routesOf(sketch)}
        <Ring at={sketch.at} radius={0.3} className="waypoint" />
      </g>
    )),
    labels:
      sketched.length > 0 &&
      sketched.map(({ sketch, key }) => <Label key={key} at={sketch.at} clear={0.5} text={key} />),
    preview({ model, at }) {
      const about = model ? options.filter(({ who }) => who === model.id) : [];
      // A press on a model answers only if just one option is about it.
      if (about.length > 0) return about.length === 1 ? previewOf(about[0]!) : undefined;
      const [nearest] = places.toSorted((a, b) => apart(a.sketch, at) - apart(b.sketch, at));
      if (!nearest || apart(nearest.sketch, at) > NEAR) return undefined;
      return { ...previewOf(nearest.option), marks: drawn(nearest.sketch) };
    },
  });
}
