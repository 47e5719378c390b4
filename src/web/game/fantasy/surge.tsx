import { best } from '../../../engine/collections.ts';
import type { Choice, Option } from '../../../engine/decision.ts';
import { arcTo, facingOf } from '../../../fantasy/battle/footprint.ts';
import { findUnit, type Unit } from '../../../fantasy/planning/index.ts';
import { cornersOf, distance, type Rect } from '../../../table/geometry.ts';
import type { Sketch } from '../../../table/scene.ts';
import { Way } from '../../board/marks.tsx';
import { Actions, type Action } from '../../common/Actions.tsx';
import { line } from '../../map/pen.ts';
import { Ghost } from './marks.tsx';
import type { Bench, Tool } from './tool.ts';

const sketchOf = ({ shows }: Option): Sketch => shows as Sketch;
const endOf = (option: Option): Rect => sketchOf(option).areas[0]!;

/** The unit that a choice would send one way or another, if that is all that it is about. */
export function steeredBy({ battle, decision: { options } }: Bench<Choice>): Unit | undefined {
  const { who } = options[0]!;
  const steers = options.every((each) => each.who === who && each.shows && sketchOf(each).routes);
  return steers && who ? findUnit(battle, who) : undefined;
}

/** One way is on show at a time. The buttons swing it, and a press on the ground picks the nearest. */
export function surgeTool({ decision, draft, edit, give }: Bench<Choice>, unit: Unit): Tool {
  const arcOf = (option: Option): number => arcTo(unit.at, facingOf(endOf(option)));
  const ways = decision.options.toSorted((a, b) => arcOf(a) - arcOf(b));
  const shown = ways.find(({ id }) => id === draft.option) ?? decision.options[0]!;
  const swing = (label: string, key: string, by: number): Action => {
    const next = ways[ways.indexOf(shown) + by];
    const whyNot = next ? undefined : 'No wheel that way gets past anything.';
    return { label, key, whyNot, run: () => edit({ option: next!.id }) };
  };
  const actions = [
    {
      label: `Go: ${shown.label.toLowerCase()}`,
      key: '1',
      primary: true,
      run: () => give(shown.id),
    },
    swing('More left', 'z', -1),
    swing('More right', 'x', 1),
  ];
  return {
    hint: 'Press the ground to aim it, and then confirm below the map.',
    actions: [],
    palette: <Actions actions={actions} />,
    selected: [unit],
    view: [unit.at, ...ways.map(endOf)].flatMap((at) => cornersOf(at)),
    marks: ways.map((way) => (
      <g key={way.id} className={way === shown ? undefined : 'faint'}>
        <Way d={line(sketchOf(way).routes![0]!.path)} pace="walk" />
      </g>
    )),
    handles: <Ghost unit={unit} at={endOf(shown)} />,
    press({ at }) {
      edit({ option: best(ways, (way) => -distance(sketchOf(way).at, at))!.id });
      return true;
    },
  };
}
