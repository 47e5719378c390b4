import {
  definePart,
  defineRule,
  defineStep,
  deployOrOverflow,
  leaderOf,
  placeTerrain,
  reservesOf,
  select,
  setCounter,
  type Battle,
  type Warrior,
  type Zone,
} from '../../kit/index.ts';
import type { Disc } from '../../kit/table.ts';

export const streets = defineRule({
  id: 'BETRAY-1',
  name: 'Terrain',
  explanation: 'The table is 48" square. Players take turns to place ruins, towers and the like.',
});

export const holdingBack = defineRule({
  id: 'BETRAY-2',
  name: 'Reserves',
  explanation: 'Each player chooses half his warriors, rounded up, to start off the table.',
  says: '{side|holds|hold} {count} in reserve',
});

export const placingInTurn = defineRule({
  id: 'BETRAY-3',
  name: 'Deployment',
  explanation:
    'The rest are placed one at a time, in turn, within 10" of the centre and at least 8" from every enemy. The larger warband places first, and equal ones roll off.',
  ruling:
    'If no such spot is left, the warrior goes on the free spot nearest the centre that is 8" from every enemy.',
  says: '{side|rolls|roll} to place first',
});

const crowdedOut = definePart(
  placingInTurn,
  'crowded',
  '{who} finds no room within 10" of the centre, and stands as near as may be',
);

export const betraying = defineRule({
  id: 'BETRAY-4',
  name: 'The betrayer',
  explanation:
    'Each player rolls a D6 and adds his leader’s Initiative, even if he is in reserve. The higher is the betrayer, and takes the first turn.',
  ruling: 'Ties are rolled again.',
  says: '{side|rolls|roll} to be the betrayer',
});

const treachery = definePart(
  betraying,
  'betrayer',
  '{side|turns|turn} betrayer, and will strike first',
);

export const FROM_CENTRE = 10;
export const FROM_ENEMIES = 8;
const SIDES = [0, 1];

export const setOutRuins = defineStep({
  title: placeTerrain.title,
  rules: [streets],
  play: placeTerrain,
});

export const chooseReserves = defineStep({
  title: 'Choose the reserves',
  rules: [holdingBack],
  play(battle, ctx) {
    const sizes = SIDES.map((side) => {
      const warriors = reservesOf(battle, side);
      const count = Math.ceil(warriors.length / 2);
      const prompt = `Choose ${count} warriors to hold in reserve.`;
      for (const warrior of select(ctx, { side, rule: holdingBack, prompt }, warriors, count)) {
        setCounter(warrior, holdingBack.id, 1);
      }
      ctx.note({ rule: holdingBack, side, facts: { count } });
      return warriors.length;
    });
    const largest = SIDES.filter((side) => sizes[side] === Math.max(...sizes));
    battle.side = ctx.dice.rollOff(largest, (side) => ({ rule: placingInTurn, side }));
    return true;
  },
});

export function waitingOf(battle: Battle, side: number): Warrior[] {
  return reservesOf(battle, side).filter(({ counters }) => !counters[holdingBack.id]);
}

function middleOf({ table }: Battle): Disc {
  return { x: table.width / 2, y: table.depth / 2, radius: FROM_CENTRE };
}

export const deployNext = defineStep({
  title: 'Deploy the rest',
  rules: [placingInTurn],
  map(battle) {
    const area = middleOf(battle);
    const { x, y } = area;
    return {
      zones: [{ area, label: 'Both deploy' }],
      labels: [
        { x, y: y + FROM_CENTRE + 3, text: `${FROM_ENEMIES}" or more from every enemy` },
        { x, y: 3, text: 'Reserves come on at an edge' },
      ],
    };
  },
  play(battle, ctx) {
    const side = [battle.side, 1 - battle.side].find((seat) => waitingOf(battle, seat).length > 0);
    if (side === undefined) return true;
    const zone: Zone = { areas: [middleOf(battle)], clearOfEnemies: FROM_ENEMIES };
    const prompt = `Place a warrior within ${FROM_CENTRE}" of the centre, ${FROM_ENEMIES}" or more from every enemy.`;
    const asking = { side, rule: placingInTurn, prompt, overflow: crowdedOut };
    deployOrOverflow(battle, ctx, asking, waitingOf(battle, side), 'one', zone);
    battle.side = 1 - side;
    return false;
  },
});

export const rollForBetrayer = defineStep({
  title: 'Roll for the betrayer',
  rules: [betraying],
  play(battle, ctx) {
    let rolls = 0;
    const side = ctx.dice.rollOff(SIDES, (seat) => ({
      rule: betraying,
      ruled: ++rolls > SIDES.length,
      side: seat,
      modifiers: [{ name: 'leader’s Initiative', value: leaderOf(battle, seat)?.profile.I ?? 0 }],
    }));
    battle.firstSide = side;
    battle.sides[side]!.role = 'betrayer';
    battle.sides[1 - side]!.role = 'defender';
    ctx.note({ rule: treachery, side });
    return true;
  },
});
