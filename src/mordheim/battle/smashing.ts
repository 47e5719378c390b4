import { defineRule } from '../../engine/rule.ts';
import { NOBODY, type Marker } from '../../table/scene.ts';
import { adjusted } from '../../warhammer/profile.ts';
import { copyOf, freshTurn, type Battle, type Referee, type Warrior } from './battle.ts';
import { blowOf } from './blows.ts';
import { sharedList } from './special.ts';
import { automaticHits, rollWounds } from './stages.ts';
import { swingsOf } from './swings.ts';
import { imaginedAt } from './warriors.ts';

const smashing = defineRule({
  id: 'smashing',
  name: 'Attacking a thing',
  explanation: 'A thing that has Toughness and Wounds is attacked in the combat phase.',
  ruling: 'Blows hit it automatically, and are never critical.',
  says: '{who} strikes at {the thing}',
});

const NO_RULES = sharedList([]);
const WAIST_HIGH = 0.8;

/** A marker dressed as a warrior, so that it can be aimed at and wounded. The log calls it by its rule's name. */
export function standInFor(
  { rule, at, radius }: Marker,
  toughness: number,
  attacker: Warrior,
): Warrior {
  const { profile } = attacker;
  return Object.assign(imaginedAt(attacker, at), {
    id: rule,
    side: NOBODY,
    radius,
    height: WAIST_HIGH,
    profile: adjusted(profile, { WS: -profile.WS, T: toughness - profile.T }),
    rules: NO_RULES,
    turn: freshTurn(),
  });
}

/** All of a warrior's attacks on a thing. Gives the wounds that get through. */
export function smash(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  marker: Marker,
  { toughness, save }: { toughness: number; save: number },
): number {
  const victim = standInFor(marker, toughness, who);
  // Pistols are kept for the living.
  const weapons = swingsOf(battle, Object.assign(copyOf(who), { locked: true }), []).map(
    ({ weapon }) => weapon,
  );
  who.turn.fought = true;
  ctx.note({ rule: smashing, who, ruled: true, facts: { thing: marker.name } });
  let wounds = 0;
  for (const weapon of new Set(weapons)) {
    const attack = blowOf(battle, who, victim, weapon, ctx.dice.isWitnessed);
    attack.armour = save;
    const hits = automaticHits(weapons.filter((other) => other === weapon).length);
    wounds += rollWounds(ctx.dice, attack, hits, false).ordinary;
  }
  return wounds;
}
