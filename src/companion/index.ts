export { anotherScenario, LONGEST_TITLE, TITLE_OPTION } from './another-scenario.ts';
export { plainArmy, plainWarband, withRoster } from './forces.ts';
export * from './games.ts';
export * from './guide.ts';
export * from './ledger.ts';
export * from './referee.ts';
export { asFielded } from './rosters.ts';
