import {
  addMarker,
  bearerOf,
  changeMarker,
  defineMarker,
  definePart,
  defineRule,
  defineSpecialRule,
  markersOf,
  onTable,
  removeMarker,
  setCounter,
  siteNear,
  spaceOf,
  type Battle,
  type DiceTable,
  type MarkerKind,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  between,
  distance,
  Line,
  NOBODY,
  offset,
  wallOn,
  type Marker,
  type Point,
  type Spot,
} from '../../kit/table.ts';
import {
  appear,
  cardOf,
  CONCUSSION,
  inflict,
  passesTest,
  plainAttack,
  profileTable,
  randomHeading,
  spawn,
  takeHits,
  ZOMBIE,
} from '../../kit/warriors.ts';
import { survive } from './survival.ts';
import { treasureOf } from './treasure.ts';

type SpecialTrap = 'creatures' | 'boulder' | 'abyss';

const SPECIAL_TRAPS: DiceTable<SpecialTrap> = [
  [2, 'creatures'],
  [4, 'boulder'],
  [6, 'abyss'],
];

export const specialTraps: SpecialRule = defineSpecialRule({
  id: 'GAUNT-14',
  name: 'Special traps',
  explanation:
    'If they are in use, roll a D6 when the treasure is first lifted: 1-2 Zombies, 3-4 a boulder, 5-6 the abyss.',
  says: 'The pedestal sinks',
  outcomes: { creatures: 'the dead rise', boulder: 'a boulder drops', abyss: 'the floor opens' },
  moved(_, who, battle, ctx) {
    if (battle.options['specialTraps'] !== 'true' || battle.counters[specialTraps.id]) return;
    if (treasureOf(battle).bearer !== who.id) return;
    setCounter(battle, specialTraps.id, 1);
    EFFECTS[ctx.dice.table(SPECIAL_TRAPS, { rule: specialTraps, who })](battle, ctx, who);
    survive(battle, ctx, who);
  },
});

const GUARD = 3;

export const guardians = defineSpecialRule({
  id: 'GAUNT-15',
  name: 'Guardians',
  explanation:
    'D3 Zombies appear within 3" of the thief. They charge whoever bears the treasure if they can, or else close on him. If it is dropped they stay within 3" of it.',
  due: [
    {
      phase: 'Movement',
      text: 'Zombies go for whoever bears the treasure, in a turn of their own.',
      when: ({ side }: Battle) => side === NOBODY,
    },
  ],
  table: profileTable([{ ...ZOMBIE, name: 'Zombie' }]),
  says: 'Zombies rise around {who}',
  objective(creature, battle) {
    if (creature.side !== NOBODY) return undefined;
    const treasure = treasureOf(battle);
    const isClose = distance(creature, treasure.at) <= GUARD;
    return {
      goal: bearerOf(battle, treasure) ?? (isClose ? creature : baseAt(treasure.at, 1)),
      urgent: true,
    };
  },
});

const GUARDIAN = cardOf(ZOMBIE, 'Zombie');

function raiseGuardians(battle: Battle, ctx: Referee, who: Warrior): void {
  const count = ctx.dice.d3({ rule: guardians, who });
  for (let left = count; left > 0; left--) {
    const area = { x: who.x, y: who.y, radius: GUARD + who.radius };
    const siting = { area, radius: who.radius, clearOfWarriors: 0, friendsOf: NOBODY };
    const spot = spaceOf(ctx).place(`Place a Zombie within ${GUARD}" of ${who.card.name}`, () =>
      siteNear(battle, siting, offset(who, randomHeading(ctx), GUARD)),
    );
    if (spot) appear(battle, ctx, spawn(battle, GUARDIAN), spot);
  }
}

const ROLL = 6;

export const boulder: MarkerKind = defineMarker({
  id: 'GAUNT-16',
  name: 'Boulder',
  explanation:
    'It drops on the thief with a Strength 4 hit that stuns on 2-4, then rolls 6" a turn in one random direction. Anyone in its path passes an Initiative test or is hit too. It springs no traps, and stops at a wall, or leaves by a deployment zone.',
  ruling:
    'The printed "Int" is Initiative. It rolls once a round, after the last player’s turn, and passes over those in a pit.',
  due: [
    {
      phase: 'Combat',
      text: 'After the last player’s turn, any boulder rolls on.',
      isPlayed: true,
    },
  ],
  outcomes: {
    drops: 'The boulder lands on {who}',
    rolls: 'The boulder rolls on',
    stops: 'The boulder crashes into a wall',
    leaves: 'The boulder rolls out of the dungeon',
  },
  look: 'boulder',
  radius: 0.9,
  roundEnds(battle, ctx) {
    for (const rock of markersOf(battle, boulder)) roll(battle, ctx, rock);
  },
});

const dodging = definePart(boulder, 'dodge', '{who} tests Initiative to dodge the boulder');

function crush(battle: Battle, ctx: Referee, victim: Warrior): void {
  takeHits(
    battle,
    ctx,
    { ...plainAttack('hazard', boulder, undefined, victim, 4), injuries: CONCUSSION },
    1,
  );
}

function dropBoulder(battle: Battle, ctx: Referee, who: Warrior): void {
  const heading = spaceOf(ctx).scatter(ctx, `Put the boulder on ${who.card.name}. It will roll`);
  addMarker(battle, boulder, who, { heading });
  ctx.note({ rule: boulder, who, outcome: 'drops' });
  crush(battle, ctx, who);
}

/** One round of its way. */
interface Course {
  readonly outcome: 'rolls' | 'stops' | 'leaves';
  readonly to: Spot;
  readonly inPath: readonly Warrior[];
}

const ENDS = [
  { id: 'rolls', label: 'In the open', value: 'rolls' },
  { id: 'stops', label: 'Against a wall', value: 'stops' },
  { id: 'leaves', label: 'Out by a deployment zone', value: 'leaves' },
] as const;

function measureCourse(battle: Battle, { at: from, radius }: Marker, heading: Point): Course {
  const far = offset(from, heading, ROLL);
  const wall = wallOn(
    { table: battle.table, radius, height: 2 * radius, bases: [] },
    new Line(from, far),
    0,
  );
  const to = between(from, far, wall?.share ?? 1);
  const outcome = !wall ? 'rolls' : wall.with.material === 'dark' ? 'leaves' : 'stops';
  const path = new Line(from, to);
  const inPath = onTable(battle).flatMap((who) => {
    const span = who.z === 0 && path.inDisc(who.x, who.y, who.radius + radius);
    // Whoever it is already lying on has had his turn.
    return span && span.from > 0 ? [{ who, share: span.from }] : [];
  });
  return { outcome, to, inPath: inPath.sort((a, b) => a.share - b.share).map(({ who }) => who) };
}

function roll(battle: Battle, ctx: Referee, rock: Marker): void {
  const { heading } = rock;
  if (!heading) return;
  const space = spaceOf(ctx);
  let course: Omit<Course, 'outcome'> = { to: rock.at, inPath: onTable(battle) };
  const outcome = space.oneOf(
    { rule: boulder, prompt: `Roll the boulder ${ROLL}" on. Where does it end?` },
    ENDS,
    () => (course = measureCourse(battle, rock, heading)).outcome,
  );
  const query = { rule: boulder, prompt: 'Who is in the boulder’s path?' };
  const inPath = space.which(query, course.inPath, () => true);
  if (outcome === 'leaves') removeMarker(battle, rock);
  else changeMarker(battle, rock, { at: course.to, heading: outcome === 'stops' ? null : heading });
  ctx.note({ rule: boulder, outcome });
  for (const who of inPath) {
    if (!passesTest(ctx, who, { rule: dodging, on: 'I' })) crush(battle, ctx, who);
  }
}

export const abyss = defineRule({
  id: 'GAUNT-17',
  name: 'The abyss',
  explanation:
    'A trapdoor opens and shuts. The thief passes an Initiative test or is out of action, with the usual injury roll after the battle.',
  ruling: 'The treasure stays on the floor.',
  says: '{who} tests Initiative over the abyss',
});

const EFFECTS: Readonly<Record<SpecialTrap, (battle: Battle, ctx: Referee, who: Warrior) => void>> =
  {
    creatures: raiseGuardians,
    boulder: dropBoulder,
    abyss(battle, ctx, who) {
      if (!passesTest(ctx, who, { rule: abyss, on: 'I' }))
        inflict(battle, ctx, who, 'outOfAction', undefined, abyss);
    },
  };
