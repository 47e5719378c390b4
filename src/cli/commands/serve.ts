import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { InputError, quoted } from '../../engine/errors.ts';
import { repeated, wholeNumber } from '../arguments.ts';
import type { ServeFlags } from '../serve.ts';

function folder(text: string): string {
  // As from an unset shell variable.
  if (text.trim() === '') throw new InvalidArgumentError('Give a folder.');
  return text;
}

function addresses(text: string): string {
  if (text === 'loopback' || text.split(',').every((part) => isIP(part.trim()))) return text;
  throw new InvalidArgumentError('Give IP addresses, with commas between them.');
}

const data = new Option('--data <DIR>', 'the folder that online games are kept in')
  .argParser(folder)
  .default(join(homedir(), '.wyrdtable'), '~/.wyrdtable');

const proxy = new Option('--proxy [ADDRESS]', 'trust a reverse proxy, here or at that address')
  .preset('loopback')
  .argParser(addresses);

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the app and online games, and print the URL (the default command)')
    .option('--port <N>', 'the port, or 0 for any free one', wholeNumber(0, 65_535), 1999)
    .option('--host <H>', 'the address to listen on; 0.0.0.0 lets others in', '127.0.0.1')
    .addOption(data)
    .addOption(proxy)
    .option('--scenario <PATH>', 'a scenario module of your own; repeatable', repeated)
    .allowExcessArguments()
    .action(async (flags: ServeFlags, { args: [stray] }: Command) => {
      // As the default command, this is where a mistyped one lands.
      if (stray !== undefined) {
        const valid = program.commands.map((command) => command.name()).join(', ');
        throw new InputError(`Unknown command ${quoted(stray)}. Choose from: ${valid}.`);
      }
      await (await import('../serve.ts')).serve(flags);
    });

  program
    .command('backup')
    .description('copy the online games to a file, even while they are being played')
    .argument('<FILE>', 'a file that does not exist yet')
    .addOption(data)
    .action(async (file: string, flags: { data: string }) =>
      (await import('../backup.ts')).backup(file, flags),
    );
}
