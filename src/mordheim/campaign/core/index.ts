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
export * from './pending.ts';
export * from './selectors.ts';
export * from './state.ts';
export { waitingFor, type Task } from './waiting.ts';
