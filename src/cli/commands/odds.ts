import type { Command } from 'commander';

export function addOdds(program: Command): void {
  program.command('odds');
}
