import type { Command } from 'commander';
import { InputError, quoted } from '../../engine/errors.ts';
import { wholeNumber } from '../arguments.ts';
import type { ServeFlags } from '../serve.ts';

export function addServe(program: Command): void {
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
      await (await import('../serve.ts')).serve(flags);
    });
}
