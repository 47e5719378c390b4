import { choose } from '../../engine/context.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { NOBODY } from '../../table/scene.ts';
import { bar } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { mightReach } from './charge-plan.ts';
import { creaturesTurn } from './creatures.ts';
import { setPosture } from './harm.ts';
import { passesLeadership } from './leadership.ts';
import { spaceOf } from './space.ts';
import { befall, has, reachAll, reachPlayed } from './special.ts';
import { testStupidity } from './stupidity.ts';
import {
  friendsOf,
  isFreeToAct,
  isSteady,
  nearest,
  onTable,
  opponentsOf,
  warriorsOf,
} from './warriors.ts';

export const rallying = defineRule({
  id: 'REC-1',
  name: 'Rallying',
  explanation:
    'A fleeing warrior who passes a Leadership test stops. He cannot move or shoot that turn, though he may cast.',
  ruling: 'He tests while knocked down, but not while stunned.',
  says: '{who} tries to rally',
  outcomes: { passed: 'rallies', failed: 'flees on' },
});

const harried = defineRule({
  id: 'REC-2',
  name: 'No rallying',
  explanation:
    'A warrior cannot rally while the nearest model is an enemy, not counting any that are down, fleeing or hidden.',
  says: '{who} cannot rally[[ with {whom} so close]]',
});

const recovering = defineRule({
  id: 'REC-3',
  name: 'Recovery',
  explanation:
    'At the start of his turn a stunned warrior becomes knocked down, and a knocked down one may stand. On that turn he moves at half rate, cannot run, charge or leave a fight, and strikes last.',
  ruling:
    'His player is asked if he is hidden, fleeing, or in a fight in which friends could keep his enemies busy. Any other stands up.',
  outcomes: {
    knockedDown: '{who} comes round, and is knocked down',
    standing: '{who} stands up',
    stays: '{who} stays down',
  },
});

const calming = definePart(creaturesTurn, 'rallies', '{who} stops fleeing');

function rally(battle: Battle, ctx: Referee, who: Warrior): void {
  if (who.side === NOBODY) {
    who.fleeing = false;
    return ctx.note({ rule: calming, who, ruled: true });
  }
  const others = onTable(battle).filter(
    (other) => other !== who && isSteady(other) && !other.hidden,
  );
  const whom = nearest(who, others);
  const prompt = `${who.card.name} is fleeing. Is the nearest model an enemy who is standing, steady and not hidden?`;
  const isEnemy = (): boolean => whom !== undefined && whom.side !== who.side;
  if (spaceOf(ctx).whether({ rule: harried, prompt }, isEnemy))
    ctx.note({ rule: harried, who, whom });
  else tryToRally(battle, ctx, who);
}

function tryToRally(battle: Battle, ctx: Referee, who: Warrior): void {
  if (!passesLeadership(battle, ctx, who, rallying)) return;
  who.fleeing = false;
  bar(who, 'rallied this turn', 'move', 'shoot');
}

/** While his enemies have others to fight, a warrior who is down is safe from them and may crawl away. */
function mayGainByStayingDown(battle: Battle, who: Warrior): boolean {
  if (who.hidden || who.fleeing) return true;
  const opponents = opponentsOf(battle, who);
  const mayBeBusy = (enemy: Warrior): boolean =>
    opponentsOf(battle, enemy).length > 1 ||
    friendsOf(battle, who).some(
      (friend) => mightReach(friend, enemy) && isFreeToAct(battle, friend),
    );
  return opponents.length > 0 && opponents.every(mayBeBusy);
}

function staysDown(battle: Battle, ctx: Referee, who: Warrior): boolean {
  if (who.side === NOBODY || !mayGainByStayingDown(battle, who)) return false;
  const prompt = `${who.card.name} is knocked down. Does he stand up?`;
  const { id } = choose(ctx, { side: who.side, rule: recovering, prompt }, [
    { id: 'stand-up', who: who.id, label: 'Stand up', worth: 1 },
    { id: 'stay-down', label: 'Stay down', worth: 0 },
  ]);
  return id === 'stay-down';
}

export function recover(battle: Battle, ctx: Referee, who: Warrior): void {
  if (who.posture === 'standing') return;
  if (who.posture === 'knockedDown') {
    if (staysDown(battle, ctx, who)) return ctx.note({ rule: recovering, who, outcome: 'stays' });
    who.turn.stoodUp = true;
    bar(who, 'stood up this turn', 'run', 'charge');
  }
  setPosture(who, who.posture === 'stunned' ? 'knockedDown' : 'standing');
  ctx.note({ rule: recovering, who, outcome: who.posture });
}

/** At a real table a warrior is stood up unasked, and this takes it back. */
export function lieBackDown(ctx: Referee, who: Warrior): void {
  who.turn.stoodUp = false;
  setPosture(who, 'knockedDown');
  ctx.note({ rule: recovering, who, outcome: 'stays' });
}

/** Whether he takes the usual test, which another rule may replace. */
function triesToRally(who: Warrior): boolean {
  return who.fleeing && who.posture !== 'stunned' && !has(who, 'neverRallies');
}

export function recoveryPhase(battle: Battle, ctx: Referee, warriors: readonly Warrior[]): void {
  for (const warrior of warriors) if (triesToRally(warrior)) rally(battle, ctx, warrior);
  for (const warrior of warriors) recover(battle, ctx, warrior);
  for (const warrior of warriors) befall({ kind: 'recovered' }, warrior, battle, ctx);
}

/** All that befalls warriors as a player's turn opens, after his Rout test. */
export function openTurn(battle: Battle, ctx: Referee): void {
  for (const warrior of warriorsOf(battle, battle.side)) testStupidity(battle, ctx, warrior);
  reachAll('turnStarts', battle, ctx);
  reachAll('recoveryStarts', battle, ctx);
  recoveryPhase(battle, ctx, warriorsOf(battle, battle.side));
}

/** The same, for those who were in reserve as it opened and have since come on. */
export function openTurnLate(battle: Battle, ctx: Referee, arrivals: readonly Warrior[]): void {
  for (const warrior of arrivals) testStupidity(battle, ctx, warrior);
  for (const moment of ['turnStarts', 'recoveryStarts'] as const) {
    for (const warrior of arrivals)
      if (warrior.place === 'table') reachPlayed(moment, warrior, battle, ctx);
  }
}
