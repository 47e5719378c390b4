// Watches the moves of a battle of regiments. It knows the rules as the books give them, and none of src.
import {
  apart,
  cornersOf,
  cuts,
  mix,
  outside,
  sharesOf,
  STEP,
  TOLERANCE,
  turnedAbout,
} from './plane.ts';

/** These share one allowance in a turn. */
const ORDERED = ['FB-MOVE-1', 'FB-SKIRM-1', 'FB-CHAR-1'];
const FLIGHT = 'FB-FLEE-2';
const CHASM_TEST = 'DEPTHS-4';

/** How many times its Movement each may take a unit. Any other move goes as far as its dice, over any ground. */
const IN_MOVES = {
  ...Object.fromEntries(ORDERED.map((rule) => [rule, 2])),
  'FB-CHARGE-3': 2,
  'FB-CHARGE-9.move': 2,
  'FB-CHARGE-10': 1,
};

const RATES = { rocks: 2, brokenFloor: 2, pool: 2, wood: 2, marsh: 4 };
const OBSTACLES = ['column', 'wall', 'hedge'];

const SKIRMISHERS = 'FB-GNOB-4';
/** By rule: the terrain that is open ground to those who have it. */
const STRIDES = {
  'FB-YHET-2': [...OBSTACLES, 'rocks', 'wood', 'crag'],
  'FB-GIANT-1': OBSTACLES,
};

function hinders({ kind }, { card, models }) {
  if (card.rules.some((id) => STRIDES[id]?.includes(kind))) return false;
  const isNimble =
    card.rules.includes(SKIRMISHERS) || (models.length === 1 && models[0].card.unitStrength === 1);
  return kind === 'crag' || kind === 'chasm' || !isNimble;
}

const edgesOf = (corners) => corners.map((corner, i) => [corner, corners[(i + 1) % 4]]);

function overlaps(a, b, depth = TOLERANCE) {
  const enters = (one, other) =>
    outside(other, one) < 0 || edgesOf(cornersOf(one)).some(([p, q]) => cuts(p, q, other, depth));
  return (
    apart(a, b) < a.halfLength + a.halfWidth + b.halfLength + b.halfWidth + STEP &&
    (enters(a, b) || enters(b, a))
  );
}

/** The places that the front rank passes through between two poses, and the inches between each. A pivot has none. */
function frontsBetween(from, to) {
  const [before, after] = [cornersOf(from), cornersOf(to)];
  const radians = Math.atan2(from.ux * to.uy - from.uy * to.ux, from.ux * to.ux + from.uy * to.uy);
  const cut = (inches, frontAt) => {
    const shares = sharesOf(inches);
    return shares.map((share) => ({ line: frontAt(share), inches: share && inches * shares[1] }));
  };
  if (apart(from, to) === 0 || Math.abs(from.halfWidth - to.halfWidth) > 1e-6) return [];
  if (Math.abs(radians) < 1e-6)
    return cut(apart(before[0], after[0]), (share) =>
      [0, 1].map((i) => mix(before[i], after[i], share)),
    );
  const pivot = [0, 1].find((i) => apart(before[i], after[i]) < 1e-4);
  if (pivot === undefined) return [];
  return cut(2 * from.halfWidth * Math.abs(radians), (share) => [
    before[pivot],
    turnedAbout(before[pivot], before[1 - pivot], radians * share),
  ]);
}

const isCut = ({ line: [left, right] }, area) => cuts(left, right, area);

/** The least that the ground can have cost. */
function costOf({ start, fronts }, features, M) {
  let cost = 0;
  const rough = features.filter(({ kind }) => kind in RATES);
  let before = 1;
  for (const front of fronts) {
    const rate = Math.max(
      1,
      ...rough.filter(({ at }) => isCut(front, at)).map(({ kind }) => RATES[kind]),
    );
    cost += front.inches * Math.min(before, rate);
    before = rate;
  }
  const crossed = features.filter(
    ({ kind, at }) =>
      OBSTACLES.includes(kind) &&
      fronts.some((front) => isCut(front, at)) &&
      !overlaps(start, at, -TOLERANCE),
  );
  return cost + (crossed.length * M) / 2;
}

/** The fronts of each thing that moves: the unit, or each skirmisher who goes his own way. */
function sweepsOf({ path, tracks, face }) {
  // A unit that strikes an enemy swings flush with it for nothing.
  const runs = tracks ?? [face ? path.slice(0, -1) : path];
  return runs.map((run) => ({
    start: run[0],
    fronts: run.slice(1).flatMap((to, i) => frontsBetween(run[i], to)),
  }));
}

function nearTo({ start, fronts }) {
  const size = 2 * (start.halfWidth + start.halfLength);
  const reach = fronts.reduce((sum, { inches }) => sum + inches, size);
  return ({ at }) => outside(at, start) < reach;
}

export function watchRegiments(complain) {
  /** By unit: the inches that it has used in this turn, and the dice last thrown for it. */
  const spent = new Map();
  const thrown = new Map();
  let turn;
  /** The chasms swept in this step, and the tests of those who are not yet clear of theirs. */
  let swept = [];
  let tested = [];

  function checkAllowance(battle, unit, rule, sweeps) {
    const { M } = unit.card.profile;
    if (turn !== (turn = `${battle.round} ${battle.side}`)) spent.clear();
    const paysForGround = rule in IN_MOVES;
    const ground = battle.features.filter((each) => paysForGround && hinders(each, unit));
    let used = Math.max(...sweeps.map((sweep) => costOf(sweep, ground.filter(nearTo(sweep)), M)));
    if (ORDERED.includes(rule)) spent.set(unit.id, (used += spent.get(unit.id) ?? 0));
    const most = paysForGround ? IN_MOVES[rule] * M : (thrown.get(unit.id) ?? 0);
    if (used > most + TOLERANCE) complain(`${rule} outruns: ${unit.id} uses ${used}" of ${most}"`);
  }

  function checkSweep(battle, unit, rule, whom, sweep) {
    const isMet = ({ at }) => sweep.fronts.some((front) => isCut(front, at));
    const features = battle.features.filter(nearTo(sweep)).filter(isMet);
    // Those who flee go through whatever they cannot get round.
    const others = battle.units
      .filter(
        ({ id, place }) =>
          rule !== FLIGHT && place === 'table' && ![unit.id, whom?.id].includes(id),
      )
      .filter(nearTo(sweep))
      .filter(isMet);
    const crags = features.filter((each) => each.kind === 'crag' && hinders(each, unit));
    // A free pivot may leave a corner over a neighbour.
    for (const { id, at } of [...crags, ...others])
      if (!overlaps(sweep.start, at)) complain(`${rule} passes through: ${unit.id} through ${id}`);
    for (const chasm of features) if (chasm.kind === 'chasm') swept.push({ unit, chasm, rule });
  }

  return {
    see(battle, { rule: { id: rule }, who, whom, outcome, facts }, roll) {
      if (!who) return;
      const unit = battle.units.find(({ id }) => id === who.id);
      if (roll?.total) thrown.set(who.id, roll.total);
      // A Hunter runs as far as his Sabretusks roll.
      if (roll?.total && unit?.place === 'joined') thrown.set(unit.host, roll.total);
      // The test is for the models, so it holds for a character who leaves or outlives his unit.
      if (rule === CHASM_TEST) {
        const chasm = battle.features.find(({ id }) => id === facts.chasm);
        tested.push({ chasm, homes: new Set(unit.models.map(({ home }) => home)) });
      }
      if (!facts?.path) return;
      const sweeps = sweepsOf(facts);
      for (const sweep of sweeps) checkSweep(battle, unit, rule, whom, sweep);
      // A flight goes on until it is clear of other units.
      if (outcome !== 'beyond') checkAllowance(battle, unit, rule, sweeps);
    },
    stepEnds({ units }) {
      const covers = ({ homes }, { place, models }) =>
        place === 'table' && models.some(({ home }) => homes.has(home));
      const isOn = (test, unit) => covers(test, unit) && overlaps(unit.at, test.chasm.at, -STEP);
      for (const { unit, chasm, rule } of swept) {
        if (
          unit.place === 'table' &&
          !tested.some((test) => test.chasm === chasm && covers(test, unit))
        )
          complain(`${rule} crosses a chasm with no test: ${unit.id} ${chasm.id}`);
      }
      swept = [];
      tested = tested.filter((test) => units.some((unit) => isOn(test, unit)));
      // Whoever joins a unit on the planks is over them with it.
      for (const test of tested)
        for (const { home } of units
          .filter((unit) => isOn(test, unit))
          .flatMap(({ models }) => models))
          test.homes.add(home);
    },
  };
}
