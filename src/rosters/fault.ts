import type { z } from 'zod';
import { InputError } from '../engine/errors.ts';
import { placeInWords, type Path } from '../engine/shape-errors.ts';
import { capitalised } from '../engine/words.ts';

/** Makes the error for one place in a file. The place is worked out only if something is wrong. */
export type Fault = (cause: string) => InputError;

export function faultOn(line: number, column = 1): Fault {
  // New Recruit writes a whole roster on one line.
  const place = column > 120 ? `Line ${line}, column ${column}` : `Line ${line}`;
  return (cause) => new InputError(`${place}: ${cause}`);
}

export function faultAt(text: string, offset: number): Fault {
  return (cause) => {
    const lines = text.slice(0, offset).split('\n');
    return faultOn(lines.length, lines.at(-1)!.length + 1)(cause);
  };
}

/** A library's message as a sentence, cut short because it may quote the file. */
export function sentence(message: string): string {
  return message.length > 200 ? `${message.slice(0, 200)}…` : `${message.replace(/\.$/, '')}.`;
}

export type { Path };

/** The data, if it has this shape. */
export function shaped<T>(shape: z.ZodType<T>, data: unknown, faultOf: (path: Path) => Fault): T {
  const result = shape.safeParse(data);
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0]!;
  throw faultOf(path)(
    sentence(path.length > 0 ? `${capitalised(placeInWords(path))}: ${message}` : message),
  );
}
