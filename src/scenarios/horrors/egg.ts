import {
  award,
  bearerOf,
  choose,
  defineMarker,
  definePart,
  defineRule,
  has,
  isHero,
  markersOf,
  spaceOf,
  win,
  type Battle,
  type Dice,
  type DiceTable,
  type MarkerKind,
  type Referee,
  type ScenarioOption,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  between,
  cellAt,
  distance,
  inContact,
  isSameCell,
  Line,
  type Cell,
  type Leg,
  type Marker,
  type Spot,
} from '../../kit/table.ts';
import { ALREADY_MOVED, membersOf } from '../../kit/warriors.ts';
import { isWyrmAbroad, releaseWyrm, wyrmOf } from './creatures.ts';
import { EGG } from './looks.ts';
import { tilesOf } from './mine.ts';

export const LAST_TILE_OPTION: ScenarioOption = {
  key: 'lastTileHoldsEgg',
  name: 'The last tile holds the egg',
  explanation:
    'If the egg has not been found, it lies on the tile that empties the pile or closes the last open edge.',
  values: ['false', 'true'],
};

/** Counters of the turn in which a warrior last found a new tile, and of its place among the tiles. */
export const EXPLORED_ON = 'HORROR-5';
export const EXPLORED_TILE = 'HORROR-5.tile';

const STIRRING: DiceTable<'wyrm' | 'nothing'> = [
  [2, 'wyrm'],
  [6, 'nothing'],
];

export const egg: MarkerKind = defineMarker({
  id: 'HORROR-9',
  name: 'The Wyrm’s egg',
  explanation: 'It is found by exploring, and carrying it off the table wins.',
  ruling:
    'There is one egg, and later results place nothing. In one game in ten or more it never appears, unless the players agree to put it on the last tile.',
  says: 'The Wyrm’s egg lies here',
  look: EGG,
  radius: 0.4,
  prize: true,
  forecast: (legs, bearer, battle) =>
    isWyrmAbroad(battle)
      ? []
      : crossingsOf(battle, bearer, legs).map(({ at }) => ({
          rule: stirring,
          text: 'Wakes the Wyrm',
          at,
          danger: 1 / 3,
        })),
  reports: (bearer, battle) => [
    {
      id: 'carry',
      label: 'Carries the egg on to a known tile',
      perform(ctx) {
        if (!wakesWyrm(battle, ctx.dice, bearer)) return;
        // Only the players know which tile it is, and they place the Wyrm.
        releaseWyrm(battle, ctx, tilesOf(battle)[0]!, 1 - bearer.owner);
        spaceOf(ctx).tell(`${bearer.card.name} finishes his move if he can`);
      },
    },
  ],
  waylays(legs, bearer, battle, ctx) {
    const crossing = crossingsOf(battle, bearer, legs).find(() =>
      wakesWyrm(battle, ctx.dice, bearer),
    );
    return (
      crossing && {
        after: crossing.cost,
        strike() {
          releaseWyrm(battle, ctx, crossing.cell, 1 - bearer.owner);
          return goesOn(battle, ctx, bearer, legs, crossing.cost);
        },
      }
    );
  },
});

export const stirring = defineRule({
  id: 'HORROR-10',
  name: 'Carrying the egg',
  explanation:
    'Each time the egg’s bearer enters a tile that is already explored, the Wyrm appears on a 1 or 2.',
  ruling:
    'It appears on that tile, placed by his opponent. He finishes his move if he can: if it bars his way he may take another with the movement that he has left, unless he was charging or fleeing.',
  due: [
    {
      phase: 'Movement',
      text: 'The egg’s bearer rolls for each known tile that he enters.',
      when: (battle: Battle): boolean => bearerOf(battle, eggOf(battle))?.side === battle.side,
    },
  ],
  says: '{who} carries the egg on to another tile',
  outcomes: { wyrm: 'the Wyrm stirs', nothing: 'all is quiet' },
});

const barred = definePart(stirring, 'barred', 'The Wyrm is in the way of {who}');

/** Whether the rest of his route is still open. If not, a move that his player ordered is handed back to him. */
function goesOn(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  legs: readonly Leg[],
  used: number,
): boolean {
  let cost = 0;
  const rest = legs.filter((leg) => (cost += leg.cost) >= used).map(({ to }) => to);
  const end = rest.at(-1) ?? who;
  const wyrm = wyrmOf(battle);
  const isInTheWay = (beast: Warrior): boolean =>
    inContact(battle.table, baseAt(end, who.radius), beast) ||
    rest.some((to, i) =>
      new Line(rest[i - 1] ?? who, to).inDisc(beast.x, beast.y, beast.radius + who.radius),
    );
  if (wyrm?.place !== 'table' || !isInTheWay(wyrm)) return true;
  ctx.note({ rule: barred, who, ruled: true });
  if (who.turn.barred.move === ALREADY_MOVED && !who.fleeing) {
    who.turn.spent -= cost - used;
    who.turn.barred = { ...who.turn.barred, move: null };
  }
  return false;
}

function wakesWyrm(battle: Battle, dice: Dice, who: Warrior): boolean {
  return dice.table(STIRRING, { rule: stirring, who }) === 'wyrm' && !isWyrmAbroad(battle);
}

export function eggOf(battle: Battle): Marker | undefined {
  return markersOf(battle, egg)[0];
}

const PACE = 0.1;

/** Where a route first brings his centre on to each tile, leaving out one that he has just found. */
function crossingsOf(
  battle: Battle,
  bearer: Warrior,
  legs: readonly Leg[],
): { cell: Cell; at: Spot; cost: number }[] {
  const { [EXPLORED_ON]: turn, [EXPLORED_TILE]: index = 0 } = bearer.counters;
  const justFound = turn === battle.turn ? tilesOf(battle)[index] : undefined;
  const crossings = [];
  let last = cellAt(bearer);
  let spent = 0;
  for (const { from, to, cost } of legs) {
    const paces = Math.ceil(distance(from, to) / PACE);
    for (let pace = 1; pace <= paces; pace++) {
      const at = between(from, to, pace / paces);
      const cell = cellAt(at);
      if (isSameCell(cell, last)) continue;
      last = cell;
      if (!justFound || !isSameCell(cell, justFound))
        crossings.push({ cell, at, cost: spent + (cost * pace) / paces });
    }
    spent += cost;
  }
  return crossings;
}

export const hatching = defineRule({
  id: 'HORROR-14',
  name: 'Selling or cracking the egg',
  explanation:
    'The egg sells for D6 x 10 gold crowns, or is cracked on 2D6: 2-7 slime; 8-10 a young Wyrm, to be a wizard’s Familiar or sold for D6 x 10; 11-12 a Lesser Artefact.',
  ruling: 'No source gave the table of Lesser Artefacts, so its owner fills that in from the book.',
  says: '{side|cracks|crack} the egg',
  outcomes: { slime: 'only slime', 'young-wyrm': 'a young Wyrm', artefact: 'an artefact' },
});

const haggling = definePart(hatching, 'price', '{side|finds|find} a buyer, at ten times the roll');

const CONTENTS: DiceTable<keyof typeof hatching.outcomes> = [
  [7, 'slime'],
  [10, 'young-wyrm'],
  [12, 'artefact'],
];

export function sellOrCrack(battle: Battle, ctx: Referee, side: number): void {
  const sell = (name: string): void =>
    win(battle, ctx, {
      side,
      kind: 'gold',
      name,
      count: 10 * ctx.dice.total(1, { rule: haggling, side }),
    });
  const { id } = choose(
    ctx,
    { side, rule: hatching, prompt: 'The egg is yours. What will you do with it?' },
    [
      { id: 'sell', label: 'Sell it for D6 x 10 gold crowns' },
      { id: 'crack', label: 'Crack it open' },
    ],
  );
  if (id === 'sell') return sell('the Wyrm’s egg');
  const contents = ctx.dice.table(CONTENTS, { rule: hatching, side }, 2);
  if (contents === 'artefact')
    win(battle, ctx, { side, kind: 'artefact', name: 'Lesser Artefact', count: 1 });
  if (contents !== 'young-wyrm') return;
  const hasWizard = membersOf(battle, side).some((warrior) => has(warrior, 'wizard'));
  const fate = choose(ctx, { side, rule: hatching, prompt: 'What becomes of the young Wyrm?' }, [
    { id: 'sell', label: 'Sell it for D6 x 10 gold crowns' },
    ...(hasWizard ? [{ id: 'keep', label: 'Keep it as a Familiar', worth: 1 }] : []),
  ]);
  if (fate.id === 'sell') sell('a young Wyrm');
  else win(battle, ctx, { side, kind: 'item', name: 'Familiar', count: 1 });
}

export const eggExperience = defineRule({
  id: 'HORROR-15',
  name: 'Experience for the egg',
  explanation:
    'Taking the egg off the table earns D3+1 experience, shared among the Heroes as their player likes.',
  ruling: 'Getting it by a rout does not.',
  says: '{side|rolls|roll} for the egg’s D3+1 experience',
});

export function shareExperience(battle: Battle, ctx: Referee, side: number): void {
  const heroes = membersOf(battle, side).filter(isHero);
  for (
    let left = ctx.dice.d3({ rule: eggExperience, side }) + 1;
    left > 0 && heroes.length > 0;
    left--
  ) {
    const options = heroes.map((hero) => ({
      id: hero.id,
      who: hero.id,
      label: hero.card.name,
      worth: Number(hero.place !== 'outOfAction'),
      hero,
    }));
    const prompt = `Who gains a point of experience for the egg? ${left} to give.`;
    award(ctx, choose(ctx, { side, rule: eggExperience, prompt }, options).hero, 'The Wyrm’s egg');
  }
}
