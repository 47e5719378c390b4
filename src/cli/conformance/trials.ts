import type { Scenario } from '../../engine/scenario.ts';
import { resolveSetup, type BotName, type Catalogue, type Setup } from '../../session/setup.ts';

/** The nth way to fill a scenario's seats and options. Between them, they use every one. */
export function nthSetup(
  scenario: Scenario,
  player: BotName,
  n: number,
  catalogue: Catalogue,
): Setup {
  const { id, seats, forces, options } = scenario;
  const sides = seats.min + (n % (seats.max - seats.min + 1));
  const chosen = options.map(
    ({ key, values }, i) => [key, values[(n >> (i % 3)) % values.length]!] as const,
  );
  const seated = Array.from({ length: sides }, (_, seat) => ({
    force: forces[(n * sides + seat) % forces.length]!,
    player,
  }));
  const usual = resolveSetup({ scenario: id, seed: n, seats: seated }, catalogue);
  const varied = { ...usual.options, ...Object.fromEntries(chosen) };
  const armies = usual.seats.map(({ force }) => force);
  return scenario.whyNot?.(varied, armies) ? usual : { ...usual, options: varied };
}
