export * from './battle.ts';
export {
  battlesNamedBy,
  commandShape,
  settingsShape,
  type Command,
  type CommandOf,
  type Edit,
  type EnteredSide,
} from './commands.ts';
export { apply, type Applied } from './apply.ts';
export { checkBackup, checkCampaign, copyOf, readBackup, writeBackup } from './backup.ts';
export { faultsOnJoining } from './joining.ts';
export type { Circumstances } from './transaction.ts';
export { reviewEdits } from './edits.ts';
export { describeResult, enteredSidesOf, isSameOutcome, lineUpOf } from './entered.ts';
export {
  campBetweenBattles,
  castOf,
  progressOf,
  whyNotStepBack,
  type Progress,
} from './progress.ts';
export { whyNotRollScenario } from './scenario-roll.ts';
export * from './selectors.ts';
export * from './state.ts';
export { waitingFor, type Task } from './waiting.ts';
