import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Options } from '../../engine/scenario.ts';
import { ratingOf, warbandRating } from '../roster/rating.ts';
import { rollAdvances } from './advances.ts';
import { breakCamp, feedCravings, mindHeirlooms, sufferRot, useUpItems } from './after-effects.ts';
import { takeInArrivals } from './arrivals.ts';
import {
  about,
  type Aftermath,
  type BandState,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';
import { rollForCasualties } from './casualties.ts';
import { deedsOf, doDeeds } from './deeds.ts';
import { strikeOffMounts } from './mounts.ts';
import { awardExperience } from './experience.ts';
import { explore } from './exploration.ts';
import { findLeader } from './leader.ts';
import { bringHomeSpoils, readMaps } from './loot.ts';
import { goToMarket, isOverfull } from './market.ts';
import type { Report } from './outcome.ts';
import { seekRarities } from './rare-items.ts';
import { rollForVeterans } from './recruits.ts';
import { readTomes } from './spells.ts';
import { payUpkeep, sayFarewells } from './upkeep.ts';
import { makeWishes } from './wishes.ts';
import { sellWyrdstone } from './wyrdstone.ts';

interface Stage {
  readonly rule: Rule;
  readonly steps: readonly Step[];
}

function stage(number: number, name: string, explanation: string, ...steps: Step[]): Stage {
  return { rule: defineRule({ id: `POST-${number}`, name, explanation }), steps };
}

const rate: Step = (camp, ctx) =>
  ctx.note(about(camp, warbandRating, undefined, { rating: ratingOf(camp.roster) }));

const INJURIES = stage(
  1,
  'Injuries',
  'Those who were put out of action roll for their injuries.',
  rollForCasualties,
  useUpItems,
);

const LATER: readonly Stage[] = [
  stage(
    2,
    'Experience',
    'Survivors earn experience and roll their advances.',
    findLeader,
    awardExperience,
    doDeeds,
    rollAdvances,
    strikeOffMounts,
    sayFarewells,
  ),
  stage(
    3,
    'Exploration',
    'The Heroes search the ruins for wyrdstone.',
    readMaps,
    explore,
    deedsOf('afterExploring'),
    findLeader,
    rollAdvances,
  ),
  stage(4, 'Wyrdstone', 'The warband may sell wyrdstone, once.', sellWyrdstone),
  stage(
    5,
    'Veterans',
    'A roll shows which veterans are to be had. It commits the player to nothing.',
    rollForVeterans,
  ),
  stage(
    6,
    'Rare items',
    'The Heroes look for rare items, or for Dramatis Personae.',
    makeWishes,
    deedsOf('beforeTrading'),
    seekRarities,
    readMaps,
    readTomes,
  ),
  stage(
    8,
    'Recruits and trading',
    'Upkeep is paid. Then the warband hires, buys and sells, and shares out its equipment.',
    payUpkeep,
    feedCravings,
    mindHeirlooms,
    goToMarket,
  ),
  stage(
    10,
    'Ready for battle',
    'Sickness takes its course, and the rating is worked out again.',
    sufferRot,
    findLeader,
    rollAdvances,
    rate,
  ),
];

/** The headings of the sequence, in order. Each is noted in the log as a warband reaches it. */
export const STAGES: readonly Rule[] = [INJURIES, ...LATER].map(({ rule }) => rule);

/** A warband at the start of its sequence. `band.advances` were earned since its last. */
export function campOf(
  band: BandState & {
    readonly advances?: readonly string[];
    readonly advancesAhead?: readonly string[] | undefined;
  },
  houseRules: Options,
  report: Report,
  side: number,
): Camp {
  return {
    side,
    band,
    report,
    houseRules,
    roster: band.roster,
    fortunes: band.fortunes,
    active: report.fates.filter(({ end }) => end === 'unharmed').map(({ member }) => member),
    advances: band.advances ?? [],
    unhorsed: [],
    advancesAhead: band.advancesAhead ?? [],
    veterans: 0,
    unoccupied: [],
    haggled: false,
    guidance: [],
    unpaid: [],
    found: [],
    disbanded: false,
  };
}

export function playSequence(state: Aftermath, ctx: CampContext): void {
  const { camp } = state;
  breakCamp(camp, ctx, state);
  bringHomeSpoils(camp, ctx, state);
  for (const { rule, steps } of [INJURIES, ...LATER]) {
    if (camp.disbanded) return;
    takeInArrivals(camp, ctx, state);
    ctx.note(about(camp, rule));
    for (const step of steps) if (!camp.disbanded) step(camp, ctx, state);
  }
  do {
    takeInArrivals(camp, ctx, state);
    if (isOverfull(camp)) goToMarket(camp, ctx, state);
    state.arrivals = state.arrivals.map((late) => ({ ...late, after: 0 }));
  } while (state.arrivals.length > 0);
}
