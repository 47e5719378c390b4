export { giftsOf, loreOf, skillListsOf, skillsFor, waresFor, whyNotUse } from './access.ts';
export * from './edits.ts';
export {
  allWares,
  findType,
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
export { INJURIES } from './marks.ts';
export { budgetOf, problemsOf, type Problem } from './problems.ts';
export { ratingOf, ratingOfMember } from './rating.ts';
export * from './roster.ts';
export { maxSizeOf, sizeOf } from './size.ts';
export {
  HALF_PRICE_ARMOUR,
  listPrice,
  paidFor,
  totalOf,
  type Account,
  type Line,
  type Terms,
  type Total,
} from './total.ts';
export { modelName, rosterOf, warbandOf } from './warband.ts';
