import { sum } from '../../../../engine/collections.ts';
import { TOUCHING } from '../../../../table/contact.ts';
import { direction, distance, offset } from '../../../../table/geometry.ts';
import { Line } from '../../../../table/line.ts';
import { chanceOfCharacteristicTest } from '../../../../warhammer/tests.ts';
import { plainAttack } from '../../../battle/attack.ts';
import { setCounter, type Warrior } from '../../../battle/battle.ts';
import { breakFromCombat } from '../../../battle/breaking.ts';
import { takeHits } from '../../../battle/harm.ts';
import { chanceOfLeadership, passesLeadership, passesTest } from '../../../battle/leadership.ts';
import { has } from '../../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { isEngaged, isStanding, isSteady, onTable, opponentsOf } from '../../../battle/warriors.ts';
import { addWard } from '../../attacks.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { d3Hits, enchant, flying, inCastersTurn, onEnemiesWithin } from '../../spells/patterns.ts';
import { around, smite, whyNotEnemy, whyNotLand, worthOfHits } from '../../spells/workings.ts';

/** Everyone on a line of this length, from the caster through the target. */
function along({ battle, caster, target }: Casting, inches: number): Warrior[] {
  const length = caster.radius + inches;
  const line = new Line(caster, offset(caster, direction(caster, target), length));
  const slope = (target.z - caster.z) / Math.max(1, distance(caster, target));
  return onTable(battle).filter((other) => {
    const span = other === caster ? undefined : line.inDisc(other.x, other.y, other.radius);
    const z = caster.z + slope * distance(caster, other);
    return other === target || (span !== undefined && Math.abs(z - other.z) < other.stature);
  });
}

function inALine(
  range: number,
  chance: number,
): Pick<Spell, 'aim' | 'range' | 'whyNot' | 'catches' | 'worth' | 'ruling'> {
  return {
    ruling: 'The line is drawn through an enemy that he can see.',
    aim: 'model',
    range,
    whyNot: whyNotEnemy,
    catches: (casting) => along(casting, range),
    worth: (casting) =>
      chance * sum(along(casting, range), (each) => worthOfHits(casting, each, 4)),
  };
}

const spirit: Spell = spell(
  'spirit-of-hashut',
  'Spirit of Hashut',
  9,
  'Everyone on a line 18" long, friend or foe, takes a Strength 4 hit.',
  {
    ...inALine(18, 1),
    cast(casting, ctx) {
      for (const each of along(casting, spirit.range))
        smite(ctx, spirit, casting, each, { strength: 4 });
    },
  },
);

const bellow: Spell = spell(
  'bellow-of-doom',
  'Bellow of Doom',
  8,
  'Each enemy who touches him tests Leadership, or breaks from combat.',
  {
    ruling: 'Those who are immune to psychology never leave a fight.',
    parts: true,
    says: '{who} tests Leadership against the bellow',
    ...onEnemiesWithin(
      TOUCHING,
      (enemy) => isSteady(enemy) && !has(enemy, 'immuneToPsychology'),
      (enemy, { battle }) => 1 - chanceOfLeadership(battle, enemy, bellow),
      (enemy, { battle }, ctx) => {
        if (affects(bellow, enemy, ctx) && !passesLeadership(battle, ctx, enemy, bellow))
          breakFromCombat(battle, ctx, enemy, opponentsOf(battle, enemy).filter(isStanding));
      },
    ),
  },
);

const fumes: Spell = spell(
  'fumes-of-azgorh',
  'Fumes of Azgorh',
  7,
  'Everyone on a line 8" long, friend or foe, is hit on 4+, at Strength 4 with no armour save.',
  {
    says: 'The fumes roll over {who}',
    outcomes: { passed: 'and catch him', failed: 'and miss him' },
    ...inALine(8, 0.5),
    cast(casting, ctx) {
      for (const who of along(casting, fumes.range))
        if (ctx.dice.atLeast(4, { rule: fumes, who }))
          smite(ctx, fumes, casting, who, { strength: 4, ignoresArmour: true });
    },
  },
);

const hide: Spell = spell(
  'flickering-hide',
  'Flickering Hide',
  10,
  'Until the caster’s next shooting phase, he or another within 6" ignores each wound on 4+, and each blow that hits him costs its striker a Strength 3 hit.',
  {
    ruling: 'Those hits fall as the turn ends, if he is still on the table.',
    says: 'The hide of {who} flares',
    outcomes: { saved: 'unharmed', fails: 'not enough' },
    fiery: true,
    aim: 'model',
    range: 6,
    worth: ({ battle, caster, target }) =>
      target.side !== caster.side ? -1 : isEngaged(battle, target) ? 0.7 : 0.05,
    cast: (casting, ctx) => enchant(ctx, hide, casting, casting.target),
    shootingStarts: inCastersTurn(() => hide),
    defending: (attack) => addWard(attack, hide, 4),
    avoids(threat, who) {
      if (threat.kind !== 'hit' || threat.attack.kind !== 'blow') return false;
      const key = `${hide.id}.${threat.attack.attacker?.id}`;
      setCounter(who, key, (who.counters[key] ?? 0) + 1);
      return false;
    },
    turnEnds(who, battle, ctx) {
      for (const striker of onTable(battle)) {
        const key = `${hide.id}.${striker.id}`;
        const hits = who.counters[key];
        if (!hits) continue;
        setCounter(who, key, 0);
        takeHits(battle, ctx, plainAttack('spell', hide, who, striker, 3), hits);
      }
    },
  },
);

const lavaFlow: Spell = spell(
  'lava-flow',
  'Lava Flow',
  7,
  'The caster moves anywhere within 12" that is not above the ground. Contact counts as a charge.',
  {
    ...flying(() => lavaFlow, 12),
    says: '{who} flows {inches}"',
    whyNot: ({ battle, caster, at }) =>
      at.z > 0 ? 'he must come up at ground level' : whyNotLand(battle, caster, at),
  },
);

function shaken({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, earthquake.range);
}

const earthquake: Spell = spell(
  'hashut-earthquake',
  'Earthquake',
  9,
  'Everyone else within 3", friend or foe, tests Initiative or takes D3 Strength 4 hits.',
  {
    says: '{who} tests Initiative to keep his footing',
    aim: 'self',
    range: 3,
    catches: shaken,
    whyNot: (casting) => (shaken(casting).length === 0 ? 'nobody is within 3"' : undefined),
    worth: (casting) =>
      sum(
        shaken(casting),
        (who) => (1 - chanceOfCharacteristicTest(who.profile.I)) * worthOfHits(casting, who, 4, 2),
      ),
    cast(casting, ctx) {
      for (const who of shaken(casting))
        if (!passesTest(ctx, who, { rule: earthquake, on: 'I' }))
          smite(ctx, earthquake, casting, who, { strength: 4, hits: d3Hits(ctx) });
    },
  },
);

export const ritualsOfHashut = defineLore('rituals-of-hashut', 'Rituals of Hashut', [
  spirit,
  bellow,
  fumes,
  hide,
  lavaFlow,
  earthquake,
]);
