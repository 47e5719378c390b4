import { catalogue } from '../../src/session/catalogue.ts';
import { resolveSetup } from '../../src/session/index.ts';

/** The nth way to fill a scenario's seats and options. Between them, they use every one. */
function setupOf({ id, seats, forces, options }, player, n) {
  const sides = seats.min + (n % (seats.max - seats.min + 1));
  const chosen = options.map(({ key, values }, i) => [key, values[(n >> (i % 3)) % values.length]]);
  const request = {
    scenario: id,
    seed: n,
    seats: Array.from({ length: sides }, (_, seat) => ({
      force: forces[(n * sides + seat) % forces.length].id,
      player,
    })),
  };
  const scenario = catalogue.scenarios.find((each) => each.id === id);
  const usual = resolveSetup(request, catalogue);
  const varied = { ...usual.options, ...Object.fromEntries(chosen) };
  const armies = usual.seats.map(({ force }) => force);
  return scenario.whyNot?.(varied, armies) ? usual : { ...usual, options: varied };
}

/** `count` games of every scenario for each bot, as rows for `test.each`. */
export function gamesOfEveryScenario(count) {
  return catalogue.scenarios.flatMap((scenario) =>
    (['quick', 'random'] as const).map((bot) => ({
      scenario,
      id: scenario.id,
      bot,
      setups: Array.from({ length: count }, (_, n) => setupOf(scenario, bot, n + 1)),
    })),
  );
}
