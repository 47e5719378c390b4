import { sum } from '../../engine/collections.ts';
import { adjusted, CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';
import type { Card } from '../battle/battle.ts';
import { cardWith } from '../battle/copies.ts';
import type { Recruit, Regiment } from '../battle/muster.ts';
import { traitOf } from '../battle/special.ts';
import type { Pick, Upgrade } from './list.ts';

export function costOf({ troops, size, upgrades }: Pick): number {
  return troops.cost * size + sum(upgrades, ({ cost, to }) => (to === 'all' ? cost * size : cost));
}

/** Gear goes before a model's own rules, so that those can build on what it gives. */
function equipped(card: Card, upgrades: readonly Upgrade[]): Card {
  const gear = upgrades.flatMap(({ rule, brings = [] }) => (rule ? [rule, ...brings] : []));
  if (gear.length === 0) return card;
  const rules = [...gear.map(({ id }) => id), ...card.rules];
  return cardWith(card, { rules, profile: boosted(card.profile, upgrades) });
}

/** With what these upgrades add to it. */
export function boosted(profile: Profile, upgrades: readonly Upgrade[]): Profile {
  return upgrades.reduce(
    (sum, { rule }) => (rule?.boost ? adjusted(sum, rule.boost) : sum),
    profile,
  );
}

function reprofiled(card: Card, listed: Profile, own: Partial<Profile>): Card {
  const profile = { ...card.profile };
  for (const key of CHARACTERISTICS) profile[key] += (own[key] ?? listed[key]) - listed[key];
  return cardWith(card, { profile });
}

function plain(card: Card): Recruit {
  return { card, standard: false, musician: false };
}

/** The regiment that an entry makes, and then any beasts that follow it. */
export function regimentsOf(pick: Pick, name: string, own?: Partial<Profile>): Regiment[] {
  const { troops, size, upgrades, general } = pick;
  const given = (to: Upgrade['to']): Upgrade[] => upgrades.filter((each) => each.to === to);
  const outfitted = (each: Card): Card =>
    equipped(own ? reprofiled(each, troops.card.profile, own) : each, given('all'));
  const card = outfitted(troops.card);
  const champions = given('champion').map((each, i) =>
    equipped(outfitted(each.card!), given('oneChampion').slice(i, i + 1)),
  );
  const troopers = Array.from({ length: Math.max(0, size - champions.length) }, (_, i) =>
    equipped(card, given('one').slice(i, i + 1)),
  );
  // Champions carry the standard and the instrument only when no trooper is left to.
  const models = [...troopers, ...champions].map((each, i): Recruit => {
    const standard =
      i === 0 && (given('standard').length > 0 || !!traitOf(each.rules, 'battleStandard'));
    const musician = i === given('standard').length && given('musician').length > 0;
    return { card: standard ? equipped(each, given('banner')) : each, standard, musician };
  });
  const beasts = given('beast');
  const pack = sum(beasts, ({ cost }) => cost);
  const all = [...models, ...(troops.crew ?? []).map(plain)];
  const regiment = { name, card, cost: costOf(pick) - pack, general, models: all, follows: false };
  if (beasts.length === 0) return [regiment];
  const beast = beasts[0]!.card!;
  const followers = { models: beasts.map(() => plain(beast)), follows: true, general: false };
  return [regiment, { name: `${beast.name}s`, card: beast, cost: pack, ...followers }];
}
