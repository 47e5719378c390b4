import { Refusal } from '../../../engine/decision.ts';
import {
  facingAfter,
  gaitOf,
  isLooseGroup,
  previewMove,
  stepsToAdvance,
} from '../../../fantasy/planning/index.ts';
import type { Manoeuvre, MovePreview, Orders, Unit } from '../../../fantasy/planning/index.ts';
import type { Action } from '../../common/Actions.tsx';
import { looseActions } from './loose.tsx';
import { A_TURN, NO_PLAN, type Bench } from './tool.ts';

/** A step too small to matter, for asking the rules why a unit can go no farther. */
const A_LITTLE = 0.25;

/** Buttons that each add a manoeuvre to the move in the making. */
export function manoeuvreActions(bench: Bench<Orders>, unit: Unit, start: MovePreview): Action[] {
  const { battle, draft, edit, give, whyNot } = bench;
  const { steps = [] } = draft;
  const reforming = draft.reforming || unit.turn.rallied;
  const planned = previewMove(battle, unit, steps);
  const { at, formation, walkLeft } = planned instanceof Refusal ? start : planned;
  const refusalOf = (all: readonly Manoeuvre[]): string | undefined =>
    whyNot({ type: 'move', who: unit.id, steps: all });
  const propose = (label: string, key: string, all: readonly Manoeuvre[]): Action => ({
    label,
    key,
    whyNot: refusalOf(all),
    run: () => edit({ ...NO_PLAN, steps: all }),
  });
  const adding = (label: string, key: string, step: Manoeuvre): Action =>
    propose(label, key, [...steps, step]);

  function advance(label: string, key: string, marching: boolean): Action {
    const all = stepsToAdvance(battle, unit, marching ? Infinity : walkLeft, steps);
    const move = previewMove(battle, unit, all);
    if (all.length > steps.length && !(move instanceof Refusal) && move.marches === marching)
      return propose(label, key, all);
    const beyond = adding(label, key, {
      type: 'advance',
      inches: (marching ? walkLeft : 0) + A_LITTLE,
    });
    return { ...beyond, whyNot: beyond.whyNot ?? 'Only a march would take it farther.' };
  }

  function widen(label: string, key: string, by: number): Action {
    const files = (reforming ? (draft.files ?? unit.files) : formation.files) + by;
    if (files < 1)
      return { label, key, whyNot: 'It is in single file already.', run: () => undefined };
    const before = steps.at(-1)?.type === 'formation' ? steps.slice(0, -1) : steps;
    if (!reforming) return propose(label, key, [...before, { type: 'formation', files }]);
    const tooWide = files > unit.models.length ? 'It is in one rank already.' : undefined;
    return { label, key, whyNot: tooWide, run: () => edit({ files }) };
  }

  const formed = gaitOf(unit) === 'formed';
  const verb = formed ? 'Wheel' : 'Pivot';
  const asItStands = {
    type: 'reform',
    facing: facingAfter(start.at, 0),
    files: unit.files,
  } as const;
  const drill = [
    {
      label: 'Reform',
      key: 'o',
      pressed: reforming,
      whyNot: refusalOf([asItStands]),
      run: () => edit({ ...NO_PLAN, reforming: !reforming }),
    },
    adding('Turn left', 'j', { type: 'turn', to: 'left' }),
    adding('Turn right', 'l', { type: 'turn', to: 'right' }),
    adding('About', 'k', { type: 'turn', to: 'rear' }),
    widen('Wider', 'w', 1),
    widen('Narrower', 's', -1),
  ];
  const hold = {
    label: 'Hold',
    key: 'h',
    run(): void {
      edit({ last: undefined });
      give({ type: 'move', who: unit.id, steps: [] });
    },
  };
  if (isLooseGroup(unit) && !unit.turn.rallied) return [hold, ...looseActions(bench, unit)];
  const drills = unit.models.length > 1 || unit.turn.rallied;
  return [
    advance('Advance', 'a', false),
    advance('March', 'r', true),
    hold,
    adding(`${verb} left`, 'z', { type: 'wheel', facing: facingAfter(at, -A_TURN) }),
    adding(`${verb} right`, 'x', { type: 'wheel', facing: facingAfter(at, A_TURN) }),
    ...(drills ? drill : []),
  ];
}
