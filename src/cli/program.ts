import { availableParallelism } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, quoted } from '../engine/errors.ts';
import { complain, EXIT } from './output.ts';
import type { ReplayFlags } from './replay.ts';
import type { CheckFlags } from './roster.ts';
import type { ServeFlags } from './serve.ts';
import type { SimulateFlags } from './simulate.ts';

// Each command loads its code only when it runs, so that help and usage errors come at once.

const MAX_WORKERS = 256;

function wholeNumber(least: number, most = 1e15): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export const program = new Command('wyrdtable')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (message) => complain(message.replace(/^error: /, ''), EXIT.badInput),
  });

program
  .command('serve', { isDefault: true })
  .description('serve the app and print its URL (the default command)')
  .option('--port <N>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 1999)
  .option('--host <H>', 'the address to listen on; 0.0.0.0 lets others in', '127.0.0.1')
  .allowExcessArguments()
  .action(async (flags: ServeFlags, { args: [stray] }: Command) => {
    // As the default command, this is where a mistyped one lands.
    if (stray !== undefined) {
      const valid = program.commands.map((command) => command.name()).join(', ');
      throw new InputError(`Unknown command ${quoted(stray)}. Choose from: ${valid}.`);
    }
    await (await import('./serve.ts')).serve(flags);
  });

program
  .command('scenarios')
  .description('list the scenarios, with their options and forces')
  .option('--json', 'print the list as JSON')
  .action(async (flags: { json?: boolean }) => (await import('./scenarios.ts')).list(flags));

program
  .command('simulate')
  .description('play whole games between bots')
  .argument('<SCENARIO>', 'an id, or the path of a module whose default export is a scenario')
  .option(
    '--force <NAME|FILE>',
    'a ready-made force or a roster file; once per side, in seat order',
    repeated,
  )
  .option('--bot <NAME>', 'quick (the default) or random; once, or once per side', repeated)
  .option('--option <KEY=VALUE>', 'a scenario option or house rule; repeatable', repeated)
  .option('--games <N>', 'how many games', wholeNumber(1), 1000)
  .option('--seed <S>', 'the same seed gives the same games', wholeNumber(0), 1)
  .option('--first <K>', 'the number of the first game', wholeNumber(1), 1)
  .option('--workers <N>', 'threads', wholeNumber(1, MAX_WORKERS), availableParallelism())
  .option('--swap', 'rotate the seats from game to game; a force keeps its bot')
  .option('--records <DIR>', "write each game's record there")
  .option('--report <FILE.html>', 'write the result as a page with charts')
  .option('--json', 'print the result as JSON')
  .action(async (scenario: string, flags: SimulateFlags) =>
    (await import('./simulate.ts')).simulate(scenario, flags),
  );

program
  .command('replay')
  .description('print the battle report of saved games')
  .argument('<RECORD...>', 'files from the app or from simulate --records')
  .option('--events', 'print one JSON event a line instead')
  .option('--scenario <MODULE>', 'the module that the games were simulated with')
  .action(async (files: string[], flags: ReplayFlags) =>
    (await import('./replay.ts')).replay(files, flags),
  );

const roster = program
  .command('roster')
  .description('work with warband and army files')
  .allowExcessArguments()
  // Left to itself, commander would answer with a whole page of help.
  .action((_: unknown, { args: [stray = ''] }: Command) => {
    throw new InputError(`Unknown roster command ${quoted(stray)}. Give: roster check FILE.`);
  });

roster
  .command('check')
  .description('read a roster, and say what it costs and which rules it breaks')
  .argument('<FILE>', 'our own JSON, Toolheim YAML, or BattleScribe .ros or .rosz')
  .allowExcessArguments(false)
  .option('--new', 'also hold it to the rules for a starting warband')
  .option('--json', 'print the result as JSON')
  .action(async (file: string, flags: CheckFlags) =>
    (await import('./roster.ts')).check(file, flags),
  );
