import { inlineContext } from '../../src/engine/context.ts';
import { Refusal } from '../../src/engine/decision.ts';
import { Random } from '../../src/engine/random.ts';
import { STAGES } from '../../src/mordheim/battle/battle.ts';
import { featsOf } from '../../src/mordheim/battle/feats.ts';
import { setPosture } from '../../src/mordheim/battle/harm.ts';
import { orders } from '../../src/mordheim/battle/orders.ts';
import { moverOf, onTable } from '../../src/mordheim/battle/warriors.ts';
import '../../src/mordheim/lists/index.ts';
import { skirmish } from '../../src/scenarios/skirmish/index.ts';
import { Journal } from '../../src/session/journal.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import { defaultOf } from '../../src/session/setup.ts';
import { gapBetween } from '../../src/table/contact.ts';
import { whyNotStand } from '../../src/table/footing.ts';
import { isEnclosed } from '../../src/table/terrain.ts';
import { scriptedDice } from './script.ts';

export * from './terrain.ts';

/** The radius of a man's base. */
export const BASE = 12.5 / 25.4;

/** The roll for each random direction. */
export const TO = { east: 'ALL-4 1', south: 'ALL-4 257', west: 'ALL-4 513', north: 'ALL-4 769' };

const HUMAN = { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 };
const HEADINGS = { east: [1, 0], west: [-1, 0], south: [0, 1], north: [0, -1] };
const STATE = ['place', 'wounds', 'hidden', 'fleeing', 'locked', 'facing'];
const STAGE_OF = {
  charge: 'charges',
  escape: 'charges',
  move: 'moves',
  shoot: 'shooting',
  cast: 'shooting',
};

/** By the rule that asks: what is answered unless the script's next answer is one of the options. */
const USUAL_ANSWERS = { 'REC-3': 'stand-up' };

function pick(from, keys) {
  return Object.fromEntries(keys.filter((key) => key in from).map((key) => [key, from[key]]));
}

function cardOf([name, spec]) {
  return {
    name,
    kind: 'warrior',
    title: 'Warrior',
    rank: 'henchman',
    rules: [],
    profile: { ...HUMAN, ...pick(spec, Object.keys(HUMAN)) },
    // By default, one weapon that has no rules of its own.
    equipment: spec.kit ?? ['tooth-and-claw'],
    ...pick(spec, ['kind', 'rank', 'group', 'rules', 'spells']),
    ...spec.card,
  };
}

export function spot([x, y, z = 0, climb]) {
  return { x, y, z, ...(climb && { climb: true }) };
}

/** Orders, with warriors by name and places as [x, y, z?, 'climb'?]. */
export const charge = (who, target, more = {}) => ({ type: 'charge', who, target, ...more });
export const move = (who, ...path) => ({ type: 'move', who, path: path.map(spot) });
export const hide = (who, ...path) => ({ ...move(who, ...path), hide: true });
export const escape = (who, ...path) => ({ ...move(who, ...path), type: 'escape' });
export const wield = (who, ...hands) => ({ type: 'wield', who, hands });
export const shoot = (who, target, weapon = 'bow', more = {}) => ({
  type: 'shoot',
  who,
  target,
  weapon,
  ...more,
});
export const cast = (who, spell, aim?) => ({
  type: 'cast',
  who,
  spell,
  ...(Array.isArray(aim) ? { at: spot(aim) } : { target: aim }),
});

/** The feat whose label starts with `label`. */
export const feat = (who, label, stage = 'moves') => ({ type: 'feat', who, label, stage });

/** Answers a request for a site with the spot that it suggests. */
export const suggested = (decision) => decision.suggested;

/**
 * A battle played through its scenario's own steps. Whatever plays takes a script of dice (see
 * script.ts) and then the answers to any questions, and fails unless it uses up exactly those.
 * An answer may be a function of the decision. A player with no order to give says "done".
 */
class Game {
  /** Every decision put to a player, apart from orders. */
  asked = [];
  /** Those that the script left to `USUAL_ANSWERS`. They are not in `asked`. */
  assumed = [];
  scenario;
  battle;
  #journal;
  #scenery = Random.seeded(1, 0, 'terrain');
  #refused;

  constructor(scenario, battle) {
    this.scenario = scenario;
    this.battle = battle;
    this.#journal = new Journal(scenario);
  }

  warrior(name) {
    const found = this.battle.warriors.find(({ card }) => card.name === name);
    if (!found) throw new Error(`Nobody is called ${name}.`);
    return found;
  }

  /** His posture, or 'fleeing' on his feet, or where he is if not on the table. */
  state(name) {
    const { place, fleeing, posture } = this.warrior(name);
    return place !== 'table' ? place : fleeing && posture === 'standing' ? 'fleeing' : posture;
  }

  /** To a tenth of an inch, like `gap`. */
  at(name) {
    const { x, y, z } = this.warrior(name);
    return [x, y, z].map((inches) => Math.round(inches * 10) / 10);
  }

  gap(a, b) {
    return Math.round(gapBetween(this.warrior(a), this.warrior(b)) * 10) / 10;
  }

  /** The labels of what special rules let him do in a stage. */
  feats(name, stage = 'moves') {
    return featsOf(this.battle, this.warrior(name), stage).map(({ label }) => label);
  }

  /** The markers of one look, with their bearer's name and their place to a tenth of an inch. */
  markers(look) {
    return this.battle.markers
      .filter((marker) => marker.look === look)
      .map((marker) => ({
        ...marker,
        bearer: this.#nameOf(marker.bearer),
        at: [marker.at.x, marker.at.y].map((inches) => Math.round(inches * 10) / 10),
      }));
  }

  /** The experience that the scenario has given him. */
  earned(name) {
    return this.warrior(name).awards.reduce((sum, { points }) => sum + points, 0);
  }

  /** The events so far, or those of one rule, with names for `who` and `whom`. */
  events(rule?) {
    return this.#journal.events
      .filter((event) => rule === undefined || event.rule === rule)
      .map((event) => ({ ...event, who: this.#nameOf(event.who), whom: this.#nameOf(event.whom) }));
  }

  last(rule) {
    return this.events(rule).at(-1);
  }

  /** What the dice had to show in a rule's last roll, once modifiers are counted. */
  needed(rule) {
    const { target, modifier } = this.last(rule);
    return target - modifier;
  }

  log() {
    const scene = this.scenario.scene(this.battle);
    return this.#journal.events.map((event) => narrationText(narrate(event, scene)));
  }

  step(dice = '', ...answers) {
    let steps = 0;
    return this.#play(() => steps++ > 0, dice, answers);
  }

  /** Plays until a stage is next about to begin, in this turn or the following one. */
  until(stage, dice = '', ...answers) {
    return this.#play(() => this.battle.stage === stage, dice, answers);
  }

  /** Plays the rest of the turn, combat included, and stops before the next recovery phase. */
  endTurn(dice = '', ...answers) {
    const { turn } = this.battle;
    return this.#play(() => this.battle.turn > turn, dice, answers);
  }

  /** Plays on to the order's stage and gives it. */
  order(order, dice = '', ...answers) {
    const waiting = [order];
    const isDone = () => {
      if (waiting.length === 0) return true;
      if (!this.#isBefore(order)) {
        const reason = this.#review(order);
        if (reason) throw new Error(`The order is refused: ${reason}`);
        if (this.#isAfter(order)) throw new Error('The order was never asked for.');
      }
      return false;
    };
    return this.#play(isDone, dice, answers, waiting);
  }

  /** Why an order would be refused when its stage comes, or undefined. Changes nothing. */
  refusal(order, dice = '', ...answers) {
    const trial = this.#copy();
    return trial.#play(() => !trial.#isBefore(order), dice, answers).#review(order);
  }

  /** Why one of these answers would be refused in the next step, or undefined. Changes nothing. */
  refusalInStep(dice, ...answers) {
    const trial = this.#copy();
    try {
      trial.step(dice, ...answers);
    } catch (error) {
      if (!trial.#refused) throw error;
    }
    return trial.#refused;
  }

  #copy() {
    return new Game(this.scenario, this.scenario.clone(this.battle));
  }

  #isBefore({ type, stage = STAGE_OF[type] }) {
    return STAGES.indexOf(this.battle.stage) < STAGES.indexOf(stage ?? 'charges');
  }

  #isAfter({ type, stage = STAGE_OF[type] }) {
    return STAGES.indexOf(this.battle.stage) > STAGES.indexOf(stage ?? 'shooting');
  }

  #review(order) {
    const { battle } = this;
    const decision = { kind: 'orders', side: battle.side, stage: battle.stage };
    const plan = orders.review(battle, decision, this.#withIds(order));
    return plan instanceof Refusal ? plan.reason : undefined;
  }

  #nameOf = (id) => this.battle.warriors.find((warrior) => warrior.id === id)?.card.name;

  #withIds(answer) {
    if (answer.type === 'feat') {
      const who = this.warrior(answer.who);
      const feats = featsOf(this.battle, who, answer.stage);
      const found = feats.find(({ label }) => label.startsWith(answer.label));
      return { type: 'feat', who: who.id, feat: found?.id ?? answer.label };
    }
    const idOf = (value) => this.battle.warriors.find(({ card }) => card.name === value)?.id;
    return JSON.parse(JSON.stringify(answer), (_, value) => idOf(value) ?? value);
  }

  /** Underground, no base may overlap another or the rock, in a pit or on the floor. */
  #checkFooting() {
    if (!isEnclosed(this.battle.table)) return;
    for (const warrior of onTable(this.battle)) {
      const mover = moverOf(this.battle, warrior);
      const bases = mover.bases.filter(({ z }) => z === warrior.z).map((b) => ({ ...b, z: 0 }));
      const reason = whyNotStand({ ...mover, bases }, { x: warrior.x, y: warrior.y, z: 0 });
      if (reason) throw new Error(`${warrior.card.name} cannot stand where he is: ${reason}`);
    }
  }

  #play(isDone, script, answers, waiting = []) {
    const { battle } = this;
    const dice = scriptedDice(script, this.#nameOf);
    const answer = (decision) => {
      if (decision.kind === 'orders') {
        const isDue = waiting.length > 0 && !this.#isBefore(waiting[0]);
        return this.#withIds(isDue ? waiting.shift() : { type: 'done' });
      }
      const usual = USUAL_ANSWERS[decision.rule];
      if (usual && !decision.options.some(({ id }) => id === answers[0])) {
        this.assumed.push(decision);
        return usual;
      }
      this.asked.push(decision);
      if (answers.length === 0) throw new Error(`The script has no answer to: ${decision.prompt}`);
      const given = answers.shift();
      return this.#withIds(typeof given === 'function' ? given(decision) : given);
    };
    const inline = inlineContext(battle, {
      faces: dice.faces,
      scenery: this.#scenery,
      answer,
      witness: (about, roll) => this.#journal.addEvent(battle, about, roll),
    });
    const ask = (question, decision) => {
      const review = (state, asked, given) => {
        const plan = question.review(state, asked, question.shape.parse(given));
        if (plan instanceof Refusal) this.#refused = plan.reason;
        return plan;
      };
      return inline.ask({ ...question, review }, decision);
    };
    for (let steps = 0; !battle.result && !isDone(); steps++) {
      if (steps > 200) throw new Error('The battle never got that far.');
      this.scenario.step(battle, { ...inline, ask });
    }
    dice.finish();
    this.#checkFooting();
    const unused = [...waiting, ...answers];
    if (unused.length > 0) throw new Error(`Never asked for: ${JSON.stringify(unused)}.`);
    const garbled = this.log().find((line) => /[?{}]|undefined|NaN/.test(line));
    if (garbled) throw new Error(`An event is not put into words: ${garbled}`);
    return this;
  }
}

function place(game, name, spec, firstName) {
  const warrior = game.warrior(name);
  const heading = !spec.at && Object.keys(HEADINGS).find((key) => key in spec);
  let at = spot(spec.at ?? [20, 24]);
  if (heading) {
    const from = game.warrior(spec.of ?? firstName);
    const [dx, dy] = HEADINGS[heading].map((unit) => {
      return unit * (from.radius + spec[heading] + warrior.radius);
    });
    at = { x: from.x + dx, y: from.y + dy, z: spec.z ?? from.z };
  }
  Object.assign(warrior, { place: 'table' }, at, pick(spec, STATE));
  Object.assign(warrior.turn, spec.turn);
  if (spec.posture) setPosture(warrior, spec.posture);
  if (spec.posture && !('wounds' in spec)) warrior.wounds = 0;
}

/**
 * Sets up a battle. `us` (seat 0), `them` (seat 1) and each of `others` map names to warriors.
 * A warrior is a basic human, changed by any of:
 * - characteristics (`WS: 4`); `kit`, `rules` and `spells` (ids); `rank`, `kind`, `group`; or a `card`
 * - `at: [x, y, z?]`, by default [20, 24]; or `east: 2` (`west`, `north`, `south`), the gap between
 *   his base and the first warrior's, or that of the one named by `of`, with `z` if it differs
 * - `posture`, `place`, `wounds`, `hidden`, `fleeing`, `locked`, `facing`, and fields of `turn`
 * With the stage 'setUp', everyone starts off the table and the scenario sets them up. Otherwise
 * `prepare` may play the first steps of its set-up, before anyone is placed.
 */
export function battle({
  us,
  them,
  others = [],
  terrain = [],
  scenario = skirmish,
  options = {},
  stage = 'charges',
  side = 0,
  round = 1,
  roles = [],
  prepare = undefined,
}) {
  const seats = [us, them, ...others].filter(Boolean);
  const warbands = seats.map((warriors, seat) => ({
    id: `force-${seat}`,
    name: ['Red', 'Blue', 'Green', 'Gold', 'Black', 'White'][seat],
    description: '',
    cards: Object.entries(warriors).map(cardOf),
  }));
  const defaults = Object.fromEntries(
    scenario.options.map((option) => [option.key, defaultOf(option, seats.length)]),
  );
  const state = scenario.start(warbands, { ...defaults, ...options });
  const pieces = terrain.map((piece, i) => ({ ...piece, id: `p${i}` }));
  state.table = { ...state.table, pieces: [...state.table.pieces, ...pieces] };
  const game = new Game(scenario, state);
  if (stage === 'setUp') return game;

  prepare?.(game);
  Object.assign(state, { stage, side, round, turn: (round - 1) * seats.length + side + 1 });
  roles.forEach((role, seat) => (state.sides[seat].role = role));
  const specs = seats.flatMap((warriors) => Object.entries(warriors));
  for (const [name, spec] of specs) place(game, name, spec, specs[0][0]);
  return game;
}

/** Hans, whose turn it is, against Grim: in contact unless Grim is given a place. */
export function duel(hans = {}, grim = {}, { us = {}, them = {}, ...setting } = {}) {
  const isPlaced = ['at', ...Object.keys(HEADINGS)].some((key) => key in grim);
  return battle({
    us: { Hans: hans, ...us },
    them: { Grim: isPlaced ? grim : { east: 0, ...grim }, ...them },
    ...setting,
  });
}

/** One round in which only Hans strikes. */
export function blows(hans, grim, dice) {
  return duel(hans, { A: 0, ...grim }).endTurn(dice);
}

/** Hans shoots the first weapon of his kit, by default a bow, at Grim, by default 3" away. */
export function shot(hans, grim, dice, setting = {}) {
  const { kit = ['bow'] } = hans;
  const game = duel({ ...hans, kit }, { east: 3, ...grim }, setting);
  return game.order(shoot('Hans', 'Grim', kit[0]), dice);
}

/** In the order in which they struck. */
export const strikers = (game) => game.events('CC-8').map(({ who }) => who);
