import { InvalidArgumentError } from 'commander';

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
