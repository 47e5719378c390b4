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

export const OVERSIZED: Refused = {
  code: 'oversized',
  reason: `That message is too large: the limit is ${LIMITS.messageBytes / 1000} kB.`,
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
