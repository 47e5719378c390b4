import {
  addMarker,
  askForSite,
  award,
  bearerOf,
  canCarry,
  defineMarker,
  definePart,
  defineRule,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployWarbands,
  isSteady,
  markersOf,
  nearest,
  placeTerrain,
  rollForFirstTurn,
  rollOffToSetUp,
  takeEdges,
  TERRAIN_OPTION,
  warriorsOf,
  win,
  within,
  type Battle,
  type Objective,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { baseAt, boxAt, pointOn, type Rect } from '../../kit/table.ts';

const scattering = defineRule({
  id: 'HUNT-1',
  name: 'The shards',
  explanation:
    'There are D3+1 shards. The players roll off, and take turns to place them: over 10" from every edge and at least 6" from each other.',
  says: 'D3+1 shards lie in the ruins',
});

const placingFirst = definePart(scattering, 'first', '{side|rolls|roll} to place the first shard');
const placing = definePart(scattering, 'placed', '{side|places|place} a shard');

const settingUp = defineRule({
  id: 'HUNT-2',
  name: 'Who sets up first',
  explanation: 'Once the shards are down, both roll a D6. The higher sets up first.',
  says: '{side|rolls|roll} to set up first',
});

const shard = defineMarker({
  id: 'HUNT-3',
  name: 'Wyrdstone',
  explanation:
    'A warrior picks a shard up by moving into contact, and carries any number. He cannot hand one over, and drops them where he is put out of action.',
  look: 'wyrdstone',
  radius: 0.4,
  prize: true,
});

function shardsOf(battle: Battle, side: number): number {
  return markersOf(battle, shard).filter((each) => bearerOf(battle, each)?.owner === side).length;
}

const takings: SpecialRule = defineSpecialRule({
  id: 'HUNT-4',
  name: 'Ending the game',
  explanation:
    'The first warband to rout loses. Each keeps the shards that it is carrying, and a warrior who carries any earns 1 experience.',
  ruling:
    'The book’s heading gives that for each shard, and its text for each bearer. We follow the text.',
  meter: (side, battle) => ({
    label: 'Shards',
    value: shardsOf(battle, side),
    of: markersOf(battle, shard).length,
  }),
  battleEnds(_winners, battle, ctx) {
    const bearers = new Set(markersOf(battle, shard).map((each) => bearerOf(battle, each)));
    for (const who of bearers) {
      if (!who) continue;
      award(ctx, who, 'Carries wyrdstone');
      const count = markersOf(battle, shard).filter(({ bearer }) => bearer === who.id).length;
      if (count > 1) ctx.note({ rule: laden, who, ruled: true, facts: { count } });
    }
    for (const side of battle.sides.keys()) {
      const count = shardsOf(battle, side);
      if (count > 0) win(battle, ctx, { side, kind: 'wyrdstone', name: 'Wyrdstone', count });
    }
  },
});

const laden = definePart(takings, 'several', '{who} earns no more for carrying {count} shards');

/** Where the centre of something of this radius may lie. */
function middleOf({ table }: Battle, radius = 0): Rect {
  const half = table.width / 2;
  return boxAt({ x: half, y: half }, half - 10 - radius, half - 10 - radius);
}

const placeShards = defineStep({
  title: 'Place the shards',
  rules: [scattering],
  map: (battle) => ({ zones: [{ area: middleOf(battle), label: 'Shards' }] }),
  play(battle, ctx) {
    const count = ctx.dice.d3({ rule: scattering }) + 1;
    const first = ctx.dice.rollOff([0, 1], (side) => ({ rule: placingFirst, side }));
    const { radius } = shard;
    const area = middleOf(battle, radius);
    const siting = {
      area,
      radius,
      clearOfMarkers: 6,
      clearOfWarriors: 0,
      friendsOf: null,
      anyFloor: true,
    };
    for (let i = 0; i < count; i++) {
      const side = (first + i) % 2;
      const asking = { side, rule: scattering, prompt: `Place shard ${i + 1} of ${count}.` };
      const suggestion = pointOn(area, ctx.scenery.between(-8, 8), ctx.scenery.between(-8, 8));
      const spot = askForSite(battle, ctx, asking, siting, suggestion);
      if (!spot) continue;
      addMarker(battle, shard, spot, { at: spot });
      ctx.note({ rule: placing, side });
    }
    return true;
  },
});

const pickEdges = defineStep({
  title: 'Roll for the edges',
  rules: [settingUp],
  play(battle, ctx) {
    const first = rollOffToSetUp(battle.warriors, ctx, settingUp);
    takeEdges(battle, ctx, first);
    return true;
  },
});

/** Whoever is nearest to a loose shard fetches it, if it is within a run. The rest fight. */
function objective(warrior: Warrior, battle: Battle): Objective | undefined {
  const loose = markersOf(battle, shard).flatMap(({ at, radius, bearer }) =>
    bearer ? [] : baseAt(at, radius),
  );
  const goal = nearest(warrior, loose);
  if (!goal || !within(8, warrior, goal)) return undefined;
  const fetchers = warriorsOf(battle, warrior.side).filter((w) => isSteady(w) && canCarry(w));
  return nearest(goal, fetchers) === warrior ? { goal, urgent: false } : undefined;
}

export const wyrdstoneHunt = defineScenario({
  id: 'wyrdstone-hunt',
  title: 'Wyrdstone Hunt',
  credit: 'From the Mordheim rulebook, by Tuomas Pirinen',
  briefing:
    'Shards glitter in a ruin that two warbands have found at the same hour. Each means to leave with all of them.',
  howToWin: 'Rout the enemy. Win or lose, you keep the shards that your warriors are carrying.',
  rules: [shard, takings],
  inForce: [takings],
  options: [TERRAIN_OPTION],
  setUp: [placeTerrain, placeShards, pickEdges, deployWarbands, rollForFirstTurn],
  objective,
});
