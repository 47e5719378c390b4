import type { z } from 'zod';
import { InputError } from '../engine/errors.ts';
import { LIMITS } from '../online/api.ts';
import type { Code, Refused } from '../online/messages.ts';

/** Thrown before anything has changed. */
export class Denial extends Error {
  readonly code: Code;

  constructor(code: Code, reason: string) {
    super(reason);
    this.code = code;
  }
}

export function oversized(limit: number): Refused {
  const size = limit < 1e6 ? `${limit / 1000} kB` : `${limit / 1e6} MB`;
  return { code: 'oversized', reason: `That message is too large: the limit is ${size}.` };
}

export const SERVER_FULL: Refused = {
  code: 'limit',
  reason: 'The server is full. Try again in a while.',
};

export const FAULT: Refused = {
  code: 'unavailable',
  reason: 'The server could not do that, and nothing has changed. Its log says why.',
};

export const WRONG_LINK: Refused = {
  code: 'link',
  reason: 'This link opens no game here. It may be cut short, or the host may have replaced it.',
};

export function deny({ code, reason }: Refused): never {
  throw new Denial(code, reason);
}

/** For what could not be loaded. */
export function brokenBy(error: unknown, what: 'game' | 'campaign'): Denial {
  const cause = error instanceof InputError ? error.message : 'What is stored of it is damaged.';
  return new Denial('broken', `This ${what} cannot be opened. ${cause}`);
}

/** Undefined for an error that is the server's own fault. */
export function refusalOf(error: unknown): Refused | undefined {
  if (error instanceof Denial) return { code: error.code, reason: error.message };
  return error instanceof InputError ? { code: 'illegal', reason: error.message } : undefined;
}

export function firstIssue({ issues }: z.ZodError): string {
  const { path, message } = issues[0]!;
  const problem = message.replace(/^Invalid input: /, '').replace(/\.$/, '');
  return [path.join('.'), problem].filter(Boolean).join(': ').slice(0, 200);
}

function nestsBeyond(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsBeyond(part, levels - 1));
}

export function checked<T>(shape: z.ZodType<T>, data: unknown): T {
  if (nestsBeyond(data, LIMITS.nesting))
    throw new Denial('malformed', `That message is nested over ${LIMITS.nesting} levels deep.`);
  const parsed = shape.safeParse(data);
  if (parsed.success) return parsed.data;
  throw new Denial('malformed', `That message will not do (${firstIssue(parsed.error)}).`);
}
