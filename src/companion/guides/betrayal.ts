import { PHASES } from '../../mordheim/battle/scene.ts';
import { tell } from '../../mordheim/real-table/telling.ts';
import { betrayal } from '../../scenarios/betrayal/index.ts';
import { betrayerCalls, defenderCalls, entering } from '../../scenarios/betrayal/reserves.ts';
import {
  betraying,
  chooseReserves,
  FROM_CENTRE,
  FROM_ENEMIES,
  holdingBack,
  placingInTurn,
  rollForBetrayer,
  streets,
  waitingOf,
} from '../../scenarios/betrayal/set-up.ts';
import { measure, openTable } from '../plan.ts';
import { setOut, warbandGuide } from '../warbands/guide.ts';
import { ROUT_REMINDER } from '../warbands/reminders.ts';

export const betrayalGuide = warbandGuide({
  scenario: betrayal,
  checklist: [
    { title: 'Set out the ruins', rules: [streets] },
    {
      title: 'Choose the reserves',
      rules: [holdingBack],
      perform(battle, ctx) {
        chooseReserves(battle, ctx);
        tell(ctx, `${battle.sides[battle.side]!.name} places a warrior first`);
      },
    },
    {
      title: 'Deploy the rest',
      rules: [placingInTurn],
      perform: (battle) => setOut(battle.sides.flatMap((_, side) => waitingOf(battle, side))),
    },
    { title: 'Roll for the betrayer', rules: [betraying], perform: rollForBetrayer },
  ],
  reminders: [
    ROUT_REMINDER,
    {
      phase: PHASES.arrivals,
      rule: betrayerCalls,
      text: 'The betrayer may call reserves as each of his Movement phases starts.',
      isPlayed: true,
    },
    {
      phase: PHASES.arrivals,
      rule: defenderCalls,
      text: 'The defender may try for reserves as each of his Movement phases starts.',
      isPlayed: true,
    },
    {
      phase: PHASES.arrivals,
      rule: entering,
      text: 'Those who have just come on test for any stupidity or animosity, and measure their move from the edge.',
      when: ({ warriors }) => warriors.some(({ turn }) => turn.moved),
    },
  ],
  plan({ table }) {
    const [x, y] = [table.width / 2, table.depth / 2];
    return openTable(table, {
      zones: [{ area: { x, y, radius: FROM_CENTRE }, purpose: 'home', side: null }],
      measures: [measure(x, y, x + FROM_CENTRE, y)],
      labels: [
        { x, y: y - FROM_CENTRE / 2, text: 'Both deploy' },
        { x, y: y + FROM_CENTRE + 3, text: `${FROM_ENEMIES}" or more from every enemy` },
        { x, y: 3, text: 'Reserves come on at an edge' },
      ],
    });
  },
});
