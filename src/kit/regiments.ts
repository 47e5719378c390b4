// `wyrdtable/kit/regiments`: scenarios for Fantasy Battle.
export { defineScenario } from '../fantasy/scenario.ts';
