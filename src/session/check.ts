import type { z } from 'zod';
import type { GameEvent } from '../engine/event.ts';
import { findRule } from '../engine/rule.ts';
import type { Progress } from '../engine/scenario.ts';
import { placeInWords, type Path } from '../engine/shape-errors.ts';
import type { TableScene } from '../table/scene.ts';
import { fromLaterRelease, InputError, quoted } from '../engine/errors.ts';
import { FORMAT, FORMAT_VERSION, RULES_VERSION, type Extent, type GameRecord } from './record.ts';
import './rules.ts';
import { findScenario, resolveSetup, type Catalogue } from './setup.ts';
import * as shapes from './shapes.ts';

function damaged(where: Path, problem: string): InputError {
  return new InputError(`The saved game is damaged at ${placeInWords(where)}: ${problem}.`);
}

export function conform<T>(shape: z.ZodType<T>, value: unknown, ...within: Path): T {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0]!;
  const problem = message.replace(/^Invalid input: /, '').replace(/\.$/, '');
  throw damaged([...within, ...path], problem);
}

function checkVersions(data: unknown): void {
  if ((data as Partial<GameRecord> | null)?.format !== FORMAT) {
    throw new InputError('This is not a Wyrdtable saved game.');
  }
  const { formatVersion, rulesVersion } = conform(shapes.versions, data);
  const versions = [
    ['format', formatVersion, FORMAT_VERSION],
    ['rules', rulesVersion, RULES_VERSION],
  ] as const;
  for (const [what, theirs, ours] of versions) {
    if (theirs <= ours) continue;
    throw new InputError(fromLaterRelease('This game', theirs, ours, `${what} version`));
  }
}

function rulesNamedIn({ rule, rerolledBy, changes }: GameEvent): string[] {
  const figures = Object.values((changes as Partial<TableScene> | undefined)?.figures ?? {});
  const marks = figures.flatMap((figure) => figure?.marks ?? []);
  return rerolledBy === undefined ? [rule, ...marks] : [rule, rerolledBy, ...marks];
}

function checkEvents(events: readonly GameEvent[]): void {
  if (events[0]) conform(shapes.firstChanges, events[0].changes, 'events', 0, 'changes');
  events.forEach((event, index) => {
    if (event.seq !== index) throw damaged(['events', index], 'an event is missing or misplaced');
    const unknown = rulesNamedIn(event).find((id) => !findRule(id));
    if (unknown !== undefined) {
      throw new InputError(
        `Event ${index + 1} of the saved game has an unknown rule ${quoted(unknown)}.`,
      );
    }
  });
}

function checkWithin(part: Extent, whole: Extent, ...where: Path): void {
  if (part.inputs > whole.inputs) throw damaged(where, 'inputs are missing');
  if (part.events > whole.events) throw damaged(where, 'events are missing');
}

/**
 * Throws an InputError unless the data is a record that can be watched and resumed. It hands back
 * the data itself, not zod's copy, whose keys come in another order and would read as changes.
 */
export function checkRecord<State extends Progress>(
  data: unknown,
  catalogue: Catalogue<State>,
): GameRecord<State> {
  checkVersions(data);
  const record = data as GameRecord<State>;
  conform(shapes.setup, record.setup, 'setup');
  const setup = resolveSetup(record.setup, catalogue);
  conform(shapes.body, record);
  checkEvents(record.events);

  const { stateShape } = findScenario(setup.scenario, catalogue);
  const whole = { inputs: record.inputs.length, events: record.events.length };
  checkWithin(record.step, whole, 'step');
  conform(stateShape, record.step.state, 'step', 'state');
  record.trail?.forEach((mark, index) => {
    checkWithin(mark, whole, 'trail', index);
    checkWithin(mark.step, mark, 'trail', index, 'step');
    conform(stateShape, mark.step.state, 'trail', index, 'step', 'state');
  });
  return { ...record, setup };
}
