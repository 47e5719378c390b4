#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../engine/errors.ts';
import { wordShapeErrorsPlainly } from '../engine/shape-errors.ts';
import { complain, EXIT } from './output.ts';
import { program } from './program.ts';

wordShapeErrorsPlainly();

// A reader that has seen enough, such as `head`, is not an error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') complain(`Cannot write the output: ${error.message}`, EXIT.badInput);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof InputError) complain(error.message, EXIT.badInput);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.exitCode !== 0) process.exitCode = EXIT.badInput;
}
