import { gapBetween } from '../../../../table/contact.ts';
import { routeToContact } from '../../../../table/route.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { strikeHome } from '../../../battle/charging.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { isHero } from '../../../battle/experience.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { rulesOf, type SpecialRule } from '../../../battle/special.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import {
  enemiesOf,
  isEngaged,
  isFreeToAct,
  moverOf,
  warriorsOf,
  within,
} from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { special, spell } from '../../define.ts';
import { offerMove, wayOf, waysOf } from '../../extra-move.ts';
import { healing } from '../../spells/healing.ts';
import { defineLore, type Lore } from '../../spells/lore.ts';
import { enchant, inCastersTurn, outsideBattle } from '../../spells/patterns.ts';
import { endSpell, onSelf, worthOfArriving } from '../../spells/workings.ts';
import { GRAIL } from '../bretonnians/blessing.ts';

const CHARM = 'lucky-charm';

const favoured: SpecialRule = special(
  'ladys-favours.favoured',
  'Favoured by the Lady',
  'The first hit on him is discarded on 4+. With a lucky charm he re-rolls that.',
  {
    badge: GRAIL,
    says: '{who} trusts to the Lady’s favour',
    outcomes: { passed: 'the hit is turned aside', failed: 'the hit stands' },
    avoids({ kind }, who, { dice }) {
      if (kind !== 'hit' || who.counters[favoured.id]) return false;
      setCounter(who, favoured.id, 1);
      const rerollFailures = rulesOf(who).all.find(({ id }) => id === CHARM);
      return dice.atLeast(4, { rule: favoured, who, rerollFailures });
    },
  },
);

const favours: Spell = spell(
  'ladys-favours',
  'Lady’s Favours',
  0,
  'With no roll, every Hero of the warband has a lucky charm for the battle. One who owns one re-rolls it.',
  {
    prayer: true,
    aka: ['Lady’s Favors'],
    ...outsideBattle('it is granted before the battle'),
    afterSetUp(damsel, battle) {
      removeEffect(battle, damsel, favours);
      for (const hero of comradesOf(battle, damsel).filter(isHero)) {
        // The favour rolls for his own charm too.
        setCounter(hero, CHARM, 1);
        addEffect(battle, hero, favoured);
      }
    },
  },
);

const SHELTERS = 6;

const sheltered: SpecialRule = special(
  'blessed-protection.sheltered',
  'Blessed Protection',
  'On 4+ a spell or a prayer does nothing to him.',
  {
    says: '{who} is sheltered from {spell}',
    outcomes: { passed: 'it passes him by', failed: 'it finds him' },
    avoids: (threat, who, { dice }) =>
      threat.kind === 'spell' &&
      !ladysPrayers.spells.includes(threat.spell) &&
      dice.atLeast(4, { rule: sheltered, who, facts: { spell: threat.spell.id } }),
  },
);

function shelter(battle: Battle, damsel: Warrior): void {
  for (const each of warriorsOf(battle, damsel.side)) {
    const isNear = each.card.rank !== 'hiredSword' && within(SHELTERS, damsel, each);
    if (isNear && hasEffect(damsel, protection)) addEffect(battle, each, sheltered, damsel);
    else removeEffect(battle, each, sheltered);
  }
}

const protecting = onSelf(
  () => protection,
  ({ battle, caster }) =>
    enemiesOf(battle, caster).some(({ spells }) => spells.length > 0) ? 0.3 : 0,
);

const protection: Spell = spell(
  'blessed-protection',
  'Blessed Protection',
  8,
  'She and the Bretonnians within 6" of her ignore a spell or a prayer on 4+. In each of her shooting phases it ends on a 1 or 2.',
  {
    prayer: true,
    ruling: 'It never turns aside the Lady’s own prayers.',
    says: '{who} keeps up the Blessed Protection',
    outcomes: { passed: 'it holds', failed: 'it fades' },
    ...protecting,
    cast(casting, ctx) {
      protecting.cast(casting, ctx);
      shelter(casting.battle, casting.caster);
    },
    shootingStarts(who, battle, ctx) {
      if (who.side === battle.side && !ctx.dice.atLeast(3, { rule: protection, who }))
        endSpell(battle, ctx, protection, who);
      shelter(battle, who);
    },
  },
);

function whyNotFriend({ caster, target }: Casting): string | undefined {
  return target.side === caster.side ? undefined : 'it is prayed for a friend';
}

const spurred = special('swiftstride.move', 'Swiftstride', 'He goes D6" towards an enemy.', {
  says: '{who} strides on[[, {inches}"]]',
});

function strideOn(battle: Battle, ctx: Referee, who: Warrior): void {
  const inches = ctx.dice.total(1, { rule: spurred, who });
  const charges = enemiesOf(battle, who)
    .filter((enemy) => !enemy.hidden && gapBetween(who, enemy) <= inches)
    .flatMap((enemy) => {
      const legs = routeToContact(moverOf(battle, who), who, enemy, { budget: inches });
      if (!legs?.length) return [];
      const worth = 1 + worthOfArriving(battle, who, legs.at(-1)!.to);
      return wayOf(enemy.id, `Charge ${enemy.card.name}`, legs, worth);
    });
  const nearer = waysOf(battle, who, inches, 0.01).filter(({ worth = 0 }) => worth > 0);
  if (offerMove(battle, ctx, who, spurred, [...charges, ...nearer]) && isEngaged(battle, who))
    strikeHome(battle, ctx, who);
}

const swiftstride: Spell = spell(
  'swiftstride',
  'Swiftstride',
  7,
  'A friend within 12" who has charged, or failed to, has +1 to hit this turn. If he is not in combat he may go D6" towards an enemy, and contact counts as a charge.',
  {
    prayer: true,
    aim: 'model',
    range: 12,
    whyNot(casting) {
      const { charged, barred } = casting.target.turn;
      const hasCharged = charged || barred.move === 'failed a charge';
      return whyNotFriend(casting) ?? (hasCharged ? undefined : 'he has not charged');
    },
    worth: () => 0.4,
    cast(casting, ctx) {
      enchant(ctx, swiftstride, casting, casting.target);
      if (isFreeToAct(casting.battle, casting.target))
        strideOn(casting.battle, ctx, casting.target);
    },
    attacking: (attack) => changeHit(attack, 'Swiftstride', 1),
    turnEnds: inCastersTurn(() => swiftstride),
  },
);

const scorn: Spell = spell(
  'ladys-scorn',
  'Lady’s Scorn',
  5,
  'For the rest of the battle, anyone who would shoot at her passes a Leadership test or does not shoot that turn.',
  {
    prayer: true,
    ruling: 'It is tested for shots that are aimed at her in the shooting phase.',
    says: '{who} must face the Lady’s scorn',
    ...onSelf(
      () => scorn,
      () => 0.2,
    ),
    avoids: (threat, whom, ctx) =>
      threat.kind === 'aim' &&
      !passesLeadership(threat.battle, ctx, threat.shot.shooter, scorn, whom),
  },
);

const elixir: Spell = spell(
  'ladys-elixir',
  'Elixir of Life',
  7,
  'She or one model within 4" regains all his Wounds. Stunned and knocked down friends within 4" stand and act normally.',
  { prayer: true, ...healing(() => elixir, 4) },
);

const vision: Spell = spell(
  'guiding-vision',
  'Guiding Vision',
  6,
  'Until her next shooting phase, a friend within 8" may re-roll one roll that he has failed.',
  {
    prayer: true,
    ruling: 'The prayer also moves that roll by 1, which is not played here.',
    aim: 'model',
    range: 8,
    whyNot: whyNotFriend,
    worth: ({ battle, target }) => (isEngaged(battle, target) ? 0.25 : 0.05),
    cast(casting, ctx) {
      setCounter(casting.target, vision.id, 0);
      enchant(ctx, vision, casting, casting.target);
    },
    once: true,
    atWill: true,
    rerolls: () => true,
    shootingStarts: inCastersTurn(() => vision),
  },
);

export const ladysPrayers: Lore = defineLore('ladys-prayers', 'Lady’s Prayers', [
  favours,
  protection,
  swiftstride,
  scorn,
  elixir,
  vision,
]);
