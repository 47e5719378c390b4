import { availableParallelism } from 'node:os';
import { Option, type Command } from 'commander';
import { repeated, wholeNumber } from '../arguments.ts';
import type { SimulateFlags } from '../simulate.ts';

const MAX_WORKERS = 256;

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play whole games between bots')
    .argument('<SCENARIO>', 'an id, or the path of a module whose default export is a scenario')
    .option(
      '--force <NAME|FILE>',
      'a ready-made force or a roster file; once per side, in seat order',
      repeated,
    )
    .option(
      '--bot <NAME>',
      'quick (the default), strong or random; once, or once per side',
      repeated,
    )
    .option('--option <KEY=VALUE>', 'a scenario option or house rule; repeatable', repeated)
    .addOption(
      new Option(
        '--compare <KEY=VALUE>',
        'play the same seeds again with this option, scenario, force, force2, bot, bot1...; repeatable',
      )
        .argParser(repeated)
        .conflicts(['sweep', 'grid']),
    )
    .addOption(
      new Option('--sweep <KEY[=A,B...]>', 'play the same seeds with each value of a setting')
        .argParser(repeated)
        .conflicts('grid'),
    )
    .option('--grid', 'play every force, or every --force given, against every other')
    .option(
      '--games <N>',
      'games for each setting (default: 1000, or 40 in a grid)',
      wholeNumber(1),
    )
    .option('--seed <S>', 'the same seed gives the same games', wholeNumber(0), 1)
    .option('--first <K>', 'the number of the first game', wholeNumber(1), 1)
    .option('--workers <N>', 'threads', wholeNumber(1, MAX_WORKERS), availableParallelism())
    .option('--swap', 'rotate the seats from game to game; a force keeps its bot')
    .option('--records <DIR>', "write each game's record there")
    .option('--report <FILE.html>', 'write the result as a page with charts')
    .option('--json', 'print the result as JSON')
    .addOption(
      new Option('--heat', 'print JSON that has the heat maps too').implies({ json: true }),
    )
    .action(async (scenario: string, flags: SimulateFlags) =>
      (await import('../simulate.ts')).simulate(scenario, flags),
    );
}
