// Watches the moves of a battle of regiments. It knows the rules as the books give them, and none of src.
import { apart, cornersOf, cuts, mix, outside, sharesOf, TOLERANCE, turnedAbout } from './plane.ts';

const MOVE = 'FB-MOVE-1';
const FLIGHT = 'FB-FLEE-2';
const CHASM_TEST = 'DEPTHS-4';

/** How many times its Movement each may take a unit. Any other move goes as far as its dice, over any ground. */
const IN_MOVES = { [MOVE]: 2, 'FB-CHARGE-3': 2, 'FB-CHARGE-9.move': 2, 'FB-CHARGE-10': 1 };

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

function overlaps(a, b) {
  const enters = (one, other) =>
    outside(other, one) < 0 || edgesOf(cornersOf(one)).some(([p, q]) => cuts(p, q, other));
  return (
    apart(a, b) < a.halfLength + a.halfWidth + b.halfLength + b.halfWidth &&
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
  if (Math.abs(from.halfWidth - to.halfWidth) > 1e-6) return [];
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
function costOf(fronts, features, M) {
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
    ({ kind, at }) => OBSTACLES.includes(kind) && fronts.some((front) => isCut(front, at)),
  );
  return cost + (crossed.length * M) / 2;
}

export function watchRegiments(complain) {
  /** By unit: the inches that it has used in this turn, and the dice last thrown for it. */
  const spent = new Map();
  const thrown = new Map();
  let turn;
  /** As "unit chasm", in this step. */
  const owed = new Map();
  const tested = new Set();

  function checkAllowance(battle, unit, rule, fronts, met) {
    const { M } = unit.card.profile;
    if (turn !== (turn = `${battle.round} ${battle.side}`)) spent.clear();
    const paysForGround = rule in IN_MOVES;
    let used = costOf(fronts, paysForGround ? met : [], M);
    if (rule === MOVE) spent.set(unit.id, (used += spent.get(unit.id) ?? 0));
    const most = paysForGround ? IN_MOVES[rule] * M : (thrown.get(unit.id) ?? 0);
    if (used > most + TOLERANCE) complain(`${rule} outruns: ${unit.id} uses ${used}" of ${most}"`);
  }

  function checkMove(battle, unit, { rule: { id: rule }, whom, outcome, facts: { path, face } }) {
    // A unit that strikes an enemy swings flush with it for nothing.
    const run = face ? path.slice(0, -1) : path;
    const fronts = run.slice(1).flatMap((to, i) => frontsBetween(run[i], to));
    const reach = fronts.reduce(
      (sum, { inches }) => sum + inches,
      2 * (unit.at.halfWidth + unit.at.halfLength),
    );
    const isMet = ({ at }) =>
      outside(at, path[0]) < reach &&
      fronts.some((front) => isCut(front, at)) &&
      !overlaps(path[0], at);
    const features = battle.features.filter((feature) => hinders(feature, unit));
    const met = features.filter(isMet);
    const others = battle.units.filter(
      ({ id, place }) => place === 'table' && id !== unit.id && id !== whom?.id,
    );
    const barring = [
      ...met.filter(({ kind }) => kind === 'crag'),
      ...(rule === FLIGHT ? [] : others.filter(isMet)),
    ];
    for (const { id } of barring) complain(`${rule} passes through: ${unit.id} through ${id}`);
    for (const { id, kind } of met)
      if (kind === 'chasm') owed.set(`${unit.id} ${id}`, [unit, rule]);
    const near = features.filter(({ kind, at }) => kind in RATES && outside(at, path[0]) < reach);
    // A flight goes on until it is clear of other units.
    if (outcome === 'beyond') return;
    checkAllowance(battle, unit, rule, fronts, [...new Set([...met, ...near])]);
  }

  return {
    see(battle, about, roll) {
      const { rule, who, facts } = about;
      if (!who) return;
      if (roll?.total) thrown.set(who.id, roll.total);
      if (rule.id === CHASM_TEST) tested.add(`${who.id} ${facts.chasm}`);
      if (facts?.path)
        checkMove(
          battle,
          battle.units.find(({ id }) => id === who.id),
          about,
        );
    },
    stepEnds({ units }) {
      for (const [key, [{ place }, rule]] of owed)
        if (!tested.has(key) && place === 'table')
          complain(`${rule} crosses a chasm with no test: ${key}`);
      owed.clear();
      tested.clear();
    },
  };
}
