import { bots } from '../bots/index.ts';
import { scenarios } from '../scenarios/index.ts';
import type { Catalogue } from './setup.ts';

/** The scenarios and bots that ship with Wyrdtable, with whichever warbands have been loaded. */
export const catalogue: Catalogue = { scenarios, bots };
