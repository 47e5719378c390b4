export { loreOf, skillListsOf, waresFor, whyNotUse } from './access.ts';
export * from './edits.ts';
export {
  allWares,
  listOf,
  maximumOf,
  nameOf,
  ownRules,
  typeOf,
  typesOf,
  unknownOf,
  wareOf,
  type Type,
} from './entries.ts';
export { budgetOf, problemsOf, type Problem } from './problems.ts';
export { ratingOf, ratingOfMember } from './rating.ts';
export * from './roster.ts';
export { maxSizeOf, sizeOf } from './size.ts';
export { HALF_PRICE_ARMOUR, paidFor, totalOf, type Line, type Terms } from './total.ts';
export { modelName, rosterOf, warbandOf } from './warband.ts';
