import { InvalidArgumentError } from 'commander';
import { InputError, quoted } from '../engine/errors.ts';
import type { Options } from '../engine/scenario.ts';

export function wholeNumber(least: number, most = 1e15): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function keyAndValue(flag: string, text: string): [string, string] {
  const at = text.indexOf('=');
  if (at < 0) throw new InputError(`${flag} takes KEY=VALUE, not ${quoted(text)}.`);
  return [text.slice(0, at), text.slice(at + 1)];
}

/** From each `--option KEY=VALUE`. */
export function optionsFrom(pairs: readonly string[] = []): Options {
  return Object.fromEntries(pairs.map((pair) => keyAndValue('--option', pair)));
}
