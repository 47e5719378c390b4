import { defineRule } from '../../engine/rule.ts';
import { bar } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { setPosture } from './harm.ts';
import { passesLeadership } from './leadership.ts';
import { reachAll, rulesOf } from './special.ts';
import { testStupidity } from './stupidity.ts';
import { isSteady, nearest, onTable, warriorsOf } from './warriors.ts';

const rallying = defineRule({
  id: 'REC-1',
  name: 'Rallying',
  explanation:
    'A fleeing warrior who passes a Leadership test stops. He cannot move or shoot that turn, though he may cast.',
  says: '{who} tries to rally',
  outcomes: { passed: 'rallies', failed: 'flees on' },
});

const harried = defineRule({
  id: 'REC-2',
  name: 'No rallying',
  explanation:
    'A warrior cannot rally while the nearest model is an enemy, not counting any that are down, fleeing or hidden.',
  says: '{who} cannot rally with {whom} so close',
});

const recovering = defineRule({
  id: 'REC-3',
  name: 'Recovery',
  explanation:
    'At the start of his turn a stunned warrior becomes knocked down, and a knocked down one stands. On that turn he moves at half rate, cannot run, charge or leave a fight, and strikes last.',
  ruling: 'Nobody gains by staying down, so warriors always stand up.',
  outcomes: { knockedDown: '{who} comes round, and is knocked down', standing: '{who} stands up' },
});

function rally(battle: Battle, ctx: Referee, who: Warrior): void {
  const others = onTable(battle).filter(
    (other) => other !== who && isSteady(other) && !other.hidden,
  );
  const whom = nearest(who, others);
  if (whom && whom.side !== who.side) ctx.note({ rule: harried, who, whom });
  else tryToRally(battle, ctx, who);
}

export function tryToRally(battle: Battle, ctx: Referee, who: Warrior): void {
  if (!passesLeadership(battle, ctx, who, rallying)) return;
  who.fleeing = false;
  bar(who, 'rallied this turn', 'move', 'shoot');
}

function recover(ctx: Referee, who: Warrior): void {
  if (who.posture === 'knockedDown') {
    who.turn.stoodUp = true;
    bar(who, 'stood up this turn', 'run', 'charge');
  }
  setPosture(who, who.posture === 'stunned' ? 'knockedDown' : 'standing');
  ctx.note({ rule: recovering, who, outcome: who.posture });
}

export function recoveryPhase(battle: Battle, ctx: Referee, warriors: readonly Warrior[]): void {
  for (const warrior of warriors) {
    if (warrior.fleeing && rulesOf(warrior).takesOverFlight.length === 0)
      rally(battle, ctx, warrior);
  }
  for (const warrior of warriors) if (warrior.posture !== 'standing') recover(ctx, warrior);
}

/** All that befalls warriors as a player's turn opens, after his Rout test. */
export function openTurn(battle: Battle, ctx: Referee): void {
  for (const warrior of warriorsOf(battle, battle.side)) testStupidity(battle, ctx, warrior);
  reachAll('turnStarts', battle, ctx);
  reachAll('recoveryStarts', battle, ctx);
  recoveryPhase(battle, ctx, warriorsOf(battle, battle.side));
}
