import { choose, definePart } from '../../kit/index.ts';
import {
  defineScenario,
  defineStep,
  deployOne,
  hooks,
  rect,
  scatterFeatures,
  special,
  STANDARD_SCORING,
  undergroundAdvance,
  waitingOf,
  type Battle,
  type FeatureKind,
  type Unit,
  type Zone,
} from '../../kit/regiments.ts';
import { applyPreamble, delayed, homeEdge, PREAMBLE } from './preamble.ts';

const [WIDTH, DEPTH] = [72, 48];
const ZONE = 12;
const COUNTRY: readonly FeatureKind[] = ['wood', 'wood', 'crag', 'marsh', 'wall', 'hedge', 'rocks'];

const battlefield = special({
  id: 'fb-pitched-field',
  name: 'The field',
  explanation:
    'On a table of 72" by 48", the armies deploy a unit at a time, in turn, within 12" of opposite long edges.',
  ruling: 'Only hills may lie in the deployment zones.',
  says: 'The armies draw up on open ground',
  arrives: () => true,
  gates: homeEdge,
});

const goingFirst = special({
  id: 'fb-pitched-first',
  name: 'Who goes first',
  explanation:
    'The players roll off to deploy first. They roll off again once both armies stand, and the winner chooses whether to go first or second. The game lasts six turns.',
  ruling: 'The winner of the first roll deploys first.',
  says: '{side|rolls|roll} off to go first',
});

const deployingFirst = definePart(goingFirst, 'deploying', '{side|rolls|roll} off to deploy first');
const choosingTurn = definePart(goingFirst, 'choice', '{side|chooses|choose} to go {turn}');

function zonesOf(battle: Battle): Zone[] {
  return [-1, 1].map((y, side) => {
    const at = rect(WIDTH / 2, DEPTH / 2 - (y * (DEPTH - ZONE)) / 2, 0, y, ZONE / 2, WIDTH / 2);
    return {
      id: `zone-${side}`,
      name: battle.sides[side]!.name,
      side,
      at,
      facing: { x: 0, y },
      fixed: false,
    };
  });
}

const layTable = defineStep({
  title: 'Lay out the field',
  rules: [battlefield, goingFirst],
  play(battle, ctx) {
    battle.zones = zonesOf(battle);
    scatterFeatures(battle, ctx.scenery, ['hill', 'hill'], []);
    scatterFeatures(
      battle,
      ctx.scenery,
      COUNTRY,
      battle.zones.map(({ at }) => at),
    );
    ctx.note({ rule: battlefield });
    battle.side = ctx.dice.rollOff([0, 1], (side) => ({ rule: deployingFirst, side }));
    return true;
  },
});

const deployNext = defineStep({
  title: 'Deploy',
  hint: 'Take turns to place a unit. Scouts go last.',
  rules: [],
  map: (battle) => ({
    zones: zonesOf(battle).map(({ at, side }) => ({ area: at, side, label: 'Deploy' })),
  }),
  play(battle, ctx) {
    const { side } = battle;
    const next = (scouts: boolean): Unit[] => {
      const own = waitingOf(battle, side, scouts);
      return own.length > 0 ? own : waitingOf(battle, 1 - side, scouts);
    };
    const line = next(false);
    const units = line.length > 0 ? line : next(true);
    if (units.length === 0) return true;
    deployOne(battle, ctx, units, battlefield, battlefield);
    battle.side = 1 - battle.side;
    return false;
  },
});

const rollForFirstTurn = defineStep({
  title: 'Roll for the first turn',
  hint: 'The winner chooses who starts.',
  rules: [],
  play(battle, ctx) {
    const [first, second] = battle.sides.map(({ rules }, side) => {
      const reasons = hooks(rules, 'eager').map(({ id }) => ({
        rule: id,
        text: 'the better of two rolls counts',
      }));
      const dice = 1 + reasons.length;
      return Math.max(
        ...Array.from({ length: dice }, () =>
          ctx.dice.total(1, { rule: goingFirst, side, reasons }),
        ),
      );
    });
    if (first === second) return false;
    const side = first! > second! ? 0 : 1;
    const { id } = choose(
      ctx,
      { side, rule: goingFirst, prompt: 'You won the roll. Who starts?' },
      [
        { id: 'first', label: 'Go first', worth: 1 },
        { id: 'second', label: 'Go second', worth: 0 },
      ],
    );
    battle.firstSide = id === 'first' ? side : 1 - side;
    ctx.note({ rule: choosingTurn, side, facts: { turn: id } });
    return true;
  },
});

export const pitchedBattle = defineScenario({
  id: 'pitched-battle',
  title: 'Pitched Battle',
  credit: 'The usual game of Warhammer, and the larger battle that Into the Depths leads to',
  briefing:
    'Two armies draw up across open country and fight it out. If they have already met in the Underway, that skirmish decides whether an Ogre unit comes late or from an unexpected quarter.',
  howToWin:
    'Score victory points for enemy units, their General, their standards and table quarters. A lead of 15% of the army size after six turns wins.',
  defaultForces: ['slayers-2000', 'ogres-2000'],
  table: { width: WIDTH, depth: DEPTH, setting: 'moor' },
  rules: [battlefield, goingFirst, delayed, undergroundAdvance],
  options: [PREAMBLE],
  scoring: STANDARD_SCORING,
  aboutScoring:
    '"destroyed" and "halved" are per cent of a unit’s cost, and "margin" is the winning lead in per cent of the army size; the rest are points each.',
  setUp: [layTable, applyPreamble, deployNext, rollForFirstTurn],
  whyNot: ({ preamble }, [first, second]) =>
    preamble !== 'none' && first!.list === second!.list
      ? 'The preamble needs one army of Slayers and one of Ogres.'
      : undefined,
});
