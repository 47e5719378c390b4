import { setCounter, type Warrior } from '../../battle/battle.ts';
import { allAlone } from '../../battle/breaking.ts';
import { rollToCast, whyNotCast } from '../../battle/magic.ts';
import { fear } from '../../battle/psychology.ts';
import { routing } from '../../battle/rout.ts';
import { has } from '../../battle/special.ts';
import { defineSpell, type Spell } from '../../battle/spell.ts';
import { enemiesOf } from '../../battle/warriors.ts';
import { replaceSave, weaponOf } from '../attacks.ts';
import { spell } from '../define.ts';
import { isUnholy } from '../weapons.ts';
import { healing } from './healing.ts';
import { defineLore } from './lore.ts';
import { inCastersTurn, onEnemiesWithin } from './patterns.ts';
import { endSpell, onSelf, smite, worthInAFight, worthOfHits } from './workings.ts';

const wielding = onSelf(() => hammerOfSigmar, worthInAFight);

/** The counter that holds the turn in which he failed to keep it up. */
const LAPSED = 'hammer-of-sigmar/lapsed';

const hammerOfSigmar: Spell = defineSpell({
  id: 'hammer-of-sigmar',
  name: 'Hammer of Sigmar',
  explanation:
    'His blows have +2 Strength and cause two wounds each. In each of his shooting phases he rolls again to keep it.',
  ruling:
    'As the game’s designer says, that roll leaves him free to try another prayer, but not this one again. It ends if he cannot pray. A pistol fired in combat gains nothing.',
  says: '{who} prays to keep the Hammer of Sigmar',
  outcomes: { passed: 'it shines on', failed: 'it fades' },
  prayer: true,
  difficulty: 7,
  ...wielding,
  whyNot: (casting) =>
    casting.caster.counters[LAPSED] === casting.battle.turn
      ? 'it has just failed him'
      : wielding.whyNot?.(casting),
  shootingStarts(priest, battle, ctx) {
    if (priest.side !== battle.side) return;
    const prays = !whyNotCast(battle, priest, hammerOfSigmar);
    if (prays && rollToCast(ctx, priest, hammerOfSigmar, hammerOfSigmar)) return;
    setCounter(priest, LAPSED, battle.turn);
    endSpell(battle, ctx, hammerOfSigmar, priest);
  },
  attacking(attack) {
    if (attack.kind !== 'blow' || weaponOf(attack).melee?.ownStrength) return;
    attack.strength += 2;
    attack.woundsEach = 2;
  },
});

const heartsOfSteel: Spell = defineSpell({
  id: 'hearts-of-steel',
  name: 'Hearts of Steel',
  explanation:
    'Friends within 8" take no Fear or All Alone tests, and Rout tests are at +1, until he is floored.',
  prayer: true,
  difficulty: 8,
  ...onSelf(
    () => heartsOfSteel,
    () => 0.5,
  ),
  aura: 8,
  spares: (test) => test === fear || test === allAlone,
  modifies: (test) => Number(test === routing),
  befalls({ kind }, priest, battle, ctx) {
    if (kind === 'downed') endSpell(battle, ctx, heartsOfSteel, priest);
  },
});

function heatFor(enemy: Warrior): number {
  return isUnholy(enemy) ? 5 : 3;
}

const soulfire: Spell = spell(
  'soulfire',
  'Soulfire',
  9,
  'Every enemy within 4" takes a Strength 3 hit, or Strength 5 if Undead or Possessed, with no armour save.',
  {
    prayer: true,
    fiery: true,
    ...onEnemiesWithin(
      4,
      () => true,
      (enemy, casting) => worthOfHits(casting, enemy, heatFor(enemy)),
      (enemy, casting, ctx) =>
        smite(ctx, soulfire, casting, enemy, { strength: heatFor(enemy), ignoresArmour: true }),
    ),
  },
);

const shieldOfFaith: Spell = defineSpell({
  id: 'shield-of-faith',
  name: 'Shield of Faith',
  explanation: 'He is immune to spells. In each of his recovery phases it ends on a 1 or 2.',
  says: 'The faith of {who} is tried',
  outcomes: { passed: 'it holds', failed: 'it wavers', resists: 'the spell breaks on it' },
  prayer: true,
  difficulty: 6,
  ...onSelf(
    () => shieldOfFaith,
    ({ battle, caster }) =>
      enemiesOf(battle, caster).some((enemy) => has(enemy, 'wizard')) ? 0.2 : 0,
  ),
  avoids(threat, who, ctx) {
    if (threat.kind !== 'spell' || threat.spell.prayer) return false;
    ctx.note({ rule: shieldOfFaith, who, outcome: 'resists' });
    return true;
  },
  recoveryStarts(who, battle, ctx) {
    if (who.side !== battle.side || ctx.dice.atLeast(3, { rule: shieldOfFaith, who })) return;
    endSpell(battle, ctx, shieldOfFaith, who);
  },
});

const healingHand: Spell = spell(
  'healing-hand',
  'Healing Hand',
  5,
  'He or one model within 2" regains all his Wounds. Stunned and knocked down friends within 2" stand and act normally.',
  { prayer: true, ...healing(() => healingHand, 2) },
);

const armourOfRighteousness: Spell = defineSpell({
  id: 'armour-of-righteousness',
  name: 'Armour of Righteousness',
  explanation:
    'Until his next shooting phase he has a 2+ save in place of his own, and causes fear.',
  prayer: true,
  difficulty: 9,
  traits: ['causesFear'],
  ...onSelf(() => armourOfRighteousness, worthInAFight),
  shootingStarts: inCastersTurn(() => armourOfRighteousness),
  defending: (attack) => replaceSave(attack, 2),
});

export const prayersOfSigmar = defineLore('prayers-of-sigmar', 'Prayers of Sigmar', [
  hammerOfSigmar,
  heartsOfSteel,
  soulfire,
  shieldOfFaith,
  healingHand,
  armourOfRighteousness,
]);
