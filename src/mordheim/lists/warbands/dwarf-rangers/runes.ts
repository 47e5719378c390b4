import { choose } from '../../../../engine/context.ts';
import type { DiceTable } from '../../../../engine/dice.ts';
import { remembering } from '../../../../engine/memory.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { itemOf, type Item, type Weapon } from '../../../battle/equipment.ts';
import { neededToCast } from '../../../battle/magic.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { defineSpell, spellOf, type Spell } from '../../../battle/spell.ts';
import { changeHit } from '../../attacks.ts';
import { comradesOf, loseItem } from '../../belongings.ts';
import { special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import { isTreated, onOneWeapon, treat } from '../../one-weapon.ts';
import { defineLore } from '../../spells/lore.ts';
import { outsideBattle } from '../../spells/patterns.ts';
import { changeSave } from '../../weapons.ts';

interface Rune extends Spell {
  /** What it goes on. Without this it goes on a belt or the like, which no roster lists. */
  readonly suits?: (item: Item) => boolean;
}

function rune(
  id: string,
  name: string,
  difficulty: number,
  explanation: string,
  more: Partial<Rune>,
): Rune {
  // Like a prayer, it makes no wizard of him.
  const about = { id, name, difficulty, explanation, prayer: true };
  return defineSpell({ ...about, ...outsideBattle('it is inscribed before the battle'), ...more });
}

function isArm({ melee, missile }: Item): boolean {
  return (melee ?? missile) !== undefined;
}

const stone = rune('rune-of-stone', 'Rune of Stone', 8, 'On armour or a shield: +1 to his save.', {
  suits: ({ armour, defending }) => armour === true && defending !== undefined,
  defending: (attack) => changeSave(attack, 'Rune of Stone', 1),
});

const sharpness: Rune = rune(
  'rune-of-sharpness',
  'Rune of Sharpness',
  6,
  'On a weapon: a further -1 to its victim’s save.',
  {
    suits: isArm,
    ...onOneWeapon(
      () => sharpness,
      isArm,
      (attack) => changeSave(attack, 'Rune of Sharpness', -1),
    ),
  },
);

/** Like attacks are told by being of one weapon, so each is made once. */
const quickened = remembering((weapon: Weapon) => {
  const made: Weapon[] = [];
  return (by: number): Weapon => {
    const initiative = (weapon.melee.initiative ?? 0) + by;
    return (made[by] ??= { ...weapon, melee: { ...weapon.melee, initiative } });
  };
});

const speed: Rune = rune(
  'rune-of-speed',
  'Rune of Speed',
  7,
  'On a close combat weapon: he strikes with it at double his Initiative.',
  {
    suits: ({ melee }) => melee !== undefined,
    swings(swings, who) {
      const main = swings[0]?.weapon.id;
      for (const [i, swing] of swings.entries()) {
        const { weapon, offHand } = swing;
        if (isTreated(who, speed, weapon.id) && !(offHand && weapon.id === main))
          swings[i] = { ...swing, weapon: quickened(weapon)(who.profile.I) };
      }
    },
  },
);

const warding: Rune = rune(
  'rune-of-warding',
  'Rune of Warding',
  8,
  'On a belt: on 4+ a spell does not affect him.',
  {
    says: 'The Rune of Warding on {who} flares',
    outcomes: { passed: 'the spell is turned aside', failed: 'it is not enough' },
    avoids: (threat, who, { dice }) =>
      threat.kind === 'spell' && !threat.spell.prayer && dice.atLeast(4, { rule: warding, who }),
  },
);

const accuracy: Rune = rune('rune-of-accuracy', 'Rune of Accuracy', 9, 'On a weapon: +1 to hit.', {
  suits: isArm,
  ...onOneWeapon(
    () => accuracy,
    isArm,
    (attack) => changeHit(attack, 'Rune of Accuracy', 1),
  ),
});

const striding = rune('rune-of-striding', 'Rune of Striding', 8, 'On his boots: +1 Movement.', {
  profile: (profile) => adjusted(profile, { M: 1 }),
});

export const minorRunes = defineLore('minor-runes', 'Minor Runes', [
  stone,
  sharpness,
  speed,
  warding,
  accuracy,
  striding,
]);

function itemsFor({ suits }: Rune, { equipment }: Warrior): Item[] {
  const items = [...new Set(equipment)].filter((id) => ITEMS[id]?.category !== 'artefact');
  return suits ? items.map(itemOf).filter(suits) : [];
}

/** False if he will try no more. */
function inscribe(battle: Battle, ctx: Referee, smith: Warrior): boolean {
  const asking = (prompt: string) => ({ side: smith.side, rule: inscribing, prompt });
  const bearersOf = (each: Rune): Warrior[] =>
    comradesOf(battle, smith).filter(
      (dwarf) => !hasEffect(dwarf, each) && (!each.suits || itemsFor(each, dwarf).length > 0),
    );
  const known = smith.spells
    .map((id): Rune => spellOf(id))
    .filter((each) => minorRunes.spells.includes(each) && bearersOf(each).length > 0)
    .map((each) => ({ id: each.id, label: each.name, worth: 1 / each.difficulty, each }));
  const { each: chosen } = choose(ctx, asking(`Which rune does ${smith.card.name} inscribe?`), [
    ...known,
    { id: 'none', label: 'None', worth: 0, each: undefined },
  ]);
  if (!chosen) return false;
  const { whom } = choose(
    ctx,
    asking(`Who is to bear the ${chosen.name}?`),
    bearersOf(chosen).map((whom) => {
      const { WS, A } = whom.profile;
      return { id: whom.id, label: whom.card.name, worth: WS + A, whom };
    }),
  );
  const items = itemsFor(chosen, whom).map((item, i) => ({
    id: item.id,
    label: item.name,
    worth: -i,
    item,
  }));
  const item = chosen.suits && choose(ctx, asking('What does it go on?'), items).item;
  const results: DiceTable<'ruined' | 'fails' | 'holds'> = [
    [2, 'ruined'],
    [Math.max(2, neededToCast(chosen, smith) - 1), 'fails'],
    [12, 'holds'],
  ];
  const about = { rule: inscribing, who: smith, whom, facts: { spell: chosen.id } };
  const result = ctx.dice.table(results, about, 2);
  if (result === 'ruined' && item) loseItem(battle, whom, item);
  if (result !== 'holds') return true;
  if (item) treat(whom, chosen, item.id);
  addEffect(battle, whom, chosen);
  return true;
}

export const inscribing: SpecialRule = special(
  'inscribe-runes',
  'Inscribe runes',
  'Before each battle he may put a rune that he knows on something that a comrade carries. If 2D6 reaches its Difficulty it holds for that battle. A 2 destroys the item.',
  {
    ruling:
      'Nobody bears the same rune twice, and none goes on an artefact. A ruined item is replaced only after the battle; a belt or boots cost nothing.',
    says: '{who} inscribes the {spell} for {whom}',
    outcomes: { ruined: 'it is ruined', fails: 'it does not take', holds: 'it holds' },
    beforeSetUp(smith, battle, ctx) {
      const comrades = comradesOf(battle, smith);
      if (comrades.length === 0 || !inscribe(battle, ctx, smith)) return;
      if (comrades.some((dwarf) => has(dwarf, 'runes:helper'))) inscribe(battle, ctx, smith);
    },
  },
);

export const extraHands = special(
  'extra-set-of-hands',
  'Extra set of hands',
  'With him in the battle, the Runesmith inscribes two items.',
  { traits: ['runes:helper'] },
);
