import {
  askForMarker,
  bearerOf,
  canCarry,
  defineMarker,
  definePart,
  defineSpecialRule,
  drop,
  hasEffect,
  isEngaged,
  isSteady,
  markersOf,
  onTable,
  pickUp,
  removeEffect,
  removeMarker,
  spaceOf,
  touchesMarker,
  whereIs,
  type Battle,
  type Feat,
  type MarkerKind,
  type Referee,
  type Space,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import {
  baseAt,
  distance,
  gapBetween,
  Line,
  wallOn,
  type Base,
  type Marker,
} from '../../kit/table.ts';
import {
  bar,
  chanceOfAtLeast,
  chanceToHit,
  COVER,
  HEAVY,
  loose,
  missileWeaponsOf,
  plainAttack,
  rollToHit,
  shooting,
  shotAt,
  traced,
  sightBetween,
  standInFor,
  takeHits,
  toWound,
  whyNot,
  whyNotFire,
  type Shot,
  torch,
} from '../../kit/warriors.ts';
import { collapse, rockfallAt, spotUnderRoof } from './cave-ins.ts';
import { KEG } from './looks.ts';
import { canLightKegs } from './tools.ts';

const TOUGHNESS = 4;
const BLAST = { strength: 6, least: 3, most: 9 };

export const keg: MarkerKind = defineMarker({
  id: 'HORROR-8.keg',
  name: 'Powder keg',
  explanation:
    'One warrior carries it at half speed, and two at full speed. A torch, a fire arrow or a gun can set it off.',
  look: KEG,
  radius: 0.35,
  ...HEAVY,
});

export const powder: SpecialRule = defineSpecialRule({
  id: 'HORROR-8',
  name: 'Powder kegs',
  explanation:
    'A keg that is wounded (Toughness 4) by a torch, fire arrow or gun explodes on 4+, or at once on a critical hit. Everyone within D6+3" takes a Strength 6 hit, and on 4+ the roof comes down.',
  ruling:
    'Rock blocks the blast, and a blast can set off other kegs. A keg on the ground may be aimed at past closer enemies, or lit with a torch in place of shooting, whenever an enemy is near enough to be caught.',
  due: [
    {
      phase: 'Shooting',
      text: 'Kegs may be lit or shot.',
      when: (battle: Battle) => markersOf(battle, keg).length > 0,
    },
  ],
  says: 'Sparks reach the powder',
  outcomes: { passed: 'it explodes', failed: 'it fizzles' },
  feats(stage, who, battle, space) {
    if (stage === 'charges') return [];
    const kegs = markersOf(battle, keg);
    if (kegs.length === 0 || !canCarry(who) || isEngaged(battle, who)) return [];
    const lying = kegs.filter(({ bearer }) => !bearer);
    if (stage === 'shooting')
      return whyNot(battle, who, 'shoot')
        ? []
        : lying.flatMap((each) => waysToLight(battle, who, each));
    return stage === 'moves' ? waysToCarry(battle, who, lying, space) : [];
  },
  reports(who, battle) {
    const kegs = kegsInTheMine(battle);
    const flames = [
      ...(who.equipment.includes(torch.id) ? [{ item: torch, strength: who.profile.S }] : []),
      ...missileWeaponsOf(who)
        .filter((item) => canLightKegs(who, item))
        .map((item) => ({ item, strength: item.missile.strength ?? who.profile.S })),
    ];
    return (kegs.length > 0 && isSteady(who) ? flames : []).map(({ item, strength }) => ({
      id: `light-${item.id}`,
      label: 'Hits a keg',
      hint: `with his ${item.name.toLowerCase()}`,
      perform: (ctx) =>
        kindle(battle, ctx, askForMarker(battle, ctx, WHICH_KEG, kegs), strength, who),
    }));
  },
  attacking({ kind, victim, hitModifiers }, shooter, battle) {
    if (kind === 'shot' && !hitModifiers.includes(COVER) && kegBetween(battle, shooter, victim))
      hitModifiers.push(COVER);
  },
  fired({ shooter, target, weapon, attack }, victim, { nearMisses }, battle, ctx) {
    const cover =
      !victim &&
      nearMisses > 0 &&
      canLightKegs(shooter, weapon) &&
      kegBetween(battle, shooter, target);
    if (cover) kindle(battle, ctx, cover, attack.strength, shooter);
  },
});

const breaching = definePart(powder, 'wound', 'Strength {strength} against a keg', {
  passed: 'it splits',
  failed: 'it holds',
});
const blasting = definePart(
  powder,
  'blast',
  'The keg explodes[[, and the blast reaches {total}"]]',
);
const caught = definePart(powder, 'caught', 'The blast catches {who}');
const roof = definePart(powder, 'roof', 'The roof trembles', {
  passed: 'it gives way',
  failed: 'it holds',
});

const WHICH_KEG = { rule: powder, prompt: 'Which keg?' };

function kegsInTheMine(battle: Battle): Marker[] {
  return markersOf(battle, keg).filter((each) => bearerOf(battle, each)?.place !== 'escaped');
}

function baseOf(battle: Battle, marker: Marker): Base {
  return baseAt(whereIs(battle, marker), marker.radius);
}

function isInBlast(battle: Battle, from: Base, other: Base, inches: number): boolean {
  const air = { table: battle.table, radius: 0, height: 1, bases: [], clears: 0 };
  return gapBetween(from, other) <= inches && !wallOn(air, new Line(from, other), 0);
}

/** A keg that the target is crouching behind. */
function kegBetween(battle: Battle, shooter: Warrior, target: Warrior): Marker | undefined {
  return markersOf(battle, keg).find(({ at, radius, bearer }) => {
    const apart = distance(at, target);
    return (
      !bearer &&
      apart > target.radius &&
      apart < 2 &&
      new Line(shooter, target).inDisc(at.x, at.y, radius + 0.2)
    );
  });
}

function waysToCarry(battle: Battle, who: Warrior, lying: readonly Marker[], space: Space): Feat[] {
  if (hasEffect(who, keg)) {
    return [
      {
        id: 'set-down',
        rule: keg,
        label: 'Set the keg down',
        worth: 0,
        perform: (ctx) => drop(battle, ctx, who, keg),
      },
    ];
  }
  const near = lying.filter((each) => space.allows(() => touchesMarker(who, each)));
  if (!near[0]) return [];
  return [
    {
      id: 'lift',
      rule: keg,
      label: 'Pick up the keg',
      at: near[0].at,
      worth: 0,
      perform: (ctx) => pickUp(battle, ctx, who, askForMarker(battle, ctx, WHICH_KEG, near)),
    },
  ];
}

function waysToLight(battle: Battle, who: Warrior, marker: Marker): Feat[] {
  const weapons = missileWeaponsOf(who).filter(
    (weapon) => canLightKegs(who, weapon) && !whyNotFire(battle, who, weapon),
  );
  const hasTorch = touchesMarker(who, marker) && who.equipment.includes(torch.id);
  if (!hasTorch && weapons.length === 0) return [];
  const target = standInFor(marker, TOUGHNESS, who);
  const sight = sightBetween(battle, who, target);
  if (!hasTorch && !sight.seen) return [];
  const base = baseOf(battle, marker);
  const atRisk = onTable(battle).filter((other) => isInBlast(battle, base, other, BLAST.most));
  if (atRisk.every(({ side }) => side === who.side)) return [];
  const toll = atRisk.reduce(
    (sum, other) =>
      sum +
      chanceOfAtLeast(Math.ceil(gapBetween(base, other)) - BLAST.least) *
        (other.side === who.side ? -1.5 : 1),
    0,
  );
  const feat = (id: string, label: string, chance: number, perform: Feat['perform']): Feat => ({
    id: `${id}-${marker.id}`,
    rule: powder,
    label,
    at: marker.at,
    worth: (toll * chance) / 4,
    perform,
  });
  const feats: Feat[] = [];
  if (hasTorch) {
    feats.push(
      feat('torch', 'Put the torch to the keg', 1, (ctx) => {
        bar(who, 'lit a keg', 'shoot', 'cast');
        kindle(battle, ctx, marker, who.profile.S, who);
      }),
    );
  }
  for (const weapon of weapons) {
    const shot = shotAt(battle, who, target, weapon, false, sight);
    const chance = chanceToHit(shot.attack);
    if (!shot.sight.seen || !shot.inRange || chance === 0) continue;
    const label = `Shoot the keg: ${weapon.name.toLowerCase()}, ${Math.round(100 * chance)}% to hit`;
    feats.push(feat(weapon.id, label, chance, (ctx) => shootKeg(battle, ctx, shot, marker)));
  }
  return feats;
}

function shootKeg(battle: Battle, ctx: Referee, shot: Shot, marker: Marker): void {
  const { attack } = traced(battle, ctx.dice, shot);
  loose(battle, ctx, shot);
  if (rollToHit(ctx.dice, attack, 1, shooting).successes > 0)
    kindle(battle, ctx, marker, shot.attack.strength, shot.shooter);
}

/** A hit on a keg by something that can light it. */
function kindle(
  battle: Battle,
  ctx: Referee,
  marker: Marker,
  strength: number,
  who: Warrior,
  byBlast = false,
): void {
  const needed = toWound(strength, TOUGHNESS);
  if (needed === undefined) return;
  const { successes, sixes } = ctx.dice.pool(1, needed, {
    rule: breaching,
    who,
    ruled: byBlast,
    facts: { strength },
  });
  const isCritical = !byBlast && sixes > 0 && needed < 6;
  if (isCritical || (successes > 0 && ctx.dice.atLeast(4, { rule: powder, who })))
    explode(battle, ctx, marker, who);
}

function explode(battle: Battle, ctx: Referee, marker: Marker, by: Warrior): void {
  const base = baseOf(battle, marker);
  const bearer = bearerOf(battle, marker);
  removeMarker(battle, marker);
  if (bearer) removeEffect(battle, bearer, keg);
  const modifiers = [{ name: 'powder', value: BLAST.least }];
  const inches = ctx.dice.total(1, {
    rule: blasting,
    modifiers,
    facts: { at: whereIs(battle, marker) },
  });
  const reach = `within ${inches}" of the keg, with no rock between?`;
  const victims = spaceOf(ctx).which(
    { rule: powder, prompt: `Who is ${reach}` },
    onTable(battle),
    (other) => isInBlast(battle, base, other, inches),
  );
  const kegs = spaceOf(ctx).which(
    { rule: powder, prompt: `Which other kegs are ${reach}` },
    kegsInTheMine(battle),
    (other) => isInBlast(battle, base, baseOf(battle, other), inches),
  );
  for (const who of victims) {
    ctx.note({ rule: caught, who });
    takeHits(battle, ctx, plainAttack('hazard', keg, by, who, BLAST.strength), 1);
  }
  for (const { id } of kegs) {
    const other = battle.markers.find((each) => each.id === id);
    if (other) kindle(battle, ctx, other, BLAST.strength, by, true);
  }
  if (!ctx.dice.atLeast(4, { rule: roof })) return;
  collapse(battle, ctx, rockfallAt(battle, spotUnderRoof(battle, ctx, 'the keg', base)));
}
