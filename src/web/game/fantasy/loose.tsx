import type { ReactNode } from 'react';
import { best } from '../../../engine/collections.ts';
import { Refusal } from '../../../engine/decision.ts';
import type { Ways } from '../../../fantasy/battle/movement-loose.ts';
import type { MovePreview, Orders, Unit } from '../../../fantasy/planning/index.ts';
import {
  placingsOf,
  waysToBlock,
  waysWith,
  type Placing,
} from '../../../fantasy/planning/loose.ts';
import { cornersOf, distance, type Point } from '../../../table/geometry.ts';
import { Label, RangeMark, Ring, Way } from '../../board/marks.tsx';
import { Actions, type Action } from '../../common/Actions.tsx';
import type { Preview } from '../tool.ts';
import { colourOf } from '../../map/index.ts';
import { line, outline } from '../../map/pen.ts';
import { previewOf } from './move-preview.tsx';
import { inchesText, type Bench, type StageTool } from './tool.ts';

// Skirmishers, moved model by model.

/** A press this near to a model's centre picks him up, in inches. */
const ON_HIM = 0.55;

/** The buttons that a loose group has in place of wheels and turns. */
export function looseActions({ draft, edit }: Bench<Orders>, unit: Unit): Action[] {
  const placing = draft.inHand !== undefined;
  const first = unit.models[0]!.id;
  function block(label: string, key: string, by: number): Action {
    const files = (draft.files ?? unit.files) + by;
    const limit = files < 1 ? 'They are in single file already.' : 'They are in one line already.';
    return {
      label,
      key,
      whyNot: files < 1 || files > unit.models.length ? limit : undefined,
      run() {
        const steps = [{ type: 'scatter', ways: waysToBlock(unit, files) }] as const;
        edit({ files, steps, inHand: first, together: undefined });
      },
    };
  }
  return [
    {
      label: 'Model by model',
      key: 'i',
      pressed: placing,
      run: () =>
        edit({
          inHand: placing ? undefined : first,
          steps: undefined,
          files: undefined,
          together: undefined,
        }),
    },
    block('Wider', 'w', 1),
    block('Narrower', 's', -1),
  ];
}

interface BasesProps {
  readonly unit: Unit;
  readonly placings: readonly Placing[];
  readonly walk: number;
}

/** Each model where he is to go, and his way there. Any of them can be dragged. */
function Bases({ unit, placings, walk }: BasesProps): ReactNode {
  return placings.map(({ id, track, inches, amiss }) => (
    <g key={id} className={amiss ? 'phantom refused' : 'phantom'} color={colourOf(unit.side)}>
      {track.length > 1 && <Way d={line(track)} pace={inches > walk ? 'run' : 'walk'} />}
      <path
        className={
          track.length > 1 || amiss ? 'phantom-bases loose' : 'phantom-bases loose unmoved'
        }
        data-grip={id}
        d={outline(track.at(-1)!)}
      />
    </g>
  ));
}

export function modelByModel(
  bench: Bench<Orders>,
  unit: Unit,
  start: MovePreview,
): ReturnType<StageTool> {
  const { battle, draft, edit } = bench;
  const [step] = draft.steps ?? [];
  const ways = step?.type === 'scatter' ? step.ways : [];
  const placings = placingsOf(unit, ways);
  const held = placings.find(({ id }) => id === draft.inHand) ?? placings[0]!;
  const following = ({ id }: Placing): string =>
    placings[(placings.findIndex((each) => each.id === id) + 1) % placings.length]!.id;
  const bases = (shown: Ways): ReactNode => (
    <Bases unit={unit} placings={placingsOf(unit, shown)} walk={start.walkLeft} />
  );

  function sending(model: Placing, spot: Point): Preview {
    const title = 'Place this model';
    const next = waysWith(battle, unit, ways, model.id, spot);
    if (next instanceof Refusal) return { title, refusal: next.reason, marks: bases(ways) };
    const { track, inches } = placingsOf(unit, next).find(({ id }) => id === model.id)!;
    const marching = inches > start.walkLeft;
    return {
      title,
      marks: (
        <>
          {bases(next)}
          <Label at={track.at(-1)!} clear={0.5} text={inchesText(inches)} warning={marching} />
        </>
      ),
      commit: {
        label: 'Place',
        run: () => edit({ steps: [{ type: 'scatter', ways: next }], inHand: following(model) }),
      },
    };
  }

  function modelAt(spot: Point): Placing | undefined {
    const apart = ({ track }: Placing): number => distance(track.at(-1)!, spot);
    const nearest = best(placings, (each) => -apart(each))!;
    return apart(nearest) <= ON_HIM ? nearest : undefined;
  }

  const whole = ways.length > 0 ? previewOf(bench, unit, draft.steps!, { final: true }) : undefined;
  const actions: Action[] = [
    {
      label: whole?.commit?.label ?? 'Move',
      key: 'a',
      primary: true,
      whyNot: whole ? whole.refusal : 'Place a model first.',
      run: () => whole?.commit?.run(),
    },
    { label: 'Next model', key: 'x', run: () => edit({ inHand: following(held) }) },
    { label: 'Cancel', run: () => edit({ inHand: undefined, steps: undefined, files: undefined }) },
  ];
  return {
    hint: 'Press where the ringed model goes, or drag any model.',
    cardActions: looseActions(bench, unit),
    palette: (
      <>
        {whole?.refusal ? <p className="refusal">{whole.refusal}</p> : whole?.details}
        <Actions actions={actions} />
      </>
    ),
    marks: [start.walkLeft, start.left].map((radius, i) => (
      <RangeMark key={i} at={held.track[0]!} radius={radius} />
    )),
    handles: (
      <>
        {bases(ways)}
        <Ring at={held.track.at(-1)!} radius={0.4} className="selected" />
      </>
    ),
    cursor: { ...held.track.at(-1)!, z: 0 },
    view: cornersOf(unit.at, start.walkLeft + 1),
    grab({ at }, grip) {
      const model = placings.find(({ id }) => id === grip) ?? modelAt(at);
      return model && ((to) => sending(model, to));
    },
    press({ at }) {
      const model = modelAt(at);
      if (model && model.id !== held.id) {
        edit({ inHand: model.id });
        return true;
      }
      const { commit } = sending(held, at);
      commit?.run();
      return commit !== undefined;
    },
    preview({ at }) {
      const model = modelAt(at);
      return model && model.id !== held.id ? { title: 'Pick up this model' } : sending(held, at);
    },
  };
}
