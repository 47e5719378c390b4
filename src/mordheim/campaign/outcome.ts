import { z } from 'zod';
import type { Battle, Spoil, Warrior } from '../battle/battle.ts';
import { experienceOf, isHero } from '../battle/experience.ts';
import { hasForfeited } from '../battle/forfeit.ts';
import { GOLD_SPENT } from '../battle/warband.ts';
import { ratingOf } from '../roster/rating.ts';
import { readRef, rosterOf } from '../roster/warband.ts';

/** What became of one model that took part. */
export interface Fate {
  readonly member: string;
  /** Its place in its group. */
  readonly place: number;
  /** One who fled or escaped is `unharmed`. */
  readonly end: 'unharmed' | 'outOfAction' | 'lost';
  /** The enemy's seat, and for a Hero what his warband knows him by. */
  readonly felledBy?: { readonly side: number; readonly hero?: string | undefined } | undefined;
  readonly usedUp: readonly string[];
  readonly aftermath: readonly string[];
  /** With any that he rolled for before this battle. */
  readonly spells: readonly string[];
  /** The gold that he paid out of the treasury. */
  readonly spent?: number | undefined;
}

/** How the battle went for one seat. */
export interface Report {
  /** The force's id, which for a warband of the campaign is its id there. */
  readonly force: string;
  readonly name: string;
  readonly list: string;
  /** Used only for a warband from outside the campaign. */
  readonly rating: number;
  readonly won: boolean;
  /** It gave up when it could not rout, and earns no experience. */
  readonly forfeited?: boolean | undefined;
  readonly fates: readonly Fate[];
  readonly awards: readonly {
    readonly member: string;
    readonly reason: string;
    readonly points: number;
  }[];
  readonly spoils: readonly Omit<Spoil, 'side'>[];
}

/** All that the post-battle sequence needs to know about a game, as plain data. */
export interface Outcome {
  /** Tells this game from every other, so that it is applied only once. */
  readonly game: string;
  /** The scenario's title. */
  readonly scenario: string;
  /** By seat. */
  readonly reports: readonly Report[];
}

const text = z.string().max(200);
const texts = z.array(text).max(60);
const count = z.int().min(0).max(1_000_000);

const fateShape = z.object({
  member: text,
  place: count,
  end: z.enum(['unharmed', 'outOfAction', 'lost']),
  felledBy: z.object({ side: count, hero: text.optional() }).optional(),
  usedUp: texts,
  aftermath: texts,
  spells: texts,
  spent: count.optional(),
});

const spoilShape = z.object({
  name: text,
  kind: z.enum(['gold', 'wyrdstone', 'item', 'artefact']),
  count,
});

export const spoilsShape = z
  .array(spoilShape.refine((spoil) => spoil.kind === 'gold' || spoil.count <= 100))
  .max(100);

const reportShape = z.object({
  force: text,
  name: text,
  list: text,
  rating: count,
  won: z.boolean(),
  forfeited: z.boolean().optional(),
  fates: z.array(fateShape).max(2000),
  awards: z
    .array(z.object({ member: text, reason: text, points: z.int().min(0).max(999) }))
    .max(2000),
  spoils: spoilsShape,
});

export const outcomeShape: z.ZodType<Outcome> = z.object({
  game: text,
  scenario: text,
  reports: z.array(reportShape).min(1).max(8),
});

/** How many of these a seat's Hero put out of action. */
export function killsBy(fates: readonly Fate[], seat: number, member: string): number {
  return fates.filter(({ felledBy }) => felledBy?.side === seat && felledBy.hero === `${member}/0`)
    .length;
}

function culpritOf(battle: Battle, victim: Warrior): Pick<Fate, 'felledBy'> {
  const by = battle.warriors.find(({ id }) => id === victim.felledBy);
  if (!by || by.owner < 0 || by.owner === victim.owner) return {};
  return { felledBy: { side: by.owner, ...(isHero(by) && { hero: by.card.ref ?? by.card.name }) } };
}

/** It never reads `equipment`, so what a scenario lent him stays behind. */
function fateOf(battle: Battle, warrior: Warrior): Fate[] {
  const { card, place, usedUp, aftermath, spells } = warrior;
  const spent = warrior.counters[GOLD_SPENT];
  if (card.ref === undefined) return [];
  const end = place === 'outOfAction' || place === 'lost' ? place : 'unharmed';
  return [
    {
      ...readRef(card.ref),
      end,
      ...culpritOf(battle, warrior),
      usedUp,
      aftermath,
      spells,
      ...(spent && { spent }),
    },
  ];
}

/**
 * Reads a finished battle. `ratings`, by seat, are for experienced warbands from outside the
 * campaign: without one, an outsider is rated as a new warband.
 */
export function outcomeOf(
  battle: Battle,
  { game, scenario }: Pick<Outcome, 'game' | 'scenario'>,
  ratings: readonly (number | undefined)[] = [],
): Outcome {
  const earnings = experienceOf(battle);
  const reports = battle.sides.map(({ force, name, list }, seat): Report => {
    const warriors = battle.warriors.filter(({ owner, summoned }) => owner === seat && !summoned);
    const cards = warriors.map(({ card }) => card);
    const awards = earnings.flatMap(({ side, warriors: [first], awards: earned }) => {
      if (side !== seat || first?.card.ref === undefined) return [];
      const { member } = readRef(first.card.ref);
      return earned.map(({ reason, points, pending }) => ({
        member,
        reason: pending ? 'Survives' : reason,
        points,
      }));
    });
    return {
      force,
      name,
      list,
      rating:
        ratings[seat] ?? ratingOf(rosterOf({ id: force, name, description: '', list, cards })),
      won: battle.result?.winners.includes(seat) ?? false,
      ...(hasForfeited(battle, seat) && { forfeited: true }),
      fates: warriors.flatMap((warrior) => fateOf(battle, warrior)),
      awards,
      spoils: battle.spoils
        .filter(({ side }) => side === seat)
        .map(({ name, kind, count }) => ({ name, kind, count })),
    };
  });
  return { game, scenario, reports };
}
