import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, quoted } from '../engine/errors.ts';
import { addOdds } from './commands/odds.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { complain, EXIT } from './output.ts';
import type { ReplayFlags } from './replay.ts';
import type { CheckFlags } from './roster.ts';

// Each command loads its code only when it runs, so that help and usage errors come at once.

export const program = new Command('wyrdtable')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (message) => complain(message.replace(/^error: /, ''), EXIT.badInput),
  });

addServe(program);

program
  .command('scenarios')
  .description('list the scenarios, with their options and forces')
  .option('--json', 'print the list as JSON')
  .action(async (flags: { json?: boolean }) => (await import('./scenarios.ts')).list(flags));

addSimulate(program);
addOdds(program);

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
