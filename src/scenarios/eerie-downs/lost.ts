import fogBank from '@iconify-icons/game-icons/fog';
import {
  choose,
  definePart,
  defineRule,
  defineSpecialRule,
  enemiesOf,
  friendsOf,
  has,
  hasEffect,
  isEngaged,
  isInCombat,
  passesLeadership,
  removeEffect,
  spaceOf,
  type Battle,
  type Dice,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  compass,
  cutShort,
  EDGES,
  inchesFrom,
  inContact,
  isOnTable,
  isPlaced,
  legsOf,
  NOBODY,
  offset,
  stride,
  type Point,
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
  badge: {
    icon: fogBank,
    under:
      '<circle r="1.38" pathLength="12" fill="#2a33388c" stroke="#fff" stroke-width=".14" stroke-dasharray=".4 .6"/>',
  },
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
  traits: ['neverRallies', 'lost'],
  forbids: (action) => (action === 'attack' ? undefined : 'lost in the fog'),
  avoids(threat, who, ctx) {
    if (threat.kind === 'flight') wander(who, threat.battle, ctx);
    return threat.kind === 'flight';
  },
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
    if (!isPlaced(who)) return undefined;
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
  moved(from, who, battle, ctx) {
    if (!battle.warriors.some((other) => hasEffect(other, lost))) return;
    for (const friend of friendsMet(battle, who, from)) meet(battle, ctx, who, friend);
  },
  reports(who, battle) {
    const query = { side: NOBODY, rule: meeting, prompt: 'Which friend?' };
    const friends = friendsOf(battle, who).map(optionFor);
    const perform = (ctx: Referee): void =>
      meet(battle, ctx, choose(ctx, query, friends).warrior, who);
    return hasEffect(who, lost) && friends.length > 0
      ? [{ id: 'meet', label: 'A friend reaches him', perform }]
      : [];
  },
});

function optionFor(warrior: Warrior): { id: string; who: string; label: string; warrior: Warrior } {
  return { id: warrior.id, who: warrior.id, label: warrior.card.name, warrior };
}

/** The friends that he touches now, and did not where he set out from. */
function friendsMet(battle: Battle, who: Warrior, from: Spot): Warrior[] {
  return touching(battle, who).filter(
    (other) => other.side === who.side && !inContact(battle.table, imaginedAt(who, from), other),
  );
}

function meet(battle: Battle, ctx: Referee, warrior: Warrior, friend: Warrior): void {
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
  const space = spaceOf(ctx);
  const isCalm =
    has(who, 'neverAlone') ||
    isUndaunted(battle, who, space) ||
    passesLeadership(battle, ctx, who, feelingAlone, undefined, who.profile.Ld);
  const strikers = space.which(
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
  if (!isStanding(who)) return;
  // One who gets lost on setting out is in no combat, so the players need not be asked.
  const isHeld = (): boolean =>
    battle.stage === 'compulsoryMoves'
      ? isInCombat(battle, ctx, who, lost)
      : isEngaged(battle, who);
  if (!who.fleeing && isHeld()) return;
  reveal(ctx, who);
  const space = spaceOf(ctx);
  const { name } = who.card;
  const inches = ctx.dice.total(who.fleeing ? 2 : 1, { rule: wandering, who });
  const heading = space.scatter(ctx, `${name} wanders ${inches}"`);
  const others = [...friendsOf(battle, who), ...enemiesOf(battle, who)];
  const met = space.oneOf<Met>(
    { rule: lost, prompt: `Where does ${name} end up? Tap anyone whom he touches.` },
    [...ENDS, ...others.map((other) => ({ ...optionFor(other), value: [other] }))],
    () => stumble(battle, ctx, who, heading, inches),
  );
  if (met === 'edge') return vanish(battle, ctx, who);
  // At once, or a lost friend would wander off before they had met.
  for (const whom of met) (whom.side === who.side ? meet : bump)(battle, ctx, who, whom);
}

/** What a wanderer comes to: the table's edge, or any friends and then one enemy. */
type Met = 'edge' | readonly Warrior[];

const ENDS = [
  { id: 'alone', label: 'Alone in the fog', value: [] },
  { id: 'edge', label: 'Off the table', value: 'edge' },
] as const;

function vanish(battle: Battle, ctx: Referee, who: Warrior): void {
  takeOffTable(battle, ctx, who, 'lost');
  ctx.note({ rule: lostForGood, who, loss: { cause: lostForGood, count: 1 } });
}

function bump(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  ctx.note({ rule: bumping, who, whom });
  spaceOf(ctx).tell(bumping.explanation);
  who.fleeing = false;
  who.turn.stumbled = true;
  strikeHome(battle, ctx, who);
}

function stumble(battle: Battle, ctx: Referee, who: Warrior, heading: Point, inches: number): Met {
  const before = opponentsOf(battle, who);
  const mover = moverOf(battle, who);
  const { to, stoppedBy } = stride(mover, who, heading, inches);
  const legs = legsOf(mover, who, [to]);
  // He cannot stop astride a low wall.
  const end =
    typeof legs === 'string' ? undefined : cutShort(mover, legs, Infinity, () => true)[0]?.to;
  const from = spotOf(who);
  moveAlong(ctx, who, [end ?? from], wandered);
  if (stoppedBy === 'edge') return 'edge';
  const enemies = opponentsOf(battle, who).filter((opponent) => !before.includes(opponent));
  return [...friendsMet(battle, who, from), ...enemies.slice(0, 1)];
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
