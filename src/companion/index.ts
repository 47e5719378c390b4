export { plainArmy, plainWarband, withRoster } from './forces.ts';
export * from './guide.ts';
export { allGuides } from './guides/index.ts';
export * from './ledger.ts';
export * from './referee.ts';
export { asFielded } from './rosters.ts';
