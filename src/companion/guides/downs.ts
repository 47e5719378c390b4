import { whyNot } from '../../mordheim/battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import {
  facingEdges,
  firstTurn,
  pickEdges,
  rollForFirstTurn,
  whoSetsUp,
  ZONE_DEPTH,
} from '../../mordheim/battle/opening.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { friendsOf, warriorsOf } from '../../mordheim/battle/warriors.ts';
import { askWhich, askWho } from '../../mordheim/real-table/asking.ts';
import { namesOf } from '../../mordheim/real-table/telling.ts';
import { escape, escaping, markWaysOut, mayEscape } from '../../scenarios/eerie-downs/escape.ts';
import { gettingLost, hasRolled, thickFog } from '../../scenarios/eerie-downs/fog.ts';
import { eerieDowns } from '../../scenarios/eerie-downs/index.ts';
import { bearings, feelingAlone, lost, meet, meeting } from '../../scenarios/eerie-downs/lost.ts';
import { openGround } from '../../scenarios/eerie-downs/moor.ts';
import { pointOn } from '../../table/geometry.ts';
import { stripAlong } from '../../table/terrain.ts';
import { askNumber, correction } from '../asking.ts';
import type { Deed } from '../guide.ts';
import { openTable, type Plan } from '../plan.ts';
import { setOut, warbandGuide } from '../warbands/guide.ts';

const GROUP = 'In the fog';

function hasYetToRoll(battle: Battle, who: Warrior): boolean {
  return who.side === battle.side && !hasRolled(battle, who) && !whyNot(battle, who, 'move');
}

function testForFog(battle: Battle, ctx: Referee, who: Warrior): void {
  gettingLost.strays!(who, battle, ctx);
  who.turn.moved = true;
}

function lostOnes({ warriors }: Battle): Warrior[] {
  return warriors.filter((who) => hasEffect(who, lost));
}

function deeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  const friends = friendsOf(battle, who);
  const offered: Deed<Battle>[] = [];
  if (hasYetToRoll(battle, who)) {
    offered.push({
      id: 'set-out',
      label: 'Is about to move',
      title: 'Fog test',
      group: GROUP,
      perform: (ctx) => testForFog(battle, ctx, who),
    });
  }
  if (hasEffect(who, lost) && friends.length > 0) {
    offered.push({
      id: 'meet',
      label: 'A friend reaches him',
      group: GROUP,
      perform: (ctx) =>
        meet(battle, ctx, askWho(ctx, { rule: meeting, prompt: 'Which friend?' }, friends), who),
    });
  }
  if (mayEscape(who)) {
    offered.push({
      id: 'escape',
      label: 'Escapes',
      hint: `by the ${battle.sides[1 - who.side]!.edge} edge`,
      group: GROUP,
      perform: (ctx) => escape(battle, ctx, who),
    });
  }
  return offered;
}

/** Past any roll for the fog. */
const FARTHEST_SIGHT = 24;

function tableDeeds(battle: Battle): Deed<Battle>[] {
  const movers = warriorsOf(battle, battle.side).filter((who) => hasYetToRoll(battle, who));
  const together: Deed<Battle> = {
    id: 'set-out',
    label: 'Fog tests for several at once',
    title: 'Fog tests',
    group: GROUP,
    perform(ctx) {
      const query = { rule: gettingLost, prompt: 'Who is about to move or charge?' };
      const ticked = movers.map((who) => ({ id: who.id, ticked: true, who }));
      for (const { who } of askWhich(ctx, query, ticked)) testForFog(battle, ctx, who);
    },
  };
  return [
    ...(movers.length > 1 && PHASES[battle.stage] === PHASES.moves ? [together] : []),
    correction('sight', 'How far anyone sees', (ctx) => {
      battle.visibility = askNumber(ctx, 'How many inches?', 1, FARTHEST_SIGHT);
      return `nobody can see past ${battle.visibility}"`;
    }),
  ];
}

function plan({ table, sides }: Battle): Plan {
  const edges = sides.map(({ edge }, seat) => edge ?? (seat === 0 ? 'south' : 'north'));
  const strips = edges.map((edge) => stripAlong(table, edge, ZONE_DEPTH));
  return openTable(table, {
    zones: strips.map((area, side) => ({ area, purpose: 'home', side })),
    measures: strips.map((strip) => ({
      from: pointOn(strip, ZONE_DEPTH - strip.halfLength, -strip.halfWidth),
      to: pointOn(strip, ZONE_DEPTH - strip.halfLength, strip.halfWidth),
    })),
    labels: [
      ...strips.map(({ x, y }) => ({ x, y, text: 'Deploy' })),
      { x: table.width / 2, y: table.depth / 2, text: 'Escape by the far edge' },
    ],
  });
}

export const downsGuide = warbandGuide({
  scenario: eerieDowns,
  checklist: [
    { title: 'Lay out the moor', rules: [openGround] },
    {
      title: 'Roll for the edges',
      rules: [whoSetsUp],
      perform(battle, ctx) {
        pickEdges(battle, ctx);
        markWaysOut(battle, ctx);
      },
    },
    { title: 'Deploy', rules: [facingEdges], perform: ({ warriors }) => setOut(warriors) },
    { title: 'Roll for the first turn', rules: [firstTurn], perform: rollForFirstTurn },
  ],
  conditions: [{ rule: lost }],
  reminders: [
    {
      phase: PHASES.recovery,
      rule: thickFog,
      text: 'Roll for how far anyone can see.',
      isPlayed: true,
    },
    {
      phase: PHASES.recovery,
      rule: feelingAlone,
      text: 'Each lost warrior tests his nerve.',
      isPlayed: true,
    },
    {
      phase: PHASES.recovery,
      rule: bearings,
      text: 'Then he looks for his bearings.',
      isPlayed: true,
    },
    {
      phase: PHASES.moves,
      rule: gettingLost,
      text: 'Each warrior rolls before he moves or charges: tap him.',
    },
    {
      phase: PHASES.moves,
      rule: lost,
      text: 'The lost wander once the charges are in.',
      when: (battle) => battle.stage === 'charges' && lostOnes(battle).length > 0,
    },
    {
      phase: PHASES.moves,
      rule: escaping,
      text: 'Mark each warrior who reaches the enemy’s edge.',
    },
    { phase: PHASES.shooting, rule: thickFog, text: 'Nothing beyond sight may be shot at.' },
  ],
  deeds,
  tableDeeds,
  notices: (battle) => [
    ...(battle.visibility === null ? [] : [{ label: 'Sight', value: `${battle.visibility}"` }]),
    { label: 'Lost', value: namesOf(lostOnes(battle)) || 'Nobody' },
  ],
  plan,
});
