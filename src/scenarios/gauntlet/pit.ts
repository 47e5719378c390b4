import {
  askForSite,
  definePart,
  defineSpecialRule,
  has,
  hasEffect,
  onTable,
  removeEffect,
  siteNear,
  spaceOf,
  warriorsOf,
  type Battle,
  type Referee,
  type Siting,
  type Space,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  among,
  direction,
  distance,
  nearestIn,
  NOBODY,
  offset,
  pieceOf,
  roomNear,
  whyNotStand,
  withPieces,
  type Spot,
} from '../../kit/table.ts';
import {
  bar,
  clearOfEnemies,
  imaginedAt,
  isStanding,
  moveAlong,
  moverOf,
  objectiveOf,
  opponentsOf,
  passesTest,
  rulesOf,
  plainAttack,
  spotOf,
  takeHits,
} from '../../kit/warriors.ts';
import { chamberOf } from './dungeon.ts';
import { holdFast, holding } from './holding.ts';
import { IN_THE_PIT } from './looks.ts';
import { survive } from './survival.ts';

const RADIUS = 2;
const DEPTH = 2;
/** One who touched the pit would be fighting those in it. */
const CLEAR_OF_THE_RIM = 0.1;

export const pit: SpecialRule = defineSpecialRule({
  id: 'GAUNT-6',
  name: 'Spiked pit',
  badge: IN_THE_PIT,
  explanation:
    'He falls in and takes a Strength 3 hit. Anyone else half over the pit, 2" round him, passes a Strength test or does the same. In a later Movement phase a Strength test gets him out, to move as if he had just stood up.',
  ruling:
    'Those who pass step to the rim. He climbs out where he likes. He sees and is seen as if he stood on the floor, and fights any enemy within 2" who touches the pit. The pit stays, as difficult ground that others edge across.',
  due: [
    {
      phase: 'Movement',
      text: 'Those in a pit may try to climb out.',
      when: (battle: Battle): boolean =>
        warriorsOf(battle, battle.side).some((who) => hasEffect(who, pit)),
    },
  ],
  says: '{who} falls into a pit',
  ...holding('in a pit'),
  feats(stage, who, battle, space) {
    if (stage !== 'moves' || !mayClimb(battle, who, space)) return [];
    return [
      {
        id: 'climb-out',
        rule: pit,
        label: 'Try to climb out',
        worth: 1,
        perform: (ctx) => climbOut(battle, ctx, who),
      },
    ];
  },
  // No player gives a creature the order.
  compulsoryMoves(who, battle, ctx) {
    if (battle.side === NOBODY && who.side === NOBODY && mayClimb(battle, who, spaceOf(ctx)))
      climbOut(battle, ctx, who);
  },
  moved(_, who, battle, ctx) {
    if (who.z < 0) return;
    removeEffect(battle, who, pit);
    survive(battle, ctx, who);
  },
});

const teetering = definePart(pit, 'edge', '{who} tests Strength to keep out of the pit');
const stepping = definePart(pit, 'rim', '{who} scrambles to the rim');
const climbing = definePart(pit, 'climb', '{who} tests Strength to climb out');

function rimOf({ table }: Battle, who: Warrior): Siting {
  const pits = table.pieces.filter(({ kind }) => kind === 'pit');
  const { x, y } = pits.sort((a, b) => distance(a, who) - distance(b, who))[0]!;
  return {
    area: { x, y, radius: RADIUS + who.radius + CLEAR_OF_THE_RIM },
    radius: who.radius,
    clearOfWarriors: 0,
    friendsOf: who.side,
  };
}

/** On his feet with his move to come, and with no net or cage to get out of first. */
function isFitToClimb(who: Warrior): boolean {
  const isHeldTwice = rulesOf(who).all.some(
    ({ id, traits }) => id !== pit.id && traits?.includes('held'),
  );
  return isStanding(who) && !who.turn.barred.move && !isHeldTwice;
}

function mayClimb(battle: Battle, who: Warrior, space: Space): boolean {
  if (!isFitToClimb(who) || opponentsOf(battle, who).some(isStanding)) return false;
  return space.allows(() => siteNear(battle, rimOf(battle, who), who) !== undefined);
}

function climbOut(battle: Battle, ctx: Referee, who: Warrior): void {
  if (!passesTest(ctx, who, { rule: climbing, on: 'S' }))
    return bar(who, 'failed to climb out', 'move');
  const instruction = `Put ${who.card.name} at the rim. He moves as if he had just stood up`;
  spaceOf(ctx).move(instruction, () => climbToRim(battle, ctx, who), who);
  // One who has really just stood up is at half rate already.
  if (!who.turn.stoodUp) who.turn.spent = who.profile.M / 2;
  bar(who, 'climbed out of a pit', 'run', 'charge');
}

function climbToRim(battle: Battle, ctx: Referee, who: Warrior): void {
  const rim = rimOf(battle, who);
  const goal = objectiveOf(battle, who)?.goal ?? chamberOf(battle);
  const asking = { side: who.side, rule: pit, prompt: `Where does ${who.card.name} climb out?` };
  const wanted = nearestIn(rim.area, goal);
  const spot =
    who.side === NOBODY
      ? siteNear(battle, rim, wanted)
      : askForSite(battle, ctx, asking, rim, wanted);
  moveAlong(ctx, who, [spot ?? siteNear(battle, rim, who)!], stepping);
}

function stepToRim(battle: Battle, ctx: Referee, who: Warrior, centre: Spot): void {
  const clear = clearOfEnemies(battle, who);
  const accept = (spot: Spot): boolean => distance(spot, centre) >= RADIUS && clear(spot);
  const mover = moverOf(battle, who);
  const rim = offset(centre, direction(centre, who), RADIUS + who.radius + CLEAR_OF_THE_RIM);
  const spot = accept(rim) && !whyNotStand(mover, rim) ? rim : roomNear(mover, who, accept);
  moveAlong(ctx, who, [spot], stepping, undefined, true);
}

/** Room at the bottom, which an earlier pit may share. */
function bottomFor(battle: Battle, who: Warrior, centre: Spot): Spot {
  const mover = moverOf(battle, who);
  const bases = onTable(battle)
    .filter((other) => other !== who && other.z < 0)
    .map((other) => imaginedAt(other, { x: other.x, y: other.y, z: 0 }));
  const { x, y } = roomNear(among(mover, bases), {
    ...nearestIn({ ...centre, radius: RADIUS }, who),
    z: 0,
  });
  return { x, y, z: -DEPTH };
}

function dig(battle: Battle, { x, y }: Spot): void {
  const hole = { x, y, radius: RADIUS };
  const { pieces } = battle.table;
  const piece = pieceOf(`pit${pieces.length}`, 'pit', hole, {
    patches: [{ ...hole, cost: 2, material: 'pit' }],
  });
  battle.table = withPieces(battle.table, [...pieces, piece]);
}

export function openPit(battle: Battle, ctx: Referee, victims: readonly Warrior[]): void {
  const centre = { ...spotOf(victims[0]!), z: 0 };
  const space = spaceOf(ctx);
  const instruction = `Mark a pit of ${RADIUS}" radius, centred on ${victims[0]!.card.name}`;
  space.move(instruction, () => dig(battle, centre));
  const over = space.which(
    { rule: pit, prompt: 'Who else has his base at least half over the pit?' },
    onTable(battle).filter((other) => !victims.includes(other) && !hasEffect(other, pit)),
    (other) => distance(other, centre) <= RADIUS,
  );
  const fallen = [...victims];
  const saved: Warrior[] = [];
  for (const who of over)
    (passesTest(ctx, who, { rule: teetering, on: 'S' }) ? saved : fallen).push(who);
  for (const who of fallen) {
    holdFast(battle, who, pit);
    bar(who, 'fell into a pit this turn', 'move');
    space.move(`${who.card.name} falls into the pit`, () =>
      moveAlong(ctx, who, [bottomFor(battle, who, centre)], pit),
    );
    takeHits(battle, ctx, plainAttack('hazard', pit, undefined, who, 3), 1);
  }
  for (const who of saved) {
    if (!has(who, 'held'))
      space.move(
        `Move ${who.card.name} to the rim`,
        () => stepToRim(battle, ctx, who, centre),
        who,
      );
  }
}
