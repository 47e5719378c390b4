import { z } from 'zod';
import { InputError } from '../../../engine/errors.ts';
import { campaignPointsOf, type Battle } from '../../../fantasy/planning/index.ts';
import type { Setup } from '../../../session/setup.ts';
import { DocumentStore } from '../../storage/documents.ts';

const resultShape = z.object({
  version: z.literal(1),
  name: z.string(),
  points: z.number(),
  /** False once the player has struck it from the campaign. */
  counts: z.boolean(),
});

type CampaignResult = z.infer<typeof resultShape>;

export const results = new DocumentStore<CampaignResult>({
  store: 'results',
  noun: 'result',
  toFile: (result) => result,
  fromFile(data) {
    const result = resultShape.safeParse(data).data;
    if (!result) throw new InputError('It is damaged, or from a newer Wyrdtable.');
    return result;
  },
});

/** Copies and imports get ids of their own, so a game is known by what it was set up from. */
export function keyOf({ scenario, seed, game, seats }: Setup): string {
  return JSON.stringify([scenario, seed, game, ...seats.map(({ force }) => force.id)]);
}

/** Enters a finished game, in place of any earlier result of the same one. */
export async function enter(setup: Setup, points: number): Promise<void> {
  const key = keyOf(setup);
  const name = `${setup.seats.map(({ force }) => force.name).join(' against ')}, seed ${setup.seed}`;
  const result = { version: 1, name, points, counts: true } as const;
  if (!(await results.write(key, 0, result))) await results.update(key, () => result);
}

/** Takes a result out again, unless what was entered came from a copy that ended otherwise. */
export async function withdraw(setup: Setup, finished: Battle): Promise<void> {
  const scored = campaignPointsOf(finished);
  if (!scored) return;
  const entered = (await results.list()).find(({ id }) => id === keyOf(setup));
  if (entered?.value?.points === scored.points) await results.delete(entered.id);
}
