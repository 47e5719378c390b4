export type { Unmatched } from '../fantasy/lists/army.ts';
export { checkRoster, forceOf, type CheckTerms, type RosterReport } from './check.ts';
export { FILE_LIMITS } from './limits.ts';
export { rosterSchema, writeRoster, type RosterFile } from './own.ts';
export {
  checkRosterSize,
  readRoster,
  readRosters,
  ROSTER_EXTENSIONS,
  type ImportedRoster,
} from './read.ts';
