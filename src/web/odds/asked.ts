import { z } from 'zod';
import type { Options } from '../../engine/scenario.ts';
import { LONGEST_SHOT, type Range } from '../../lab/odds/attacks.ts';
import { checkFighter } from '../../lab/odds/fighter.ts';
import { ROLES, type Role } from '../../lab/odds/kit.ts';
import { cardShape } from '../../mordheim/battle/shape.ts';
import { reikland, skaven } from '../../mordheim/lists/warbands/index.ts';
import { Store } from '../common/store.ts';
import { allNotes, keepNote } from '../storage/notes.ts';
import { BANDS, cornerOf, type Corner } from './bands.ts';

export interface Asked extends Record<Role, Corner> {
  readonly options: Options;
  readonly range: Range;
  readonly buyer: Role;
}

const KEY = 'wyrdtable.odds';

const cornerShape = z.object({
  band: z.string(),
  place: z.int().nonnegative(),
  fighter: cardShape
    .extend({ list: z.string().optional(), equipment: cardShape.shape.rules })
    .transform(checkFighter),
});

const askedShape = z.object({
  charger: cornerShape,
  defender: cornerShape,
  options: z.record(z.string(), z.string()),
  range: z.object({
    inches: z.number().min(0).max(LONGEST_SHOT),
    cover: z.boolean().optional(),
    moved: z.boolean().optional(),
    weapon: z.string().optional(),
  }),
  buyer: z.enum(ROLES),
});

function lastAsked(): Asked {
  try {
    return askedShape.parse(JSON.parse(allNotes()[KEY] ?? ''));
  } catch {
    // Nothing was kept, or it names a rule that is no longer here.
    return {
      charger: cornerOf(BANDS.find(({ id }) => id === reikland.id)!),
      defender: cornerOf(BANDS.find(({ id }) => id === skaven.id)!),
      options: {},
      range: { inches: 6 },
      buyer: 'charger',
    };
  }
}

/** What the page shows the odds of. It outlasts a look at another page, and a reload. */
export const asked = new Store(lastAsked());

asked.subscribe(() => keepNote(KEY, JSON.stringify(asked.get())));
