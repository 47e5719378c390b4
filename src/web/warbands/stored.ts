import { z } from 'zod';
import { InputError } from '../../engine/errors.ts';
import type { Roster, Terms } from '../../mordheim/roster/index.ts';
import { readStoredRoster, storedRoster } from '../storage/rosters.ts';
import { DocumentStore } from '../storage/documents.ts';

/** A roster, with the terms that its owner has it judged by. */
export interface OwnWarband extends Roster {
  readonly terms: Terms & {
    /** While a veteran is held to a budget: what to add to its gold to give it its own treasury back. */
    readonly setAside?: number | undefined;
  };
}

const storedShape = z.object({
  roster: z.unknown(),
  terms: z.object({
    houseRules: z.record(z.string(), z.string()).optional(),
    starting: z.boolean().optional(),
    oneOff: z.int().optional(),
    setAside: z.number().optional(),
  }),
});

export function rosterIn(warband: OwnWarband): Roster {
  const roster: Roster & { terms?: Terms } = { ...warband };
  delete roster.terms;
  return roster;
}

export const warbands = new DocumentStore<OwnWarband>({
  store: 'warbands',
  noun: 'warband',
  toFile: (warband) => ({
    roster: storedRoster({ kind: 'warband', roster: rosterIn(warband) }),
    terms: warband.terms,
  }),
  fromFile(data) {
    const stored = storedShape.safeParse(data).data;
    const file = stored && readStoredRoster(stored.roster);
    if (!stored || file?.kind !== 'warband') throw new InputError('What is stored is damaged.');
    return { ...file.roster, terms: stored.terms };
  },
  exported: (data) => storedShape.safeParse(data).data?.roster ?? data,
});
