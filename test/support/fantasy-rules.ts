import { allRules } from '../../src/engine/rule.ts';
import '../../src/fantasy/lists/lists.ts';

/** The two games share a rulebook. Import this before anything of Mordheim's, in a file that runs apart. */
export const OF_FANTASY = new Set(allRules());
