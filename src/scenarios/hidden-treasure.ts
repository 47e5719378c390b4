import {
  addMarker,
  award,
  bearerOf,
  beingInside,
  buildingsOf,
  canCarry,
  CHEST_HOLDS,
  defineChest,
  defineLeaving,
  defineMarker,
  definePart,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployWarbands,
  edgeZone,
  exitBy,
  exitFor,
  hasEffect,
  indoors,
  isHero,
  isInside,
  isSteady,
  markersOf,
  middleOfTable,
  nearest,
  objectiveAt,
  pickEdges,
  pickUp,
  placeTerrain,
  rollForFirstTurn,
  setCounter,
  spaceOf,
  TERRAIN_OPTION,
  warriorsOf,
  win,
  winBy,
  within,
  type Battle,
  type Objective,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../kit/index.ts';
import { baseAt, gapBetween, rectsMeet, roomNear, type Rect, type Spot } from '../kit/table.ts';
import { HEAVY, moverOf } from '../kit/warriors.ts';

const SIDES = [0, 1];
/** The most that the referee offers to count. */
const MOST_BUILDINGS = 20;

const ransacked = defineRule({
  id: 'CHEST-1',
  name: 'Where to look',
  explanation: 'The chest is in one of the buildings, but not in a deployment zone.',
  ruling:
    'A building is in a zone if any part of it is. If that leaves none, the chest lies in the middle of the table.',
  says: '{count|building is|buildings are} to be searched',
});

const chest = defineMarker({
  id: 'CHEST-3',
  name: 'The treasure chest',
  explanation:
    'Its bearer drops it where he is put out of action, and a warrior picks it up by moving into contact.',
  look: 'chest',
  radius: 0.45,
  prize: true,
  ...HEAVY,
});

const unsearched = ({ counters }: Battle): number => counters[ransacked.id] ?? 0;
const maySearch = (who: Warrior): boolean => canCarry(who) && isSteady(who);

function uncover(battle: Battle, at: Spot): void {
  addMarker(battle, chest, at);
  setCounter(battle, ransacked.id, 0);
  battle.regions = SIDES.map((side) => exitBy(battle, side, battle.sides[side]!.edge!));
}

function search(battle: Battle, ctx: Referee, who: Warrior): void {
  const left = unsearched(battle);
  setCounter(battle, ransacked.id, left - 1);
  if (left === 1) ctx.note({ rule: lastPlace, who });
  else if (!ctx.dice.atLeast(12, { rule: searching, who }, 2)) return;
  uncover(battle, who);
  pickUp(battle, ctx, who, markersOf(battle, chest)[0]!);
  if (isHero(who)) award(ctx, who, 'Finds the chest', 2);
}

const searching: SpecialRule = defineSpecialRule({
  id: 'CHEST-2',
  name: 'Searching',
  explanation:
    'The first warrior to enter each building, if he is no animal, rolls 2D6 and finds the chest on a 12. Failing that, it is in the last one. A Hero who finds it earns 2 experience.',
  ruling: 'He must end a move inside, on his feet and not fleeing. He picks the chest up at once.',
  needs: [beingInside],
  due: [
    {
      phase: 'Movement',
      text: 'A warrior who enters a new building searches it.',
      when: (battle: Battle) => unsearched(battle) > 0,
    },
  ],
  says: '{who} searches the building',
  outcomes: { passed: 'the chest is here', failed: 'nothing' },
  moved(_, who, battle, ctx) {
    const here = unsearched(battle) > 0 && battle.regions.find(({ area }) => isInside(area, who));
    if (!here || !maySearch(who)) return;
    battle.regions = battle.regions.filter(({ id }) => id !== here.id);
    search(battle, ctx, who);
  },
  reports: (who, battle) =>
    unsearched(battle) > 0 && maySearch(who)
      ? [{ id: 'search', label: 'Searches a building', perform: (ctx) => search(battle, ctx, who) }]
      : [],
  notice: (battle) =>
    unsearched(battle) > 0
      ? { label: 'Buildings to search', value: String(unsearched(battle)) }
      : undefined,
  meter(side, battle) {
    const [left, bearer] = [unsearched(battle), bearerOf(battle, markersOf(battle, chest)[0])];
    const hidden = `${left} ${left === 1 ? 'building' : 'buildings'} to search`;
    const note = bearer ? `${bearer.card.name} has it` : left > 0 ? hidden : 'Nobody has it';
    const value = Number(bearer?.owner === side);
    return battle.round > 0 ? { label: 'The chest', value, of: 1, note } : undefined;
  },
});

const lastPlace = definePart(searching, 'last', '{who} finds the chest in the last building');

const toSafety: SpecialRule = defineLeaving({
  id: 'CHEST-4',
  name: 'Getting it home',
  explanation: 'Carrying the chest off by your own table edge wins. A warband that routs loses.',
  says: '{who} carries the chest to safety',
  order: 'Carry the chest to safety',
  mayLeave: (who) => hasEffect(who, chest),
  outlook: () => ({ text: 'Wins the game', danger: 0 }),
  left({ owner }, battle, ctx) {
    winBy(battle, ctx, owner, toSafety, 'gets the chest home', 'get the chest home');
  },
});

const contents: SpecialRule = defineSpecialRule({
  id: 'CHEST-5',
  name: 'What is in it',
  explanation: `The winner gains the chest. ${CHEST_HOLDS}`,
  ruling: 'After a rout he gains it even if it has not been found.',
  says: '{side|opens|open} the chest',
  battleEnds(winners, battle, ctx) {
    for (const side of battle.round > 0 ? winners : [])
      for (const find of open(ctx, side)) win(battle, ctx, { side, ...find });
  },
});

const open = defineChest(contents);

const countBuildings = defineStep({
  title: 'Count the buildings to search',
  rules: [ransacked],
  map: ({ table }) => ({ labels: [{ ...middleOfTable(table), text: 'Search the buildings' }] }),
  play(battle, ctx) {
    const zones = SIDES.map((side) => edgeZone(battle, side).area as Rect);
    battle.regions = buildingsOf(battle)
      .filter(({ footprint }) => zones.every((zone) => !rectsMeet(footprint, zone, 0)))
      .map((building) => objectiveAt(building, 'Unsearched'));
    const query = { rule: ransacked, prompt: 'How many buildings are clear of both zones?' };
    const numbers = Array.from({ length: MOST_BUILDINGS + 1 }, (_, value) => {
      return { id: String(value), label: String(value), value };
    });
    const count = spaceOf(ctx).oneOf(query, numbers, () => battle.regions.length);
    setCounter(battle, ransacked.id, count);
    ctx.note({ rule: ransacked, ruled: count === 0, facts: { count } });
    const middle = { ...middleOfTable(battle.table), z: 0 };
    if (count === 0) uncover(battle, roomNear(moverOf(battle, battle.warriors[0]!), middle));
    return true;
  },
});

/** Each building is searched by whoever is nearest. Then the bearer runs for home, and the enemy after him. */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const [found] = markersOf(battle, chest);
  const bearer = bearerOf(battle, found);
  if (bearer === warrior) return { goal: exitFor(battle, warrior), urgent: true };
  if (bearer) {
    const isNear = within(bearer.side === warrior.side ? 6 : 16, warrior, bearer);
    return isNear ? { goal: bearer, urgent: false } : undefined;
  }
  const seekers = warriorsOf(battle, warrior.side).filter(maySearch);
  const places = found
    ? [baseAt(found.at, found.radius)]
    : battle.regions.map((r) => indoors(r.area));
  const goal = nearest(
    warrior,
    places.filter((place) => nearest(place, seekers) === warrior),
  );
  return goal && { goal, urgent: places.length === 1 };
}

/** The chest is worth more the nearer it is to home. */
function prospects(side: number, battle: Battle): number {
  const bearer = bearerOf(battle, markersOf(battle, chest)[0]);
  if (!bearer) return 0;
  const worth = Math.max(1, 7 - gapBetween(bearer, exitFor(battle, bearer)) / 4);
  return (bearer.side === side ? 1 : -1) * worth * (isSteady(bearer) ? 1 : 0.4);
}

export const hiddenTreasure = defineScenario({
  id: 'hidden-treasure',
  title: 'Hidden Treasure',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'Somewhere in these ruins is a cellar, and in the cellar a chest. Two warbands have heard the same tale.',
  howToWin: 'Find the chest and carry it off by your own edge, or rout the enemy.',
  rules: [searching, chest],
  inForce: [searching, toSafety, contents],
  options: [TERRAIN_OPTION],
  setUp: [placeTerrain, pickEdges, countBuildings, deployWarbands, rollForFirstTurn],
  objective,
  prospects,
});
