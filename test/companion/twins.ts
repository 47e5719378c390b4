import { expect } from 'vitest';
import { forgetPlaces } from '../../src/companion/armies/space.ts';
import { findGuide, openLedger } from '../../src/companion/index.ts';
import { keepKnownPlaces } from '../../src/companion/warbands/places.ts';
import { inlineContext } from '../../src/engine/context.ts';
import { Random } from '../../src/engine/random.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { eventOf } from '../../src/session/journal.ts';
import { act, give, needOf } from './table.ts';

/** Draws that the players make by hand, and then tell of. */
const LOTS = ['ALL-4', 'HORROR-5', 'BETRAY-7'];

const pick = (from, keys) => Object.fromEntries(keys.split(' ').map((key) => [key, from[key]]));

/** All of a game that is not a position. */
function booksOf(scenario, state) {
  const { standings } = scenario.scene(state);
  return {
    ...pick(state, 'round side result spoils visibility'),
    standings,
    warriors: state.warriors?.map((warrior) =>
      pick(
        warrior,
        'id place posture wounds fleeing effects profile equipment awards kills felledBy',
      ),
    ),
    markers: state.markers?.map((marker) => pick(marker, 'rule bearer wounds')),
    tiles: state.table?.pieces.filter(({ id }) => id.startsWith('tile')),
    units: state.units?.map(({ place, models }) => [place, models.map(({ wounds }) => wounds)]),
  };
}

function rollsIn(events) {
  return events
    .filter(({ dice }) => dice)
    .map((event) => JSON.stringify(pick(event, 'rule who dice target modifier total outcome')))
    .sort();
}

/**
 * One game played twice: through the scenario's own steps with positions, and then at a real
 * table with the same dice. `loaded` gives the faces of some rules' rolls, or their `first` and
 * `later` faces; the rest are random.
 */
export class Twins {
  events = [];
  #rolls = [];
  #choices = [];
  #random;
  #loaded;
  scenario;
  full;
  ledger;

  /** Without `full`, both start from the set-up. With it, the referee joins that battle. */
  constructor(id, seed, { full = undefined, loaded = {} } = {}) {
    const { scenario } = findGuide(id);
    this.scenario = scenario;
    this.#random = Random.seeded(seed, 1, 'dice');
    this.#loaded = loaded;
    this.ledger = openLedger({ scenario: id, seed, forces: scenario.defaultForces });
    const { seats, options } = this.ledger.setup;
    this.full =
      full ??
      scenario.start(
        seats.map(({ force }) => force),
        options,
      );
    if (!full) return;
    const state = scenario.clone(full);
    if (state.units) forgetPlaces(state);
    else keepKnownPlaces(state);
    this.ledger = { ...this.ledger, state: { ...state, stage: 'moves' } };
  }

  /** Plays the full game until `isDone`, giving each order in its stage, and by default no others. */
  onScreen(isDone, orders = {}) {
    const { full } = this;
    const ctx = inlineContext(full, {
      scenery: Random.seeded(1, 1, 'terrain'),
      faces: (count, sides, { rule, who }) => {
        const loaded = this.#loaded[rule.id];
        const isFirst = !this.events.some((event) => event.rule === rule.id);
        const faces =
          (isFirst ? loaded?.first : loaded?.later) ??
          loaded ??
          Array.from({ length: count }, () => this.#random.int(1, sides));
        if (!LOTS.includes(rule.id)) this.#rolls.push({ rule: rule.id, who: who?.id, faces });
        return [...faces];
      },
      answer: (decision) => {
        if (decision.kind === 'orders') return orders[decision.stage]?.shift() ?? { type: 'done' };
        const given = catalogue.bots.quick(full, decision, this.#random);
        if (['choice', 'selection'].includes(decision.kind))
          this.#choices.push({ prompt: decision.prompt, given });
        return given;
      },
      witness: (about, roll) => this.events.push(eventOf(0, full.round, about, roll)),
    });
    while (!full.result && !isDone(full)) this.scenario.step(full, ctx);
    return this;
  }

  /** Gives one order. */
  order(stage, order) {
    const orders = { [stage]: [order] };
    return this.onScreen(() => orders[stage].length === 0, orders);
  }

  /** Plays on to the next side's moves. */
  nextTurn() {
    const { side, round } = this.full;
    return this.onScreen(
      (now) => now.stage === 'moves' && (now.side !== side || now.round !== round),
    );
  }

  /** Does a deed with the full game's dice and choices. `facts` answers the rest, by the start of the question. */
  atTable(deed, who = null, facts = {}) {
    this.ledger = act(this.ledger, deed, who);
    for (let need; (need = needOf(this.ledger));)
      this.ledger = give(this.ledger, this.#inputFor(need, facts));
    return this;
  }

  /** Ends the turn, and goes on to the next side's moves. */
  endTurn(facts = {}) {
    this.atTable('end-turn', null, facts);
    return this.toMoves(facts);
  }

  toMoves(facts = {}) {
    while (!this.ledger.state.result && this.ledger.state.stage !== 'moves')
      this.atTable('next', null, facts);
    return this;
  }

  #inputFor({ rule, about, decision }, facts) {
    if (about) {
      const at = this.#rolls.findIndex((roll) => roll.rule === rule && roll.who === about.who?.id);
      if (at < 0) throw new Error(`The full game made no roll for ${rule}.`);
      return this.#rolls.splice(at, 1)[0].faces;
    }
    const same = this.#choices.findIndex(({ prompt }) => prompt === decision.prompt);
    if (same >= 0) return this.#choices.splice(same, 1)[0].given;
    const fact = Object.keys(facts).find((start) => decision.prompt.startsWith(start));
    if (!fact) throw new Error(`No fact answers: ${decision.prompt}`);
    return typeof facts[fact] === 'function' ? facts[fact](decision) : facts[fact];
  }

  expectSame() {
    const { scenario, ledger } = this;
    expect(this.#rolls, 'rolls that the referee never asked for').toEqual([]);
    expect(rollsIn(ledger.entries.flatMap(({ events }) => events))).toEqual(rollsIn(this.events));
    expect(booksOf(scenario, ledger.state)).toEqual(booksOf(scenario, this.full));
    return this;
  }
}
