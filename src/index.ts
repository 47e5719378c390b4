import { beginModule } from './engine/rule.ts';

export { bots } from './bots/index.ts';
export { choose, type Context } from './engine/context.ts';
export { Refusal, type Choice, type Decision, type Question } from './engine/decision.ts';
export type { GameEvent } from './engine/event.ts';
export { allRules, defineRule, findRule, type Rule } from './engine/rule.ts';
export type { Bot, Force, Options, Progress, Result, Scenario } from './engine/scenario.ts';
export * from './lab/index.ts';
export * from './lab/odds/index.ts';
export * from './rosters/index.ts';
export { scenarios } from './scenarios/index.ts';
export { catalogue } from './session/catalogue.ts';
export * from './session/index.ts';
export type { TableScene } from './table/scene.ts';

// The built-in rules have loaded, and any more are a user's. The kit's entries load this one first.
beginModule();
