// Games between ready-made forces. They fail on a crash, on too many unfinished games,
// on an outcome or ending that never comes up, or on a table that strays from its dice.
import { catalogue, playGame, resolveSetup } from 'wyrdtable';
import type { Options, Scenario, Setup } from 'wyrdtable';

interface Trial {
  readonly games: number;
  /** Taken in turn, game by game. */
  readonly options?: readonly Options[];
  /** Seated in turn, where not every pair of forces makes a game. */
  readonly pairs?: readonly (readonly string[])[];
  /** The ids of the rules that can end it between bots. */
  readonly endings?: readonly string[];
  /** For a rule's roll, the ways in which each outcome can come up. */
  readonly tables?: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** Events that must be seen, as "rule" or "rule outcome", and wins, as "win force". */
  readonly sights?: readonly string[];
}

const ARMIES = [
  { slayers: ['slayers', 'slayers-hewer'], ogres: ['ogres', 'ogres-bulls'] },
  { slayers: ['slayers-2000', 'slayers-throng-2000'], ogres: ['ogres-2000', 'ogres-hunt-2000'] },
].flatMap(({ slayers, ogres }) =>
  slayers.flatMap((first) => ogres.map((second) => [first, second])),
);

const REGIMENT_SIGHTS = [
  'FB-CHARGE-3',
  'FB-BREAK-1 failed',
  ...new Set(ARMIES.flat().map((force) => `win ${force}`)),
];

const TRIALS: Readonly<Record<string, Trial>> = {
  betrayal: { games: 10_000, endings: ['ROUT-1'], sights: ['BETRAY-6 arrive', 'BETRAY-6 delayed'] },
  gauntlet: {
    games: 5000,
    options: ['idol', 'artefact', 'chest', 'own', 'idol'].map((treasure) => ({
      treasure,
      specialTraps: 'true',
    })),
    endings: ['GAUNT-18', 'GAUNT-18.held', 'GAUNT-18.deadlock'],
    tables: {
      'GAUNT-4': { ball: 1, pit: 5, cage: 9, arrows: 6, terror: 9, snare: 5, poison: 1 },
      'GAUNT-14': { creatures: 2, boulder: 2, abyss: 2 },
    },
    sights: ['GAUNT-2 sprung', 'GAUNT-2 safe', 'GAUNT-13 sprung', 'GAUNT-13 safe'],
  },
  horrors: {
    games: 5000,
    options: [
      {},
      {},
      { lastTileHoldsEgg: 'true' },
      {},
      { opening: 'start@0,0 junction@0,1 junction@0,2 corridor@0,3' },
    ],
    endings: ['ROUT-1', 'HORROR-13'],
    tables: {
      'HORROR-6': {
        collapse: 1,
        wyrm: 5,
        spiders: 4,
        rats: 5,
        nothing: 6,
        kegs: 9,
        egg: 5,
        exit: 1,
      },
      'HORROR-10': { wyrm: 2, nothing: 4 },
      'HORROR-14': { slime: 21, 'young-wyrm': 12, artefact: 3 },
    },
    sights: ['corridor', 'corner', 'junction', 'cavern', 'crossroads'].map(
      (tile) => `HORROR-5 ${tile}`,
    ),
  },
  'eerie-downs': {
    games: 5000,
    endings: ['DOWNS-10', 'DOWNS-10.draw'],
    tables: { 'DOWNS-3': { test: 1, clear: 5 }, 'DOWNS-7': { found: 1, lost: 5 } },
    sights: ['DOWNS-5', 'DOWNS-8', 'DOWNS-9'],
  },
  'into-the-depths': {
    games: 5000,
    pairs: ARMIES,
    endings: ['FB-VP-6'],
    sights: [...REGIMENT_SIGHTS, 'DEPTHS-4 crossed', 'DEPTHS-4 fell', 'DEPTHS-6'],
  },
  'pitched-battle': {
    games: 1000,
    pairs: ARMIES,
    options: ['none', 'dwarfs', 'ogres'].map((preamble) => ({ preamble })),
    endings: ['FB-VP-6'],
    sights: REGIMENT_SIGHTS,
  },
};

/** Fair dice stray this many standard deviations about once in 150,000 tries. */
const MOST_DEVIATION = 4.5;
const MOST_UNFINISHED = 0.005;

/** Game by game, every number of sides and every pair of forces comes round. */
function setupOf({ id, seats, forces }: Scenario, trial: Trial, game: number): Setup {
  const { options = [{}], pairs } = trial;
  const sides = seats.min + (game % (seats.max - seats.min + 1));
  const turn = Math.floor(game / (seats.max - seats.min + 1));
  const forceOf = (seat: number): string =>
    forces[(turn + seat * Math.floor(turn / forces.length)) % forces.length]!.id;
  const players = Array.from({ length: sides }, (_, seat) => ({
    force: pairs?.[game % pairs.length]![seat] ?? forceOf(seat),
    player: 'quick',
  }));
  return resolveSetup(
    { scenario: id, seed: 1, game, options: options[game % options.length], seats: players },
    catalogue,
  );
}

export function soakReadyMade(id: string, games?: number): string[] {
  const scenario = catalogue.scenarios.find((each) => each.id === id)!;
  const trial: Trial = { games: 5000, ...TRIALS[id], ...(games && { games }) };
  const faults: string[] = [];
  const counts = new Map<string, number>();
  const count = (key: string): void => void counts.set(key, (counts.get(key) ?? 0) + 1);
  const seen = (key: string): number => counts.get(key) ?? 0;
  for (let game = 1; game <= trial.games; game++) {
    try {
      const setup = setupOf(scenario, trial, game);
      const { result } = playGame(setup, catalogue, ({ rule, outcome, facts }, roll) => {
        // With the egg in hand, HORROR-6 is another table.
        if (!facts?.['carryingEgg']) count(`${rule.id} ${roll?.outcome ?? outcome ?? ''}`.trim());
      });
      for (const seat of result?.winners ?? []) count(`win ${setup.seats[seat]!.force.id}`);
      count(`ending ${result?.rule ?? 'unfinished'}`);
    } catch (error) {
      faults.push(`game ${game} threw: ${String(error)}`);
    }
  }

  const endings = [...counts].filter(([key]) => key.startsWith('ending '));
  console.log(
    `${scenario.id}, ${trial.games} games: ${endings.map(([key, n]) => `${key.slice(7)} ${n}`).join(', ')}`,
  );
  if (trial.sights && trial.pairs)
    console.log(`  ${trial.sights.map((key) => `${key}: ${seen(key)}`).join(', ')}`);
  if (seen('ending unfinished') >= MOST_UNFINISHED * trial.games)
    faults.push('too many are unfinished');
  const expected = [
    ...(trial.sights ?? []),
    ...(trial.endings ?? []).map((rule) => `ending ${rule}`),
  ];
  for (const [rule, ways] of Object.entries(trial.tables ?? {})) {
    const keys = Object.keys(ways).map((outcome) => `${rule} ${outcome}`);
    const rolls = keys.reduce((sum, key) => sum + seen(key), 0);
    const allWays = Object.values(ways).reduce((sum, n) => sum + n, 0);
    const deviations = Object.values(ways).map((n, i) => {
      const chance = n / allWays;
      return Math.abs(seen(keys[i]!) - rolls * chance) / Math.sqrt(rolls * chance * (1 - chance));
    });
    const worst = Math.max(...deviations);
    console.log(
      `  ${rule}: ${rolls} rolls, at most ${worst.toFixed(1)} standard deviations from the dice`,
    );
    if (worst > MOST_DEVIATION) faults.push(`${rule} strays from its dice`);
    expected.push(...keys);
  }
  return [
    ...faults,
    ...expected.filter((key) => seen(key) === 0).map((key) => `never seen: ${key}`),
  ];
}
