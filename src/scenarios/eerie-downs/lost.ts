import {
  definePart,
  defineRule,
  defineSpecialRule,
  enemiesOf,
  friendsOf,
  has,
  hasEffect,
  isEngaged,
  passesLeadership,
  removeEffect,
  type Battle,
  type Dice,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  askForHeading,
  askOne,
  askWhether,
  askWho,
  isReal,
  takeStock,
  tell,
  tellWay,
  whichOf,
} from '../../kit/real-table.ts';
import {
  compass,
  cutShort,
  EDGES,
  inchesFrom,
  inContact,
  isOnTable,
  legsOf,
  offset,
  stride,
  type Spot,
} from '../../kit/table.ts';
import {
  bar,
  chanceOf2D6AtMost,
  imaginedAt,
  inchesText,
  isStanding,
  isUndaunted,
  moveAlong,
  moverOf,
  opponentsOf,
  randomHeading,
  reveal,
  spotOf,
  strikeFree,
  strikeHome,
  takeOffTable,
  touching,
} from '../../kit/warriors.ts';

export const lost: SpecialRule = defineSpecialRule({
  id: 'DOWNS-4',
  name: 'Lost in the fog',
  explanation:
    'He moves D6" in a random direction each turn, or 2D6" if he is fleeing, and cannot shoot, cast or charge.',
  ruling:
    'He wanders from the turn he gets lost, but not while engaged or down, and stops at anything that he would have to climb.',
  due: [
    {
      phase: 'Movement',
      text: 'The lost wander once the charges are in.',
      when: ({ stage, warriors }: Battle): boolean =>
        stage === 'charges' && warriors.some((who) => hasEffect(who, lost)),
    },
  ],
  says: '{who} is lost in the fog',
  traits: ['lost'],
  forbids: (action) => (action === 'attack' ? undefined : 'lost in the fog'),
  takesOverFlight: wander,
  compulsoryMoves(who, battle, ctx) {
    if (who.side === battle.side && !who.turn.barred.move) wander(who, battle, ctx);
  },
  turnStarts(who, battle, ctx) {
    if (who.side !== battle.side) return;
    if (isStanding(who)) faceTheSilence(battle, ctx, who);
    if (who.place === 'table' && !who.fleeing && findsBearings(ctx.dice, who))
      removeEffect(battle, who, lost);
  },
  warning(who, battle) {
    if (isReal(battle)) return undefined;
    const inches =
      Math.min(...EDGES.map((edge) => inchesFrom(battle.table, edge, who))) - who.radius;
    const percent = Math.round(100 * chanceOfWanderingOff(battle, who));
    return `Lost, ${inchesText(inches)} from the edge${percent > 0 ? `: ${percent}% to be gone for good with his next move` : ''}.`;
  },
});

const wandering = definePart(lost, 'distance', '{who} stumbles on blindly[[, for up to {total}"]]');
const wandered = definePart(lost, 'move', '{who} wanders {inches}"');

export const bumping = defineRule({
  id: 'DOWNS-5',
  name: 'Bumping into an enemy',
  explanation:
    'A lost warrior who wanders into an enemy fights as if he had charged, but strikes in Initiative order.',
  says: '{who} blunders into {whom}',
});

export const feelingAlone = defineRule({
  id: 'DOWNS-6',
  name: 'Alone in the fog',
  explanation:
    'A lost warrior opens each turn with an All Alone test, however near his friends are.',
  ruling:
    'He tests in his own turns, if standing, on his own Leadership. Failing makes him flee, with free hits only if he is engaged; passing stops him fleeing. Those exempt from All Alone pass. This replaces rallying.',
  due: [{ phase: 'Recovery', text: 'Each lost warrior tests his nerve.', isPlayed: true }],
  says: '{who} feels all alone, and tests Leadership',
  outcomes: { failed: 'panics' },
});

export const bearings = defineRule({
  id: 'DOWNS-7',
  name: 'Finding his bearings',
  explanation:
    'After that test, a lost warrior who is not fleeing finds his bearings on a 6, and acts normally at once.',
  due: [{ phase: 'Recovery', text: 'Then he looks for his bearings.', isPlayed: true }],
  says: '{who} looks for a landmark',
  outcomes: { found: 'finds one', lost: 'still lost' },
});

export const meeting: SpecialRule = defineSpecialRule({
  id: 'DOWNS-8',
  name: 'Found by a friend',
  explanation:
    'A warrior stops being lost when he moves into contact with a friend, or a friend with him.',
  ruling: 'Contact that was already there does not count. Two lost friends who meet both recover.',
  says: '{who} meets {whom}, and is no longer lost',
  moved: meetFriends,
});

function meetFriends(from: Spot, warrior: Warrior, battle: Battle, ctx: Referee): void {
  if (!battle.warriors.some((other) => hasEffect(other, lost))) return;
  for (const friend of touching(battle, warrior)) {
    if (friend.side !== warrior.side || inContact(battle.table, imaginedAt(warrior, from), friend))
      continue;
    meet(battle, ctx, warrior, friend);
  }
}

export function meet(battle: Battle, ctx: Referee, warrior: Warrior, friend: Warrior): void {
  const ruled = hasEffect(warrior, lost) && hasEffect(friend, lost);
  for (const [who, whom] of [
    [warrior, friend],
    [friend, warrior],
  ] as const) {
    if (!hasEffect(who, lost)) continue;
    removeEffect(battle, who, lost);
    ctx.note({ rule: meeting, who, whom, ruled });
  }
}

export const lostForGood = defineRule({
  id: 'DOWNS-9',
  name: 'Lost for good',
  explanation:
    'A lost warrior who wanders off the table is struck from the roster, with all that he carries.',
  ruling: 'That is so at any edge, and he has not escaped.',
  says: '{who} wanders off into the fog, and is never seen again',
});

function findsBearings(dice: Dice, who: Warrior): boolean {
  return dice.atLeast(6, { rule: bearings, who, outcomes: ['found', 'lost'] });
}

function faceTheSilence(battle: Battle, ctx: Referee, who: Warrior): void {
  takeStock(battle, ctx, who, feelingAlone, () => isUndaunted(battle, who));
  const isCalm =
    has(who, 'neverAlone') ||
    isUndaunted(battle, who) ||
    passesLeadership(battle, ctx, who, feelingAlone, undefined, who.profile.Ld);
  const strikers = whichOf(
    battle,
    ctx,
    { rule: feelingAlone, prompt: `Which enemies are in contact with ${who.card.name}?` },
    isCalm ? [] : enemiesOf(battle, who).filter(isStanding),
    (enemy) => inContact(battle.table, who, enemy),
  );
  for (const opponent of strikers) {
    if (who.place === 'table') strikeFree(battle, ctx, opponent, who);
  }
  who.fleeing = !isCalm && isStanding(who);
}

export function wander(who: Warrior, battle: Battle, ctx: Referee): void {
  bar(who, 'wandered this turn', 'move');
  if (!isStanding(who) || (!who.fleeing && isInCombat(battle, ctx, who))) return;
  reveal(ctx, who);
  const inches = ctx.dice.total(who.fleeing ? 2 : 1, { rule: wandering, who });
  if (isReal(battle)) wanderByHand(battle, ctx, who, inches);
  else wanderOnScreen(battle, ctx, who, inches);
}

/** Outside the compulsory moves he is getting lost on setting out, so he is in no combat. */
function isInCombat(battle: Battle, ctx: Referee, who: Warrior): boolean {
  if (!isReal(battle)) return isEngaged(battle, who);
  const query = { rule: lost, prompt: `${who.card.name} is lost. Is he in combat?` };
  return battle.stage === 'compulsoryMoves' && askWhether(ctx, query);
}

function vanish(battle: Battle, ctx: Referee, who: Warrior): void {
  takeOffTable(battle, ctx, who, 'lost');
  ctx.note({ rule: lostForGood, who, loss: { cause: lostForGood, count: 1 } });
}

function bump(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  ctx.note({ rule: bumping, who, whom });
  who.fleeing = false;
  who.turn.stumbled = true;
  strikeHome(battle, ctx, who);
}

function wanderByHand(battle: Battle, ctx: Referee, who: Warrior, inches: number): void {
  const { name } = who.card;
  tellWay(ctx, `${name} wanders ${inches}"`, askForHeading(ctx));
  const friends = friendsOf(battle, who);
  const enemies = enemiesOf(battle, who);
  const { id } = askOne(ctx, `Where does ${name} end up?`, [
    { id: 'alone', label: 'Alone in the fog' },
    ...(friends.length > 0 ? [{ id: 'friend', label: 'Touching a friend' }] : []),
    ...(enemies.length > 0 ? [{ id: 'enemy', label: 'Touching an enemy' }] : []),
    { id: 'edge', label: 'Off the table' },
  ]);
  if (id === 'edge') vanish(battle, ctx, who);
  if (id === 'friend')
    meet(battle, ctx, who, askWho(ctx, { rule: meeting, prompt: 'Which friend?' }, friends));
  if (id !== 'enemy') return;
  bump(battle, ctx, who, askWho(ctx, { rule: bumping, prompt: 'Which enemy?' }, enemies));
  tell(ctx, bumping.explanation);
}

function wanderOnScreen(battle: Battle, ctx: Referee, who: Warrior, inches: number): void {
  const before = opponentsOf(battle, who);
  const mover = moverOf(battle, who);
  const { to, stoppedBy } = stride(mover, who, randomHeading(ctx), inches);
  const legs = legsOf(mover, who, [to]);
  // He cannot stop astride a low wall.
  const end =
    typeof legs === 'string' ? undefined : cutShort(mover, legs, Infinity, () => true)[0]?.to;
  const from = spotOf(who);
  moveAlong(ctx, who, [end ?? from], wandered);
  if (stoppedBy === 'edge') return vanish(battle, ctx, who);
  // At once, or a lost friend would wander off before they had met.
  meetFriends(from, who, battle, ctx);
  const whom = opponentsOf(battle, who).find((opponent) => !before.includes(opponent));
  if (whom) bump(battle, ctx, who, whom);
}

const HEADINGS = compass(4);

/** Over open ground, and as he is now, fleeing or not. */
function chanceOfWanderingOff({ table }: Battle, who: Warrior): number {
  const farthest = who.fleeing ? 12 : 6;
  let sum = 0;
  for (const heading of HEADINGS) {
    const staysOn = (inches: number): boolean => {
      const { x, y } = offset(who, heading, inches);
      return isOnTable(table, x, y, who.radius);
    };
    let safe = farthest;
    while (safe > 0 && !staysOn(safe)) safe--;
    sum += 1 - (who.fleeing ? chanceOf2D6AtMost(safe) : safe / 6);
  }
  return sum / HEADINGS.length;
}
