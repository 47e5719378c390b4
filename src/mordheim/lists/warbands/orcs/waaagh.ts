import { choose } from '../../../../engine/context.ts';
import { defineRule } from '../../../../engine/rule.ts';
import { centreOf, direction } from '../../../../table/geometry.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { stepApart } from '../../../battle/approach.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { takeHits } from '../../../battle/harm.ts';
import { has } from '../../../battle/special.ts';
import { affects, isCancelled, type Casting, type Spell } from '../../../battle/spell.ts';
import {
  canSee,
  enemiesOf,
  isEngaged,
  isSteady,
  nearest,
  opponentsOf,
  warriorsOf,
  within,
} from '../../../battle/warriors.ts';
import { sourceOf } from '../../belongings.ts';
import { hurtle } from '../../compulsions.ts';
import { blowsOf, spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { d3Hits, inCastersTurn } from '../../spells/patterns.ts';
import {
  endSpell,
  onSelf,
  smite,
  tell,
  whyNotClosest,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { CONCUSSION } from '../../weapons.ts';

function theBoyz({ battle, caster }: Casting): Warrior[] {
  return warriorsOf(battle, caster.side).filter((warrior) => has(warrior, 'greenskin'));
}

const ledzGo: Spell = spell(
  'ledz-go',
  'Led’z Go',
  9,
  'Until he is floored, Orcs and Goblins within 4" of him strike first, unless they have just stood up.',
  {
    ...onSelf(() => ledzGo, worthInAFight),
    cast(casting, ctx) {
      const { battle, caster } = casting;
      for (const warrior of new Set([caster, ...theBoyz(casting)]))
        addEffect(battle, warrior, ledzGo, caster);
      tell(ctx, ledzGo, caster, 'holds');
    },
    priority(priority, warrior, battle) {
      const shaman = sourceOf(battle, warrior, ledzGo);
      return priority !== 'opening' && shaman && within(4, warrior, shaman) ? 'first' : priority;
    },
    befalls({ kind }, warrior, battle, ctx) {
      if (kind !== 'downed' || sourceOf(battle, warrior, ledzGo) !== warrior) return;
      endSpell(battle, ctx, ledzGo, warrior);
      for (const other of battle.warriors)
        if (sourceOf(battle, other, ledzGo) === warrior) removeEffect(battle, other, ledzGo);
    },
  },
);

const shoved = defineRule({
  id: 'oi-gerroff.move',
  name: 'Shoved',
  explanation: 'A huge green hand pushes him in a straight line.',
  says: '{who} is shoved {inches}"',
});

const oiGerroff: Spell = spell(
  'oi-gerroff',
  'Oi! Gerroff!',
  7,
  'An enemy within 8", and not in combat, is pushed D6" directly away. If he hits a wall or a model, each model takes a Strength 3 hit.',
  {
    says: 'A green hand pushes {who}[[ up to {total}"]]',
    aim: 'model',
    range: 8,
    whyNot: (casting) =>
      whyNotEnemy(casting) ??
      (isEngaged(casting.battle, casting.target) ? 'he is in combat' : undefined),
    worth: ({ target }) => (target.z > 0 ? 0.7 : 0.2),
    cast({ battle, caster, target: who }, ctx) {
      if (!affects(oiGerroff, who, ctx)) return;
      const bump = hurtle(
        battle,
        ctx,
        who,
        direction(caster, who),
        ctx.dice.total(1, { rule: oiGerroff, who }),
        shoved,
      );
      if (!bump) return;
      for (const victim of bump === 'wall' ? [who] : [who, bump])
        takeHits(battle, ctx, plainAttack('hazard', oiGerroff, caster, victim, 3), 1);
    },
  },
);

const zzap: Spell = spell(
  'zzap',
  'Zzap!',
  9,
  'The closest enemy within 12" takes D3 Strength 4 hits, with no armour save.',
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotClosest,
    worth: (casting) => worthOfHits(casting, casting.target, 4, 2),
    cast: (casting, ctx) =>
      smite(ctx, zzap, casting, casting.target, {
        strength: 4,
        hits: d3Hits(ctx),
        ignoresArmour: true,
      }),
  },
);

const fooledYa: Spell = spell(
  'fooled-ya',
  'Fooled Ya!',
  6,
  'He cannot be charged in the enemy’s next turn. If he is in combat he may slip 4" away at once.',
  {
    says: '{who} slips {inches}" away',
    parts: true,
    ...onSelf(
      () => fooledYa,
      (casting) => worthInAFight(casting) / 2 - 0.1,
    ),
    turnStarts: inCastersTurn(() => fooledYa),
    wardsOff: () => 'lost in a green mist',
    cast({ battle, caster: who }, ctx) {
      addEffect(battle, who, fooledYa, who);
      tell(ctx, fooledYa, who, 'holds');
      const opponents = opponentsOf(battle, who);
      if (opponents.length === 0 || has(who, 'held') || who.z < 0) return;
      const { id } = choose(
        ctx,
        { side: who.side, rule: fooledYa, prompt: `${who.card.name} may slip out of the fight.` },
        [
          { id: 'go', label: 'Slip away', worth: 1 },
          { id: 'stay', label: 'Stay', worth: 0 },
        ],
      );
      if (id === 'stay') return;
      hurtle(battle, ctx, who, direction(centreOf(opponents), who), 4, fooledYa);
      if (isSteady(who) && isEngaged(battle, who) && !has(who, 'held'))
        stepApart(battle, ctx, who, opponents);
    },
  },
);

const clubba: Spell = spell(
  'clubba',
  'Clubba',
  7,
  'Until he is wounded he has +1 Attack, and strikes as with a club at +2 Strength.',
  {
    ...onSelf(() => clubba, worthInAFight),
    profile: (profile) => adjusted(profile, { A: 1 }),
    swings(swings) {
      for (const [i, swing] of swings.entries())
        if (!swing.offHand) swings[i] = { ...swing, weapon: GREEN_CLUB };
    },
    befalls({ kind }, shaman, battle, ctx) {
      if (kind === 'wounded') endSpell(battle, ctx, clubba, shaman);
    },
  },
);

const GREEN_CLUB = blowsOf(clubba, {
  adjust: (attack) =>
    Object.assign(attack, { strength: attack.strength + 2, injuries: CONCUSSION, magical: true }),
});

const fireOfGork: Spell = spell(
  'fire-of-gork',
  'Fire of Gork',
  8,
  'Two bolts of D3 Strength 3 hits each: both at the closest enemy within 12", or one at each of the two closest.',
  {
    aka: ['Fire of Gorc'],
    fiery: true,
    aim: 'model',
    range: 12,
    whyNot: whyNotClosest,
    worth: (casting) => 2 * worthOfHits(casting, casting.target, 3, 2),
    cast(casting, ctx) {
      const { battle, caster, target } = casting;
      const others = enemiesOf(battle, caster).filter(
        (enemy) =>
          enemy !== target &&
          within(fireOfGork.range, caster, enemy) &&
          canSee(battle, caster, enemy),
      );
      const next = nearest(caster, others);
      const options = [target, ...(next ? [next] : [])].map((enemy) => ({
        id: enemy.id,
        who: enemy.id,
        label: `At ${enemy.card.name}`,
        worth: enemy === target ? enemy.wounds - 1.5 : 0,
        enemy,
      }));
      const { enemy } = choose(
        ctx,
        { side: caster.side, rule: fireOfGork, prompt: 'Where does the second bolt go?' },
        options,
      );
      if (enemy !== target && isCancelled(fireOfGork, casting, [enemy], ctx)) return;
      for (const victim of [target, enemy])
        smite(ctx, fireOfGork, casting, victim, { strength: 3, hits: d3Hits(ctx) });
    },
  },
);

export const waaaghMagic = defineLore('waaagh-magic', 'Waaagh! Magic', [
  ledzGo,
  oiGerroff,
  zzap,
  fooledYa,
  clubba,
  fireOfGork,
]);
