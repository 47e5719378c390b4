import type { Rule } from '../../engine/rule.ts';
import type { Options, ScenarioOption } from '../../engine/scenario.ts';
import { HOUSE_RULES } from '../battle/house-rules.ts';
import type { Warband } from '../battle/warband.ts';
import { INJURY_RULES, tagsOf } from '../lists/index.ts';
import { dismiss } from '../roster/edits.ts';
import { perksFrom } from '../roster/entries.ts';
import { ratingOf } from '../roster/rating.ts';
import { HALF_PRICE_ARMOUR } from '../roster/total.ts';
import { readRef, rosterOf, warbandOf } from '../roster/warband.ts';
import { including, type BandState } from './camp.ts';
import { graveRobbers } from './locations.ts';
import { MAPS } from './loot.ts';
import { choosingScenario } from './scenario-table.ts';

/** Who settles the next scenario, and by what rule. Undefined if their ratings are equal. */
export function whoChooses<B extends BandState>(
  bands: readonly B[],
): { readonly band: B; readonly rule: Rule } | undefined {
  const guided = bands.filter(({ fortunes }) => fortunes.includes(MAPS.catacombs.id));
  if (guided.length === 1) return { band: guided[0]!, rule: MAPS.catacombs };
  const unfooled = bands.filter(({ fortunes }) => !fortunes.includes(MAPS.fake.id));
  if (unfooled.length === 1 && bands.length > 1) return { band: unfooled[0]!, rule: MAPS.fake };
  const ratings = bands.map(({ roster }) => ratingOf(roster));
  const lowest = bands.filter((_, i) => ratings[i] === Math.min(...ratings));
  return lowest.length === 1 ? { band: lowest[0]!, rule: choosingScenario } : undefined;
}

/** Why a warband cannot take the field. */
export function whyNotFight({ roster }: BandState): string | undefined {
  if (roster.members.length === 0) return `${roster.name} has no warriors.`;
  const fit = roster.members.some(({ gamesToMiss }) => gamesToMiss === 0);
  return fit ? undefined : `Every warrior of ${roster.name} must miss this game.`;
}

/** The warband as it takes the field against an enemy of this rating. */
function facing({ id, roster }: BandState, enemy: number): Warband {
  const force = warbandOf(roster, id);
  const cards = force.cards.map((card) => {
    const outmatched = perksFrom(card.rules).find((perk) => perk.outmatched)?.outmatched;
    if (!outmatched) return card;
    const own = ratingOf(dismiss(roster, readRef(card.ref!).member));
    return { ...card, rules: [...card.rules, outmatched(enemy - own)] };
  });
  return { ...force, cards };
}

/** The forces for a game, by seat. A seat is a warband of the campaign, or any other force. */
export function forcesFor(seats: readonly (BandState | Warband)[]): Warband[] {
  const robbers = seats.filter(
    (seat) => 'roster' in seat && seat.fortunes.includes(graveRobbers.id),
  );
  const ratings = seats.map((seat) =>
    'roster' in seat ? ratingOf(seat.roster) : (seat.rating ?? ratingOf(rosterOf(seat))),
  );
  return seats.map((seat, at) => {
    const force = 'roster' in seat ? facing(seat, Math.max(...ratings.toSpliced(at, 1))) : seat;
    const hated = robbers.filter((other) => other !== seat).map(({ id }) => ({ warband: id }));
    if (hated.length === 0 || !tagsOf(force.list ?? force.id).includes('sigmarite')) return force;
    const cards = force.cards.map((card) => ({
      ...card,
      rules: including(card.rules, INJURY_RULES.bitterEnmity),
      enmities: [...(card.enmities ?? []), ...hated],
    }));
    return { ...force, cards };
  });
}

/** The switches that a campaign keeps. */
export const CAMPAIGN_HOUSE_RULES: readonly ScenarioOption[] = [
  ...HOUSE_RULES.map(({ option }) => option),
  HALF_PRICE_ARMOUR,
];

/** Those of the campaign's house rules that are options of a game. */
export function battleOptionsOf({ houseRules }: { readonly houseRules: Options }): Options {
  const inBattle = ([key]: [string, string]): boolean =>
    HOUSE_RULES.some(({ option }) => option.key === key);
  return Object.fromEntries(Object.entries(houseRules).filter(inBattle));
}
