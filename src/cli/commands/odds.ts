import { InvalidArgumentError, Option, type Command } from 'commander';
import { repeated, wholeNumber } from '../arguments.ts';
import type { OddsFlags } from '../odds.ts';

function inches(text: string): number {
  if (/^\d+(\.\d+)?"?$/.test(text)) return parseFloat(text);
  throw new InvalidArgumentError('Give a distance in inches, such as 12 or 7.5.');
}

function instead(flags: string, description: string, others: string[]): Option {
  return new Option(flags, description).conflicts(['sample', ...others]);
}

export function addOdds(program: Command): void {
  program
    .command('odds')
    .description('give the odds of a duel, a round of attacks or a shot')
    .argument('<CHARGER>', 'a fighter file, JSON or YAML')
    .argument('<DEFENDER>', 'another')
    .option('--sample <N>', 'play N duels instead of working out the exact odds', wholeNumber(1))
    .option('--seed <S>', 'with --sample: the same seed gives the same duels', wholeNumber(0))
    .addOption(instead('--round', 'one round of the charger’s attacks', ['shot', 'kit']))
    .option('--later', 'with --round: a round after the first')
    .addOption(
      instead('--shot <INCHES>', 'one shot by the first fighter', ['kit']).argParser(inches),
    )
    .option('--weapon <NAME>', 'with --shot: which of his missile weapons')
    .option('--cover', 'with --shot: the target is in cover')
    .option('--moved', 'with --shot: the shooter has moved')
    .addOption(
      instead('--kit <charger|defender>', 'what each piece of kit adds per gold crown', []),
    )
    .option('--option <KEY=VALUE>', 'a house rule; repeatable', repeated)
    .option('--json', 'print the result as JSON')
    .action(async (charger: string, defender: string, flags: OddsFlags) =>
      (await import('../odds.ts')).odds(charger, defender, flags),
    );
}
