import type { Random } from '../../engine/random.ts';
import { defineRule } from '../../engine/rule.ts';

export const choosingScenario = defineRule({
  id: 'PRE-1',
  name: 'Choosing the scenario',
  explanation:
    'Unless one is agreed, the player with the lower rating rolls 2D6: 3 Street Fight, 4 Hidden Treasure, 5 Wyrdstone Hunt, 6 Occupy, 7 Skirmish, 8 Breakthrough, 9 Surprise Attack, 10 Chance Encounter, 11 Defend the Find. On a 2 or 12 he picks. Where the scenario leaves it open, he chooses to attack or defend.',
  ruling:
    'Equal ratings draw lots. A scenario that the campaign does not allow is rolled again. A bot rolls again on a 2 or 12, and attacks or defends by lot.',
});

interface Row {
  readonly id: string;
  readonly title: string;
  /** The first seat attacks, and the roller may take either. */
  readonly hasAttacker?: true;
}

/** By the score of 2D6. The roller picks on any other. */
export const SCENARIO_TABLE: Readonly<Record<number, Row>> = {
  3: { id: 'street-fight', title: 'Street Fight' },
  4: { id: 'hidden-treasure', title: 'Hidden Treasure' },
  5: { id: 'wyrdstone-hunt', title: 'Wyrdstone Hunt' },
  6: { id: 'occupy', title: 'Occupy' },
  7: { id: 'skirmish', title: 'Skirmish' },
  8: { id: 'breakthrough', title: 'Breakthrough', hasAttacker: true },
  9: { id: 'surprise-attack', title: 'Surprise Attack', hasAttacker: true },
  10: { id: 'chance-encounter', title: 'Chance Encounter' },
  11: { id: 'defend-the-find', title: 'Defend the Find' },
};

/** The ids that a campaign allows, or null for all. */
type Allowed = readonly string[] | null;

export interface Contender {
  readonly name: string;
  readonly rating: number;
  readonly isBot: boolean;
}

export interface ScenarioRoll {
  /** The seat of whoever rolled. */
  readonly roller: number;
  /** Null if he picks. */
  readonly scenario: Pick<Row, 'id' | 'title'> | null;
  /** He has yet to pick the scenario, or his part in it. */
  readonly isOpen: boolean;
  /** A bot has chosen the other seat's part. */
  readonly swaps: boolean;
  readonly text: string;
}

export function canRollScenario(allowed: Allowed): boolean {
  return Object.values(SCENARIO_TABLE).some(({ id }) => allowed?.includes(id) ?? true);
}

/** For two contenders, where `canRollScenario`. */
export function rollScenario(
  contenders: readonly Contender[],
  allowed: Allowed,
  random: Random,
): ScenarioRoll {
  const lowest = Math.min(...contenders.map(({ rating }) => rating));
  const roller = random.pick([0, 1].filter((seat) => contenders[seat]!.rating === lowest));
  const { name, isBot } = contenders[roller]!;
  for (;;) {
    const [a, b] = [random.int(1, 6), random.int(1, 6)];
    const row = SCENARIO_TABLE[a + b];
    if (row ? allowed?.includes(row.id) === false : isBot) continue;
    const rolled = `The roll of ${name} for the scenario is ${a} + ${b}`;
    if (!row)
      return {
        roller,
        scenario: null,
        isOpen: true,
        swaps: false,
        text: `${rolled}: a free choice.`,
      };
    const { id, title, hasAttacker = false } = row;
    const swaps = hasAttacker && isBot && random.chance(0.5);
    const part =
      hasAttacker && isBot ? `, as the ${(roller === 0) !== swaps ? 'attacker' : 'defender'}` : '';
    const text = `${rolled}: ${title}${part}.`;
    return { roller, scenario: { id, title }, isOpen: hasAttacker && !isBot, swaps, text };
  }
}
