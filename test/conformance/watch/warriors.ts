// Watches the moves of a Mordheim battle. It knows the rules as the books give them, and none of src.
import { apart, mix, outside, sharesOf, TOLERANCE } from './plane.ts';

/** These put a model somewhere, by magic or to make room, and he takes no path. */
const PLACINGS = [
  'black-fury',
  'flight-of-zimmeran',
  'lava-flow',
  'leap-of-waaagh',
  'stags-leap',
  'vanish',
  'wings-of-darkness',
  'riding-the-wind',
  'wings-of-night',
  'attlas-plate-mail.move',
  'earthshudder.landing',
  'parting',
  'FALL-1',
  'GAUNT-6',
  'GAUNT-6.rim',
  'HORROR-7.clear',
];

/** Their rolls add to this turn's move. */
const SPURS = ['virtue-of-the-impetuous', 'leap', 'black-hunger', 'waaagh'];

const WALK = 'MOVE-2';
const TRAP_TEST = 'GAUNT-2';
const ANIMOSITY = 'ANIM-2';
const CLIMB = 'CLIMB-3';

/** Whatever his Movement: 2" to the route, and as much again to come round to the charger. */
const INTERCEPTION = 4;
const MAN_HIGH = 1.5;
const LOW_WALL = 1;
const MOUNTS_LEAP = 2;
/** A wagon's swerve, and the most that a lash or a bolting team adds. */
const SKID = 6;

function* pointsOn(from, to) {
  for (const share of sharesOf(apart(from, to))) yield mix(from, to, share);
}

function piecesNear({ table }, from, to, radius) {
  return table.pieces.filter((piece) => outside(piece, from) < apart(from, to) + radius);
}

function whatBars(battle, who, from, to, climbs) {
  const reach = apart(from, to) + who.radius;
  const isRiding = who.rules.some((id) => id.endsWith('.ridden'));
  const walls = piecesNear(battle, from, to, who.radius)
    .flatMap(({ solids }) => solids)
    .filter(({ top, bottom }) => top >= from.z + LOW_WALL && bottom < from.z + who.height)
    .filter(({ top }) => !isRiding || top > MOUNTS_LEAP)
    .filter((wall) => !climbs && outside(wall, from) < reach);
  const leaps = who.rules.includes('leap');
  const others = battle.warriors
    .filter((other) => other !== who && other.place === 'table' && other.z === from.z)
    .filter((other) => !climbs && !(leaps && other.height < MAN_HIGH))
    .filter((other) => outside(other, from) < reach);
  for (const point of pointsOn(from, to)) {
    const touches = (thing) => outside(thing, point) < who.radius - TOLERANCE;
    if (walls.some(touches)) return 'a wall';
    const other = others.find(touches);
    if (other) return other.id;
  }
  return undefined;
}

const BOOTS = 'boots-and-rope-of-pieter';
const CARPET = 'magic-carpet';
const FREE_CLIMBERS = ['scale-sheer-surfaces', 'wall-runner', BOOTS, CARPET];
const SURE_FOOTED = ['woodland-dweller', BOOTS, CARPET];

/** With no test to tell by, any first leg that is short enough may be over a wall. */
function climbsFreely({ rules, radius }, from, to) {
  const needsNoTest = FREE_CLIMBERS.some((id) => rules.includes(id));
  return needsNoTest && apart(from, to) <= 2 * radius + 1 + TOLERANCE;
}

/** The least that a leg can have cost. A climb pays only for its height, at best at half rate. */
function costOf(battle, who, from, to, climbs) {
  const inches = apart(from, to);
  if (climbs) return 0;
  if (from.z !== 0 || to.z !== 0 || SURE_FOOTED.some((id) => who.rules.includes(id))) return inches;
  const patches = piecesNear(battle, from, to, 0).flatMap((piece) => piece.patches);
  if (patches.length === 0) return inches;
  const points = [...pointsOn(from, to)];
  // Two patches may have a sliver of open ground between them, so a step must lie within one.
  const steps = points.slice(1).map((point, i) => {
    const under = patches.filter(
      (patch) => outside(patch, point) < 0 && outside(patch, points[i]) < 0,
    );
    return Math.max(1, ...under.map(({ cost }) => cost));
  });
  return (inches * steps.reduce((sum, rate) => sum + rate)) / steps.length;
}

function noteThrow(own, warrior, rule, { total, outcome }) {
  // A trap's dice come between a move's own and the move.
  if (!rule.startsWith('GAUNT-') || rule.startsWith('GAUNT-9'))
    own.thrown = Math.max(own.thrown, total);
  if (SPURS.includes(rule)) own.extra += total;
  if (rule === ANIMOSITY && outcome === 'rush') own.extra += warrior.profile.M;
}

export function watchWarriors(complain) {
  /** By warrior, for this player's turn. */
  let turns = new Map();
  let turn = 0;
  /** What has been rolled in this step, as "rule warrior". */
  const rolled = new Set();

  function turnOf(battle, { id }) {
    if (battle.turn !== turn) [turns, turn] = [new Map(), battle.turn];
    if (!turns.has(id)) turns.set(id, { spent: 0, extra: 0, thrown: 0 });
    return turns.get(id);
  }

  function checkAllowance(battle, who, rule, cost) {
    const own = turnOf(battle, who);
    const { M } = who.profile;
    const run = (['sprint', 'lightning-speed'].some((id) => who.rules.includes(id)) ? 3 : 2) * M;
    const ofHisMove = { [WALK]: M, 'CHG-5': M, 'PSY-12.move': M / 2, 'MOVE-4': run, 'CHG-3': run };
    // A Squig's dice are its Movement, which a gift may add to.
    const thrown = who.rules.includes('bounding') ? Math.max(M, own.thrown) : own.thrown;
    const apartFromIt = {
      'CHG-9': INTERCEPTION,
      'call-of-vanhel': run,
      'scroll-of-urgency': M,
      'wagon.rolls': M + SKID,
      'fooled-ya': 4,
      'swashbuckler.move': M,
      'restless-call-of-vanhel': M,
      'itzls-speed': 4,
      'fury-of-khaine': 4,
    };
    if (rule in ofHisMove) own.spent += cost;
    // Any other move goes no farther than the dice that were thrown for him.
    const [used, most] =
      rule in ofHisMove
        ? [own.spent, ofHisMove[rule] + own.extra]
        : [cost, apartFromIt[rule] ?? thrown];
    if (used > most + TOLERANCE) complain(`${rule} outruns: ${who.id} uses ${used}" of ${most}"`);
  }

  function checkMove(battle, who, rule, path) {
    const zones = battle.regions.filter(({ purpose }) => purpose === 'danger');
    let cost = 0;
    path.slice(1).forEach((to, i) => {
      const from = path[i];
      const climbs =
        i === 0 && (rolled.delete(`${CLIMB} ${who.id}`) || climbsFreely(who, from, to));
      const thing = from.z === to.z && whatBars(battle, who, from, to, climbs);
      if (thing) complain(`${rule} passes through: ${who.id} through ${thing}`);
      cost += costOf(battle, who, from, to, climbs);
      const isAmongTraps = (point) =>
        zones.some(({ area }) => outside(area, point) < who.radius - TOLERANCE);
      if (zones.length === 0 || rolled.has(`${TRAP_TEST} ${who.id}`)) return;
      if (apart(from, to) > TOLERANCE && [...pointsOn(from, to)].some(isAmongTraps))
        complain(`${rule} touches a trap zone with no test: ${who.id}`);
    });
    checkAllowance(battle, who, rule, cost);
  }

  return {
    see(battle, { rule, who, facts }, roll) {
      if (!who) return;
      if (roll) rolled.add(`${rule.id} ${who.id}`);
      const warrior = battle.warriors.find(({ id }) => id === who.id);
      if (roll?.total) noteThrow(turnOf(battle, who), warrior, rule.id, roll);
      // Mounting or dismounting leaves him at most half of his new Movement.
      if (rule.id === 'riding')
        turnOf(battle, who).spent = warrior.rules.includes('athletic-mount')
          ? 0
          : warrior.profile.M / 2;
      if (facts?.path && !PLACINGS.includes(rule.id))
        checkMove(battle, warrior, rule.id, facts.path);
    },
    stepEnds: () => rolled.clear(),
  };
}
