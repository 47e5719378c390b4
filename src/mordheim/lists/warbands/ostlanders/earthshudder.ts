import { sum } from '../../../../engine/collections.ts';
import { choose } from '../../../../engine/context.ts';
import { definePart } from '../../../../engine/rule.ts';
import { inchesOutside, touchesArea } from '../../../../table/areas.ts';
import { isFloored, surfaceBelow } from '../../../../table/footing.ts';
import type { Sketch } from '../../../../table/scene.ts';
import { roomNear } from '../../../../table/spots.ts';
import { withPieces, type Piece, type Table } from '../../../../table/terrain.ts';
import type { Referee, Warrior } from '../../../battle/battle.ts';
import { fall } from '../../../battle/harm.ts';
import { passesTest } from '../../../battle/leadership.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import { INCHES_PER_TEST, moveAlong } from '../../../battle/travel.ts';
import { clearOfEnemies, enemiesOf, moverOf, onTable, spotOf } from '../../../battle/warriors.ts';
import { spell } from '../../define.ts';
import { smite, worthOfHits } from '../../spells/workings.ts';

interface Collapse {
  readonly building: Piece;
  /** Without the building. */
  readonly table: Table;
  readonly crushed: readonly Warrior[];
  readonly fallen: readonly Warrior[];
  readonly worth: number;
}

function buildingsNear({ battle, caster }: Casting): Piece[] {
  return battle.table.pieces.filter(
    ({ building, footprint }) =>
      building && inchesOutside(footprint, caster) - caster.radius <= earthshudder.range,
  );
}

/** What each building within reach would do, the best first. */
function collapsesOf(casting: Casting): Collapse[] {
  const { battle, caster } = casting;
  const collapses = buildingsNear(casting).map((building) => {
    const table = withPieces(
      battle.table,
      battle.table.pieces.filter(({ id }) => id !== building.id),
    );
    const crushed = enemiesOf(battle, caster).filter((foe) => touchesArea(building.footprint, foe));
    const fallen = onTable(battle).filter((warrior) => warrior.z > 0 && !isFloored(table, warrior));
    const worth = sum([...crushed, ...fallen], (victim) => worthOfHits(casting, victim, 3));
    return { building, table, crushed, fallen, worth };
  });
  return collapses.sort((a, b) => b.worth - a.worth);
}

function pickCollapse(casting: Casting, ctx: Referee): Collapse {
  const options = collapsesOf(casting).map((collapse, i) => {
    const { id, x, y, footprint } = collapse.building;
    const shows: Sketch = { at: { x, y }, areas: [footprint] };
    return { ...collapse, id, label: `Building ${i + 1}`, shows };
  });
  const prompt = 'Which building comes down?';
  return choose(ctx, { side: casting.caster.side, rule: earthshudder, prompt }, options);
}

function tumble({ battle, caster }: Casting, ctx: Referee, who: Warrior): void {
  const below = surfaceBelow(battle.table, who);
  const inches = who.z - below.z;
  for (let tests = Math.floor(inches / INCHES_PER_TEST); tests > 0; tests--) {
    if (!passesTest(ctx, who, { rule: tumbling, on: 'I', inches }))
      return fall(battle, ctx, who, spotOf(who), caster);
  }
  who.hidden = false;
  moveAlong(
    ctx,
    who,
    [roomNear(moverOf(battle, who), below, clearOfEnemies(battle, who))],
    landing,
  );
}

export const earthshudder: Spell = spell(
  'earthshudder',
  'Earthshudder',
  9,
  'A building within 4" collapses and is removed. Enemies who touch it take a Strength 3 hit. Everyone on it drops, and is hurt as by a fall unless he passes an Initiative test for each full 2".',
  {
    says: '{who} brings the building down',
    prayer: true,
    aim: 'self',
    range: 4,
    whyNot: (casting) =>
      buildingsNear(casting).length > 0 ? undefined : 'no building is within 4"',
    worth: (casting) => collapsesOf(casting)[0]!.worth,
    cast(casting, ctx) {
      const { battle, caster } = casting;
      const { table, crushed, fallen } = pickCollapse(casting, ctx);
      battle.table = table;
      battle.markers = battle.markers.map((marker) =>
        marker.at.z > 0 ? { ...marker, at: surfaceBelow(table, marker.at) } : marker,
      );
      ctx.note({ rule: earthshudder, who: caster });
      for (const who of fallen)
        if (who.place === 'table' && !isFloored(table, who)) tumble(casting, ctx, who);
      for (const enemy of crushed) smite(ctx, earthshudder, casting, enemy, { strength: 3 });
    },
  },
);

const tumbling = definePart(earthshudder, 'test', '{who} drops {inches}", testing Initiative');
const landing = definePart(earthshudder, 'landing', '{who} comes down unhurt');
