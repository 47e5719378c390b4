import { sum } from '../../../../engine/collections.ts';
import { definePart } from '../../../../engine/rule.ts';
import { surfaceBelow } from '../../../../table/footing.ts';
import { between, distance, type Spot } from '../../../../table/geometry.ts';
import { roomNear } from '../../../../table/spots.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { hasEffect } from '../../../battle/effects.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { rollToCast } from '../../../battle/magic.ts';
import { spaceOf } from '../../../battle/space.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import { transport } from '../../../battle/travel.ts';
import {
  clearOfEnemies,
  friendsOf,
  isEngaged,
  isStanding,
  moverOf,
  nearest,
  onTable,
  opponentsAt,
} from '../../../battle/warriors.ts';
import { sourceOf } from '../../belongings.ts';
import { blowsOf, spell } from '../../define.ts';
import { burning, kindle, KINDLED } from '../../items/fire.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, inCastersTurn, outsideBattle } from '../../spells/patterns.ts';
import {
  around,
  endSpell,
  onSelf,
  smite,
  whyNotEnemy,
  whyNotLand,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { changeSave } from '../../weapons.ts';

const WIND = 12;

const ridingTheWind: Spell = spell(
  'riding-the-wind',
  'Riding the Wind',
  6,
  'Instead of moving, he is carried up to 12 + D6" over anything, though not into combat. He may still shoot.',
  {
    ruling:
      'It is cast in the shooting phase of a turn in which he has not moved. He names a spot within 18", and comes down short of it if the roll is too low.',
    says: '{who} rides the wind, {inches}"',
    aim: 'spot',
    range: WIND + 6,
    whyNot({ battle, caster, at }) {
      if (caster.turn.moved) return 'he has moved this turn';
      if (isEngaged(battle, caster) || opponentsAt(battle, caster, at).length > 0)
        return 'it neither starts nor ends in combat';
      return whyNotLand(battle, caster, at);
    },
    // It is for getting back to his friends.
    worth({ battle, caster, at }) {
      const friend = nearest(caster, friendsOf(battle, caster));
      return friend ? 0.02 * (distance(caster, friend) - distance(at, friend) - 8) : 0;
    },
    cast({ battle, caster: who, at }, ctx) {
      const inches = distance(who, at);
      const blown = inches > WIND ? WIND + ctx.dice.total(1, { rule: gusting, who }) : WIND;
      const short = (): Spot =>
        roomNear(
          moverOf(battle, who),
          surfaceBelow(battle.table, between(who, at, blown / inches)),
          clearOfEnemies(battle, who),
        );
      if (!transport(battle, ctx, who, blown >= inches ? at : short(), ridingTheWind)) return;
      who.turn.moved = true;
      if (!who.turn.shotWith && who.turn.barred.shoot === 'tried a spell this turn')
        who.turn.barred = { ...who.turn.barred, shoot: null };
    },
  },
);

const gusting = definePart(ridingTheWind, 'gust', '{who} rolls for the inches beyond 12');

const skinOfStone: Spell = spell(
  'skin-of-stone',
  'Skin of Stone',
  7,
  'He or a friend within 6" has +2 to his save and -1 Initiative. In each of his recovery phases it ends, unless they are within 6" and he rolls its Difficulty again. It is on one warrior at a time.',
  {
    says: '{who} tries to keep up the Skin of Stone',
    outcomes: { passed: 'it holds', failed: 'it crumbles' },
    aim: 'model',
    range: 6,
    whyNot: ({ caster, target }) =>
      target.side !== caster.side
        ? 'it is for a friend'
        : hasEffect(target, skinOfStone)
          ? 'it is already in force'
          : undefined,
    worth: (casting) => worthInAFight({ ...casting, caster: casting.target }) / 2,
    cast(casting, ctx) {
      const { battle, caster } = casting;
      for (const other of onTable(battle))
        if (sourceOf(battle, other, skinOfStone) === caster)
          endSpell(battle, ctx, skinOfStone, other);
      enchant(ctx, skinOfStone, casting, casting.target);
    },
    profile: (profile) => adjusted(profile, { I: -1 }),
    defending: (attack) => changeSave(attack, 'skin of stone', 2),
    recoveryStarts(who, battle, ctx) {
      const caster = sourceOf(battle, who, skinOfStone);
      if (caster?.side !== battle.side) return;
      const isNear = caster === who || spaceOf(ctx).isWithin(6, caster, who);
      if (!isNear || !isStanding(caster) || !rollToCast(ctx, caster, skinOfStone, skinOfStone))
        endSpell(battle, ctx, skinOfStone, who);
    },
  },
);

const burningHand: Spell = spell(
  'burning-hand',
  'Burning Hand',
  8,
  'In this round of combat he makes just one attack, at Strength 5, which causes two wounds and sets its victim on fire on 4+.',
  {
    ruling: 'It is cast in the shooting phase before that round.',
    says: 'The hand of {who} scorches {whom}',
    outcomes: KINDLED,
    needs: [burning],
    ...onSelf(
      () => burningHand,
      ({ battle, caster }) => (isEngaged(battle, caster) ? 0.5 : 0),
    ),
    swings: (swings) => swings.splice(0, Infinity, { weapon: HAND }),
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind === 'wounds' &&
        happening.attack.source === HAND &&
        happening.hits.successes > 0
      )
        kindle(battle, ctx, burningHand, 4, who, happening.attack.victim);
    },
    turnEnds: (who, battle, ctx) => endSpell(battle, ctx, burningHand, who),
  },
);

const HAND = blowsOf(burningHand, {
  ownStrength: true,
  adjust: (attack) =>
    Object.assign(attack, { strength: 5, woundsEach: 2, alight: true, magical: true }),
});

function bogged({ battle, target }: Casting): Warrior[] {
  return [target, ...around(battle, target, 3)];
}

const quicksand: Spell = spell(
  'quicksand',
  'Quicksand',
  6,
  'A warrior within 6", and everyone within 3" of him, tests Strength. Those who fail can neither move nor attack until the caster’s next recovery phase.',
  {
    ruling: 'Those who pass may attack, and those who come later are not caught.',
    says: '{who} tests Strength against the quicksand',
    aim: 'model',
    range: 6,
    catches: bogged,
    worth: (casting) =>
      sum(bogged(casting), ({ side }) => (side === casting.caster.side ? -0.3 : 0.25)),
    cast(casting, ctx) {
      for (const who of bogged(casting))
        if (!passesTest(ctx, who, { rule: quicksand, on: 'S' }))
          enchant(ctx, quicksand, casting, who);
    },
    forbids: (action) =>
      action === 'move' || action === 'attack' ? 'caught in quicksand' : undefined,
    recoveryStarts: inCastersTurn(() => quicksand),
  },
);

const stormOfMagic: Spell = spell(
  'storm-of-magic',
  'Storm of Magic',
  9,
  'An enemy within 12" takes a Strength 5 hit.',
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: (casting) => worthOfHits(casting, casting.target, 5),
    cast: (casting, ctx) => smite(ctx, stormOfMagic, casting, casting.target, { strength: 5 }),
  },
);

const blessingOfTheElements: Spell = spell(
  'blessing-of-the-elements',
  'Blessing of the Elements',
  6,
  'After a battle in which he was not put out of action, one die may be re-rolled or moved by 1.',
  {
    ruling: 'That is an exploration die. He says which he will do before they are rolled.',
    ...outsideBattle('it is cast after the battle'),
    says: '{who} calls on the elements',
    between: {
      deed(time) {
        const { id, difficulty } = blessingOfTheElements;
        if (time.battle?.isOutOfAction !== false) return;
        if (
          !time.dice.atLeast(
            difficulty - (time.member.easier?.[id] ?? 0),
            time.about(blessingOfTheElements),
            2,
          )
        )
          return;
        const knacks = [
          { id: 'nudge', label: 'Move a die by 1', worth: 1 },
          { id: 'reroll', label: 'Re-roll a die', worth: 0 },
        ] as const;
        time.guide(
          time.choose(blessingOfTheElements, 'How do the elements help the search?', knacks).id,
        );
      },
    },
  },
);

export const elementalMagic = defineLore('elemental-magic', 'Elemental Magic', [
  ridingTheWind,
  skinOfStone,
  burningHand,
  quicksand,
  stormOfMagic,
  blessingOfTheElements,
]);
