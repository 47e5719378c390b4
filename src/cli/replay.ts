import { withChanges } from '../engine/scene.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../engine/file.ts';
import { readRecord } from '../session/file.ts';
import { narrate, narrationText } from '../session/narrate.ts';
import type { GameRecord } from '../session/record.ts';
import { firstScene } from '../session/scenes.ts';
import { findScenario, type Catalogue } from '../session/setup.ts';
import { readUpTo } from './input.ts';
import { catalogueWith } from './module.ts';
import { complain, EXIT, fileError, print } from './output.ts';

export interface ReplayFlags {
  readonly events?: boolean;
  readonly scenario?: string;
  readonly module?: readonly string[];
}

async function load(path: string, catalogue: Catalogue): Promise<GameRecord> {
  const bytes = await readUpTo(path, MAX_FILE_BYTES);
  checkFileSize(bytes.length);
  return readRecord(bytes.toString(), catalogue);
}

function battleReport({ setup, events, step }: GameRecord, catalogue: Catalogue): string[] {
  const scenario = findScenario(setup.scenario, catalogue);
  const { title, options } = scenario;
  const lines = [
    `${title} (seed ${setup.seed}, game ${setup.game})`,
    setup.seats.map(({ force, player }) => `${force.name} (${player})`).join(' against '),
    ...options.flatMap(({ key, name }) =>
      setup.options[key] ? `${name}: ${setup.options[key]}` : [],
    ),
  ];
  let scene = firstScene(scenario);
  let heading = '';
  for (const event of events) {
    scene = withChanges(scene, event.changes);
    const mover = scene.standings[scene.game.clock.side]?.name;
    const now = event.round === 0 ? 'Set-up' : `Round ${event.round}${mover ? `: ${mover}` : ''}`;
    if (now !== heading) lines.push('', (heading = now));
    lines.push(`  ${narrationText(narrate(event, scene))}`);
  }
  return [...lines, '', step.state.result?.summary ?? 'The game is not finished.', ''];
}

/** Scene changes are for drawing, and would be most of the output. */
function eventLines({ events }: GameRecord): string[] {
  return events.map((event) => JSON.stringify({ ...event, changes: undefined }));
}

/** A file that cannot be read does not hold up the others. */
export async function replay(paths: readonly string[], flags: ReplayFlags): Promise<void> {
  const catalogue = await catalogueWith([flags.module ?? [], flags.scenario ?? []].flat());
  for (const path of paths) {
    const record = await load(path, catalogue).catch((error: unknown) =>
      complain(fileError(path, error).message, EXIT.badInput),
    );
    if (record) print(flags.events ? eventLines(record) : battleReport(record, catalogue));
  }
}
