import {
  defineRule,
  defineScenario,
  deployWarbands,
  pickEdges,
  placeTerrain,
  rollForFirstTurn,
  TERRAIN_OPTION,
} from '../../kit/index.ts';

const ending = defineRule({
  id: 'SKIRM-5',
  name: 'Ending the game',
  explanation: 'The game goes on until a warband routs, and the other wins.',
});

export const skirmish = defineScenario({
  id: 'skirmish',
  title: 'Skirmish',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'Two warbands come upon each other in the ruins. They start on opposite sides of the table, and fight until one has had enough.',
  howToWin:
    'Put a quarter of the enemy out of action, so that they must take Rout tests. The first warband to fail one loses.',
  rules: [ending],
  options: [TERRAIN_OPTION],
  setUp: [placeTerrain, pickEdges, deployWarbands, rollForFirstTurn],
});
