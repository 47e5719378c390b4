// A Wyrdtable scenario. In the package, docs/scenario-kit.md is the guide, and dist/kit-reference.md has every name.
import {
  award,
  definePart,
  defineScenario,
  defineSpecialRule,
  defineStep,
  deployWarbands,
  endBattle,
  isSteady,
  onTable,
  pickEdges,
  placeTerrain,
  rollForFirstTurn,
  setCounter,
  spaceOf,
  TERRAIN_OPTION,
  warriorsOf,
  type Battle,
  type DiceTable,
  type Referee,
  type SpecialRule,
  type Warrior,
} from 'wyrdtable/kit';
import { distance } from 'wyrdtable/kit/table';
import { plainAttack, takeHits } from 'wyrdtable/kit/warriors';

/** In inches, on a table 48" square. */
const SQUARE = { x: 24, y: 24, radius: 6 };

// On a screen this is measured. At a real table, the referee asks the players.
function inTheSquare(ctx: Referee, warriors: Warrior[]): Warrior[] {
  return spaceOf(ctx).which(
    { rule: holding, prompt: 'Who is in the square?' },
    warriors.filter(isSteady),
    (warrior) => distance(warrior, SQUARE) <= SQUARE.radius,
  );
}

// Rules keep what they must remember in counters, so that games can be saved, undone and searched.
function scoreOf(battle: Battle, side: number): number {
  return battle.counters[`score ${side}`] ?? 0;
}

function hasWon(battle: Battle, side: number): boolean {
  return scoreOf(battle, side) >= Number(battle.options['points']);
}

const holding: SpecialRule = defineSpecialRule({
  id: 'STARTER-1',
  name: 'Holding the square',
  explanation:
    'At the end of a round, the warband with more warriors standing in the square scores a point. Those who hold it for the winning point earn 1 experience.',
  says: '{side} holds the square',
  due: [{ phase: 'Combat', text: 'As the round ends, see who holds the square.', isPlayed: true }],
  roundEnds(battle, ctx) {
    const present = inTheSquare(ctx, onTable(battle));
    const holders = (side: number): Warrior[] => present.filter((each) => each.side === side);
    const lead = holders(0).length - holders(1).length;
    if (lead === 0) return;
    const side = lead > 0 ? 0 : 1;
    setCounter(battle, `score ${side}`, scoreOf(battle, side) + 1);
    ctx.note({ rule: holding, side });
    if (hasWon(battle, side)) for (const who of holders(side)) award(ctx, who, 'Held the square');
  },
  // Asked after every step: the place to end the battle.
  judges(battle, ctx) {
    const side = [0, 1].find((seat) => hasWon(battle, seat));
    if (side === undefined) return;
    endBattle(battle, ctx, [side], holding, `${battle.sides[side]!.name} holds the square.`);
  },
  meter: (side, battle) => ({
    label: 'Points',
    value: scoreOf(battle, side),
    of: Number(battle.options['points']),
  }),
});

const TREMORS: DiceTable<'slates' | 'dust' | 'quiet'> = [
  [1, 'slates'],
  [3, 'dust'],
  [6, 'quiet'],
];

const tremors = defineSpecialRule({
  id: 'STARTER-2',
  name: 'Tremors',
  explanation:
    'Roll a D6 at the start of your turn. On a 1, one of your warriors in the square takes a Strength 3 hit.',
  says: '{side} feels the ground shake',
  outcomes: { slates: 'slates fall', dust: 'only dust falls', quiet: 'it passes' },
  due: [{ phase: 'Recovery', text: 'Roll for tremors.', isPlayed: true }],
  sideTurnStarts(battle, ctx) {
    const { side } = battle;
    if (ctx.dice.table(TREMORS, { rule: tremors, side }) !== 'slates') return;
    const exposed = inTheSquare(ctx, warriorsOf(battle, side));
    for (const who of ctx.dice.draw(exposed, 1, { rule: slates, side })) {
      ctx.note({ rule: slates, who });
      takeHits(battle, ctx, plainAttack('hazard', slates, undefined, who, 3), 1);
    }
  },
});

const slates = definePart(tremors, 'slates', '{who} is under them');

// The referee's checklist, the map and the printed sheet are drawn from the steps.
const markTheSquare = defineStep({
  title: 'Mark the square',
  hint: 'It is a circle in the middle of the table.',
  rules: [],
  map: () => ({ zones: [{ area: SQUARE, label: 'The square' }] }),
  play(battle) {
    battle.regions = [
      { id: 'square', name: 'The square', purpose: 'home', side: null, area: SQUARE },
    ];
    return true;
  },
});

export default defineScenario({
  id: 'starter',
  title: 'Starter',
  credit: 'By you',
  briefing: 'Two warbands want the old market square, though its roofs are coming down.',
  howToWin: 'Outnumber the enemy in the square at the end of enough rounds, or rout them.',
  rules: [holding, tremors],
  inForce: [holding, tremors],
  options: [
    TERRAIN_OPTION,
    { key: 'points', name: 'Points', explanation: 'How many win.', values: ['3', '2', '5'] },
  ],
  setUp: [placeTerrain, markTheSquare, pickEdges, deployWarbands, rollForFirstTurn],
  // All that bots need: where each warrior should go. They fight what they meet on the way.
  objective: () => ({ goal: { ...SQUARE, z: 0, radius: 3 }, urgent: false }),
});
