import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError, named, quoted } from '../engine/errors.ts';
import { repeated, wholeNumber } from './arguments.ts';
import type { SuiteFlags } from './check.ts';
import { addOdds } from './commands/odds.ts';
import { addServe } from './commands/serve.ts';
import { addSimulate } from './commands/simulate.ts';
import { complain, EXIT } from './output.ts';
import type { ReplayFlags } from './replay.ts';
import type { CheckFlags } from './roster.ts';
import type { ListFlags } from './scenarios.ts';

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
  .action(async (flags: ListFlags) => (await import('./scenarios.ts')).list(flags));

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

program
  .command('new')
  .description('write a working scenario to start from, as NAME.ts')
  .argument('<NAME>', 'such as "market-square"')
  .action(async (name: string) => (await import('./new.ts')).writeStarter(name));

program
  .command('check')
  .description('put a scenario through the conformance suite')
  .argument('<SCENARIO>', 'an id, or the path of a module whose default export is a scenario')
  .option('--games <N>', 'games for each bot', wholeNumber(1, 10_000), 6)
  .action(async (scenario: string, flags: SuiteFlags) =>
    (await import('./check.ts')).check(scenario, flags),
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

const READ_RULES = ['serve', 'scenarios', 'simulate', 'odds', 'replay', 'check'];

for (const command of [...program.commands, ...roster.commands]) {
  if (!READ_RULES.includes(command.name())) continue;
  command
    .option('--module <PATH>', 'a warband list or scenario of your own; repeatable', repeated)
    .hook('preAction', async () => {
      const { module } = command.opts<{ module?: string[] }>();
      if (module) await (await import('./module.ts')).catalogueWith(module);
    });
}

// Commander's own would answer a mistyped name with a whole page.
program
  .command('help')
  .description('display help for command')
  .argument('[command]')
  .allowExcessArguments()
  .action((name: string | undefined) => {
    const topic = name && named('command', name, program.commands, (each) => each.name());
    (topic || program).outputHelp();
  });
