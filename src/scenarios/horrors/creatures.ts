import {
  askForSite,
  defineRule,
  defineSpecialRule,
  enemiesOf,
  has,
  nearest,
  warriorsOf,
  type Battle,
  type Card,
  type Referee,
  type Rule,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  direction,
  middleOf,
  NOBODY,
  offset,
  squareOf,
  TILE,
  type Cell,
} from '../../kit/table.ts';
import {
  animal,
  appear,
  cardOf,
  changeSave,
  entry,
  fear,
  freshTurn,
  GIANT_RAT,
  large,
  naturalWeapons,
  profile,
  profileTable,
  saveModifierOf,
  spawn,
  takeOffTable,
} from '../../kit/warriors.ts';

export const venom = defineSpecialRule({
  id: 'spider-venom',
  name: 'Venom',
  explanation: 'A spider’s bite wounds as Strength 4, but does not worsen armour saves.',
  attacking(attack) {
    if (has(attack.victim, 'immuneToPoison')) return;
    attack.strength += 1;
    changeSave(
      attack,
      'venom',
      saveModifierOf(attack.strength - 1) - saveModifierOf(attack.strength),
    );
  },
});

function burrow(who: Warrior, battle: Battle, ctx: Referee): true {
  // A critical hit is counted apart from the same attacker's other wounds.
  if (who.place !== 'table') return true;
  takeOffTable(battle, ctx, who, 'fled');
  ctx.note({ rule: wyrm, who });
  return true;
}

const WYRM_PROFILE = profile(6, 4, 0, 6, 5, 1, 5, 3, 9);

export const wyrm: SpecialRule = defineSpecialRule({
  id: 'HORROR-11',
  name: 'The Wyrm',
  explanation:
    'It causes fear and has a 5+ save that nothing modifies. When it loses a Wound it burrows away until it is rolled again. Rolling it while it is here does nothing.',
  ruling:
    'It is Large, on a 50 mm base. Driving it off is not putting it out of action. Magic that would floor it drives it off too.',
  table: profileTable([{ name: 'Wyrm', profile: WYRM_PROFILE }]),
  says: '{who} burrows away',
  defending(attack) {
    attack.armour = 5;
    attack.saveIsFixed = true;
  },
  befalls({ kind }, who, battle, ctx) {
    if (kind === 'wounded') burrow(who, battle, ctx);
  },
  avoids: (threat, who, ctx) => threat.kind === 'injury' && burrow(who, threat.battle, ctx),
});

export const SPIDER = cardOf(
  entry('Giant Spider', 'henchman', 0, profile(7, 3, 0, 3, 3, 1, 4, 1, 4), animal, venom),
  'Giant Spider',
);
export const RAT = cardOf(GIANT_RAT, 'Giant Rat');

export const vermin = defineRule({
  id: 'HORROR-6.vermin',
  name: 'Spiders and rats',
  explanation: 'They are animals, and need no weapons.',
  table: profileTable([SPIDER, RAT]),
});

const WYRM: Card = {
  ...cardOf(
    entry('Wyrm', 'henchman', 0, WYRM_PROFILE, wyrm, fear, large, naturalWeapons),
    'The Wyrm',
  ),
  base: 50,
};

const ELBOW_ROOM = 1;

/** Has a player put a creature on a tile: 1" from every warrior if there is room, and close by if there is none at all. */
function release(
  battle: Battle,
  ctx: Referee,
  creature: Warrior,
  cell: Cell,
  side: number,
  rule: Rule,
): void {
  const name = creature.card.name.replace(/^The/, 'the');
  const middle = middleOf(cell);
  const own = warriorsOf(battle, side);
  const there = baseAt(middle, creature.radius);
  // As far from his own as it can go, or else as near to the enemy.
  const friend = nearest(there, own);
  const enemy = nearest(
    there,
    enemiesOf(battle, creature).filter((other) => other.side !== side),
  );
  const isCloserToEnemy = enemy && (!friend || nearest(there, [friend, enemy]) === enemy);
  const wanted = isCloserToEnemy
    ? enemy
    : offset(middle, direction(friend ?? middle, middle), TILE / 2);
  const asking = {
    side,
    rule,
    prompt: `Place ${name} on the tile, ${ELBOW_ROOM}" from any warrior if there is room.`,
  };
  const square = squareOf(cell);
  for (const [area, clearOfWarriors] of [
    [square, ELBOW_ROOM],
    [square, 0],
    [{ x: middle.x, y: middle.y, radius: TILE }, 0],
  ] as const) {
    const spot = askForSite(
      battle,
      ctx,
      asking,
      { area, radius: creature.radius, clearOfWarriors, friendsOf: NOBODY },
      wanted,
    );
    if (spot) return appear(battle, ctx, creature, spot);
  }
  creature.place = 'fled';
}

export function releasePack(
  battle: Battle,
  ctx: Referee,
  card: Card,
  count: number,
  cell: Cell,
  side: number,
  rule: Rule,
): void {
  for (let i = 0; i < count; i++) release(battle, ctx, spawn(battle, card), cell, side, rule);
}

export function wyrmOf(battle: Battle): Warrior | undefined {
  return battle.warriors.find(({ card }) => card.kind === WYRM.kind);
}

export function isWyrmAbroad(battle: Battle): boolean {
  return wyrmOf(battle)?.place === 'table';
}

export function releaseWyrm(battle: Battle, ctx: Referee, cell: Cell, side: number): void {
  if (isWyrmAbroad(battle)) return;
  const beast = wyrmOf(battle) ?? spawn(battle, WYRM);
  Object.assign(beast, { wounds: beast.profile.W, locked: false, turn: freshTurn() });
  release(battle, ctx, beast, cell, side, wyrm);
}
