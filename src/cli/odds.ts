import { InputError, named } from '../engine/errors.ts';
import type { Options } from '../engine/scenario.ts';
import { waysToFight } from '../lab/odds/duel.ts';
import { duelOdds, FIGHTER_LIMITS, kitOdds, readFighter } from '../lab/odds/index.ts';
import { roundOdds, sampleDuels, shotOdds } from '../lab/odds/index.ts';
import type { Attacks, DuelOdds, Fighter, KitWorth } from '../lab/odds/index.ts';
import { ROLES } from '../lab/odds/kit.ts';
import { chanceText, lengthText, pointsText } from '../lab/odds/text.ts';
import { HARM_NAMES, HARMS } from '../mordheim/planning/harm.ts';
import { scoreText } from '../warhammer/charts.ts';
import { optionsFrom } from './arguments.ts';
import { readUpTo } from './input.ts';
import { aligned, EXIT, fileError, print, printJson } from './output.ts';

export interface OddsFlags {
  readonly sample?: number;
  readonly seed?: number;
  readonly round?: boolean;
  readonly later?: boolean;
  readonly shot?: number;
  readonly weapon?: string;
  readonly cover?: boolean;
  readonly moved?: boolean;
  readonly kit?: string;
  readonly option?: readonly string[];
  readonly json?: boolean;
}

/** Flags that mean something only beside another. */
const NEEDS = [
  ['seed', 'sample'],
  ['later', 'round'],
  ['weapon', 'shot'],
  ['cover', 'shot'],
  ['moved', 'shot'],
] as const;

interface Answer {
  readonly data: object;
  readonly lines: () => string[];
}

async function fighterIn(path: string): Promise<Fighter> {
  try {
    return readFighter(await readUpTo(path, FIGHTER_LIMITS.bytes), path);
  } catch (error) {
    throw fileError(path, error);
  }
}

function armed(fighter: Fighter): string {
  return `${fighter.name} (${waysToFight(fighter)[0]!.name})`;
}

function duelLines(charger: Fighter, defender: Fighter, odds: DuelOdds, duels?: number): string[] {
  const rows = [
    ['The charger wins', odds.charger],
    ['The defender wins', odds.defender],
    ['Both fall', odds.neither],
    ['It can never end', odds.endless],
  ] as const;
  const told = rows.filter(([, chance], i) => i < 2 || chance > 0);
  return [
    `${armed(charger)} charges ${armed(defender)}.`,
    ...aligned(told.map(([label, chance]) => [label, chanceText(chance)])),
    `${duels === undefined ? 'Exact' : `From ${duels} duels`}. ${lengthText(odds)}`,
  ];
}

function attackLines(heading: string, attacks: Attacks): string[] {
  const scores = attacks.lines.map(({ count, weapon, toHit, toWound, toSave }) => [
    `${count} × ${weapon}`,
    ...[toHit, toWound, toSave].map(scoreText),
  ]);
  return [
    heading,
    ...aligned([['', 'Hit', 'Wound', 'Save'], ...scores]),
    '',
    ...aligned(HARMS.map((harm) => [HARM_NAMES[harm], chanceText(attacks[harm])])),
  ];
}

function kitLines(role: string, kit: readonly KitWorth[]): string[] {
  const rows = kit.map(({ name, owned, cost, gain, perCrown }) => [
    owned ? `${name} (his own)` : name,
    String(cost),
    pointsText(gain),
    pointsText(perCrown),
  ]);
  return [
    `What each piece adds to the ${role}’s chance, in percentage points.`,
    ...aligned([['', 'Crowns', 'Adds', 'Per crown'], ...rows]),
  ];
}

function answer(first: Fighter, second: Fighter, flags: OddsFlags, options: Options): Answer {
  const { sample: duels, seed, round, later, shot: inches, kit } = flags;
  if (round) {
    const data = roundOdds(first, second, { charging: !later }, options);
    const heading = `${first.name} ${later ? 'strikes at' : 'charges'} ${second.name}.`;
    return { data: { ...data, exact: true }, lines: () => attackLines(heading, data) };
  }
  if (inches !== undefined) {
    const data = shotOdds(first, second, { ...flags, inches }, options);
    if ('refused' in data) {
      process.exitCode = EXIT.brokenRules;
      return { data, lines: () => [data.refused] };
    }
    const heading = `${first.name} shoots at ${second.name}, ${inches}" away.`;
    return { data: { ...data, exact: true }, lines: () => attackLines(heading, data) };
  }
  if (kit !== undefined) {
    const role = named('side', kit, ROLES, String);
    const worths = kitOdds(first, second, role, options);
    return { data: { kit: worths, exact: true }, lines: () => kitLines(role, worths) };
  }
  const data =
    duels === undefined
      ? duelOdds(first, second, options)
      : sampleDuels(first, second, { duels, seed }, options);
  return { data, lines: () => duelLines(first, second, data, duels) };
}

export async function odds(first: string, second: string, flags: OddsFlags): Promise<void> {
  for (const [flag, other] of NEEDS) {
    if (flag in flags && !(other in flags)) throw new InputError(`--${flag} goes with --${other}.`);
  }
  const options = optionsFrom(flags.option);
  const [charger, defender] = [await fighterIn(first), await fighterIn(second)];
  const start = performance.now();
  const { data, lines } = answer(charger, defender, flags, options);
  if (flags.json) printJson({ ...data, seconds: (performance.now() - start) / 1000 });
  else print(lines());
}
