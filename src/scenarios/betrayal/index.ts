import { defineScenario, TERRAIN_OPTION } from '../../kit/index.ts';
import { batches, betrayerCalls, defenderCalls, entering, routingInReserve } from './reserves.ts';
import { chooseReserves, deployNext, rollForBetrayer, setOutRuins } from './set-up.ts';

export const betrayal = defineScenario({
  id: 'betrayal',
  title: 'Betrayal',
  credit: 'By Wrath, from WrathWeb',
  briefing:
    'Two warbands joined forces, and the job is done. Now one turns on the other. Half of each stands in the middle of the ruins and the rest come running: the betrayer’s from any edge he likes, his victim’s late and by the long way round.',
  howToWin:
    'Put a quarter of the enemy out of action, counting their reserves, so that they must take Rout tests. The first warband to fail one loses.',
  rules: [betrayerCalls, defenderCalls, batches, entering, routingInReserve],
  inForce: [betrayerCalls, defenderCalls, batches, routingInReserve],
  options: [TERRAIN_OPTION],
  setUp: [setOutRuins, chooseReserves, deployNext, rollForBetrayer],
});
