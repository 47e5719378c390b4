import { choose } from '../../../engine/context.ts';
import { definePart, defineRule } from '../../../engine/rule.ts';
import { roomNear } from '../../../table/spots.ts';
import { toWound } from '../../../warhammer/charts.ts';
import { plainAttack, type Attack, type Injury } from '../../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import { suffer, takeHits } from '../../battle/harm.ts';
import { sizeOf } from '../../battle/muster.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { clearOfEnemies, isFreeToAct, moverOf, spotOf } from '../../battle/warriors.ts';
import { comradesOf } from '../belongings.ts';
import { special } from '../define.ts';
import type { Entry } from '../list.ts';
import { strikesOf, type MountSpec } from './define.ts';
import { riderLook } from './look.ts';
import { resize } from './saddle.ts';

// A beast that is a member of the warband, and is ridden. It waits off the table while the two are one model.

export const ridingAComrade = defineRule({
  id: 'riding.comrade',
  name: 'Riding one of the warband',
  explanation:
    'Rider and beast deploy as one model, with its Movement, and each makes his own attacks. A hit is on the rider on 1-2, and on the beast on 3-6. If either is floored they part for the rest of the battle.',
  ruling:
    'Blows are rolled to hit the rider. The beast’s injury tells as the turn ends. One that has gained experience is not ridden.',
  says: 'Where the hit on {who} lands ({beast})',
  outcomes: { rider: 'the rider', beast: 'the beast' },
});

const wounding = definePart(ridingAComrade, 'wound', 'The hit may wound the beast of {who}', {
  passed: 'it does',
  failed: 'no harm done',
});
const injuring = definePart(ridingAComrade, 'injury', 'The beast of {who} is injured', {
  knockedDown: 'knocked down',
  stunned: 'stunned',
  outOfAction: 'out of action',
});
const parting = definePart(ridingAComrade, 'part', undefined, {
  rides: '{who} rides {whom}',
  parts: '{who} and {whom} part company',
});

const carried = special('riding.carrying', 'Ridden', 'It is one model with its rider.', {
  traits: ['carried'],
});

const INJURIES: readonly Injury[] = ['knockedDown', 'stunned', 'outOfAction'];
const INJURY_TABLE = INJURIES.map((injury, i) => [2 * (i + 1), injury] as const);

export interface Steed extends Pick<MountSpec, 'coat' | 'adjust'> {
  readonly beast: Pick<Entry, 'kind' | 'title' | 'profile'>;
  readonly explanation: string;
  /** In combat the enemy says which of the two he hits. */
  readonly isPickedInCombat?: boolean;
  /** The Strength of the hit that its rider takes if it is stunned or worse. */
  readonly fall?: number;
  readonly ridden: Partial<SpecialRule>;
}

export interface Ridden extends SpecialRule {
  readonly kind: string;
}

function beastOf(battle: Battle, rider: Warrior): Warrior | undefined {
  const id = `w${rider.counters[ridingAComrade.id]}`;
  return battle.warriors.find((each) => each.id === id);
}

/** The beast takes their spot, or goes wherever he has gone, and he is set down beside it. */
export function partCompany(battle: Battle, ctx: Referee, who: Warrior, ridden: SpecialRule): void {
  const whom = beastOf(battle, who);
  removeEffect(battle, who, ridden);
  resize(who, sizeOf(who.card));
  if (!whom) return;
  removeEffect(battle, whom, carried);
  whom.wounds = Math.max(0, whom.wounds - (who.counters[wounding.id] ?? 0));
  Object.assign(whom, spotOf(who), { place: who.place === 'outOfAction' ? 'table' : who.place });
  if (who.place === 'table')
    Object.assign(who, roomNear(moverOf(battle, who), spotOf(who), clearOfEnemies(battle, who)));
  if (whom.place !== 'table') return;
  ctx.note({ rule: parting, who, whom, outcome: 'parts' });
  const injury = INJURIES[(who.counters[injuring.id] ?? 0) - 1];
  if (injury) suffer(battle, ctx, whom, injury, undefined, ridingAComrade);
}

export function fallOff(battle: Battle, ctx: Referee, who: Warrior, strength: number): void {
  const fall = plainAttack('hazard', ridingAComrade, undefined, who, strength);
  takeHits(battle, ctx, { ...fall, ignoresArmour: true }, 1);
}

function hitsTheBeast(
  steed: Steed,
  { kind, attacker, victim: who }: Attack,
  ctx: Referee,
): boolean {
  if (kind !== 'blow' && kind !== 'shot') return false;
  if (kind === 'shot' || !steed.isPickedInCombat || !attacker) {
    const places = [
      [2, 'rider'],
      [6, 'beast'],
    ] as const;
    return (
      ctx.dice.table(places, { rule: ridingAComrade, who, facts: { beast: steed.beast.title } }) ===
      'beast'
    );
  }
  const prompt = `Does the blow of ${attacker.card.name} fall on ${who.card.name}, or on his beast?`;
  const { id } = choose(ctx, { side: attacker.side, rule: ridingAComrade, prompt }, [
    { id: 'rider', label: who.card.name, worth: 1 },
    { id: 'beast', label: steed.beast.title, worth: 0 },
  ]);
  return id === 'beast';
}

function hitBeast(
  { beast: { profile } }: Steed,
  who: Warrior,
  strength: number,
  { dice }: Referee,
): void {
  const needed = toWound(strength, profile.T);
  if (!needed || !dice.atLeast(needed, { rule: wounding, who })) return;
  const wounds = (who.counters[wounding.id] ?? 0) + 1;
  setCounter(who, wounding.id, wounds);
  if (wounds < profile.W) return;
  const injury = INJURIES.indexOf(dice.table(INJURY_TABLE, { rule: injuring, who })) + 1;
  setCounter(who, injuring.id, Math.max(injury, who.counters[injuring.id] ?? 0));
}

/** The effect that its rider has. */
export function defineSteed(steed: Steed): Ridden {
  const { kind, title, profile } = steed.beast;
  const weapon = strikesOf({ id: `${kind}.ridden`, name: title }, profile, steed.adjust);
  const rule: Ridden = defineRule<Ridden>({
    id: `${kind}.ridden`,
    kind,
    name: title,
    explanation: `${steed.explanation} ${ridingAComrade.explanation}`,
    badge: riderLook(steed.coat),
    ...steed.ridden,
    traits: ['mounted', ...(steed.ridden.traits ?? [])],
    swings(swings) {
      for (let i = 0; i < profile.A; i++) swings.push({ weapon });
    },
    avoids(threat, who, ctx) {
      if (threat.kind !== 'hit' || !hitsTheBeast(steed, threat.attack, ctx)) return false;
      hitBeast(steed, who, threat.attack.strength, ctx);
      return true;
    },
    lapses: (who, battle, ctx) => partCompany(battle, ctx, who, rule),
    turnEnds(who, battle, ctx) {
      const injury = who.counters[injuring.id] ?? 0;
      if (injury === 0 && who.posture !== 'stunned') return;
      partCompany(battle, ctx, who, rule);
      if (injury > 1 && steed.fall) fallOff(battle, ctx, who, steed.fall);
    },
  });
  return rule;
}

/** A rule that lets him start a battle on one of the warband's beasts. */
export function ridesComrades(id: string, name: string, steeds: readonly Ridden[]): SpecialRule {
  const rule: SpecialRule = special(
    id,
    name,
    `He may ride one of the warband’s beasts. ${steeds[0]!.explanation}`,
    {
      ruling: `He mounts it where it was deployed. ${ridingAComrade.ruling}`,
      afterSetUp(who, battle, ctx) {
        if (!isFreeToAct(battle, who) || has(who, 'mounted')) return;
        const options = comradesOf(battle, who).flatMap((whom) => {
          const ridden = steeds.find(({ kind }) => kind === whom.card.kind);
          if (!ridden || !isFreeToAct(battle, whom) || hasEffect(whom, carried)) return [];
          return {
            id: whom.id,
            label: `Ride ${whom.card.name}`,
            worth: whom.profile.W,
            whom,
            ridden,
          };
        });
        if (options.length === 0) return;
        const prompt = `Does ${who.card.name} ride?`;
        const onFoot = {
          id: 'walk',
          label: 'Go on foot',
          worth: 0,
          whom: undefined,
          ridden: undefined,
        };
        const { whom, ridden } = choose(ctx, { side: who.side, rule, prompt }, [
          ...options,
          onFoot,
        ]);
        if (!whom || !ridden) return;
        Object.assign(who, spotOf(whom));
        resize(who, sizeOf(whom.card));
        whom.place = 'reserve';
        addEffect(battle, whom, carried);
        addEffect(battle, who, ridden);
        setCounter(who, ridingAComrade.id, Number(whom.id.slice(1)));
        ctx.note({ rule: parting, who, whom, outcome: 'rides' });
      },
    },
  );
  return rule;
}
