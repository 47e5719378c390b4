import { choose } from '../../../engine/context.ts';
import { direction, distance, type Point } from '../../../table/geometry.ts';
import { profile, type Profile } from '../../../warhammer/profile.ts';
import type { Volley } from '../../battle/aiming.ts';
import type { Battle, Referee, Unit } from '../../battle/battle.ts';
import { attackWith, impact } from '../../battle/blows.ts';
import { destroy, nextOfAll } from '../../battle/casualties.ts';
import { chargeTargets } from '../../battle/charge-plan.ts';
import { compelCharge } from '../../battle/charging.ts';
import { attackOf, TIER } from '../../battle/fight.ts';
import { faced, inchesTo } from '../../battle/footprint.ts';
import { edgeAhead } from '../../battle/ground.ts';
import { testLeadership } from '../../battle/leadership.ts';
import { sees } from '../../battle/sight.ts';
import { special, type SpecialRule } from '../../battle/special.ts';
import { hitUnder, randomDirection, rollArtillery, scatter } from '../../battle/templates.ts';
import { GOING } from '../../battle/terrain.ts';
import { firstInTheWay, lastRoom, travel } from '../../battle/travel.ts';
import { hitModel, hitOf, hitUnit } from '../../battle/wounds.ts';

export const SCRAPLAUNCHER = profile(6, 2, 3, 5, 5, 5, 3, 0, 5);

const jolting = special({
  id: 'FB-SCRAP-1.terrain',
  name: 'Chariots and terrain',
  explanation: 'Difficult ground or an obstacle does D6 hits of Strength 6 to a chariot.',
  says: '{who} rolls for hits from the rough ground',
});

const chariot = special({
  id: 'FB-SCRAP-1',
  name: 'Chariot',
  explanation:
    'It saves on 4+, never marches and makes D6 impact hits. One unsaved wound of Strength 7 wrecks it.',
  says: '{who} rolls for impact hits',
  traits: ['monster', 'neverMarches', 'greenskin', 'fragile'],
  armour: 3,
  alsoStrikes(fighter, fight) {
    const { unit } = fighter;
    const fall = (): void =>
      impact(fight, fighter, fight.ctx.dice.total(1, { rule: chariot, who: unit }), {
        ...attackOf(SCRAPLAUNCHER),
        weapon: 'the chariot',
      });
    return unit.impetus ? { unit, tier: TIER.impact, initiative: 0, fall } : undefined;
  },
  enters(unit, { kind }, battle, ctx) {
    if (GOING[kind].cost === 1 && !GOING[kind].obstacle) return;
    hitUnit(
      battle,
      ctx,
      unit,
      unit,
      ctx.dice.total(1, { rule: jolting, who: unit }),
      hitOf(6, { weapon: 'the rough ground' }),
    );
  },
  risk: (_, { id, kind }) =>
    GOING[kind].cost === 1 && !GOING[kind].obstacle
      ? undefined
      : { rule: jolting.id, feature: id, target: null, chance: 0, likelyLoss: 0.4 },
});

function rider(name: string, line: Profile, frontOnly: boolean, explanation: string): SpecialRule {
  return special({
    id: `FB-OU-13.${name.split(' ').at(-1)!.toLowerCase()}`,
    name,
    explanation,
    alsoStrikes(fighter, fight) {
      const { unit, frontal } = fighter;
      const tier = unit.impetus ? TIER.charging : TIER.usual;
      const fall = (): void => void attackWith(fight, fighter, attackOf(line), line.A, name);
      return frontal || !frontOnly ? { unit, tier, initiative: line.I, fall } : undefined;
    },
  });
}

const crew = rider(
  'Gnoblar crew',
  profile(0, 2, 0, 2, 0, 0, 3, 6, 5),
  false,
  'Six attacks at Strength 2.',
);
const rhinox = rider(
  'Rhinox',
  profile(6, 3, 0, 5, 0, 0, 2, 3, 0),
  true,
  'Three attacks at Strength 5, to the front only.',
);

const badTempered = special({
  id: 'FB-SCRAP-2',
  name: 'Bad tempered',
  explanation:
    'If there is anything that it could charge, it must pass a Leadership test or do so.',
  says: '{who} tries to hold back its Rhinox',
  outcomes: { passed: 'held', failed: 'it charges' },
  chargesDeclared(unit, battle, ctx): void {
    const targets = chargeTargets(battle, unit, true);
    if (targets.length > 0 && !testLeadership(battle, ctx, unit, { rule: badTempered }))
      compelCharge(battle, ctx, unit, targets, badTempered);
  },
});

const MISFIRES = [
  [1, 'wrecked'],
  [2, 'bolts'],
  [3, 'turned'],
  [4, 'straightUp'],
  [5, 'jammed'],
  [6, 'lump'],
] as const;

const misfiring = special({
  id: 'FB-SCRAP-4',
  name: 'Scraplauncher misfire',
  explanation:
    'D6: it is wrecked; it bolts; the enemy fires it; the shot goes straight up; it jams; or one great lump lands on the mark.',
  says: '{who} misfires',
  outcomes: {
    wrecked: 'it falls to pieces',
    bolts: 'the Rhinox bolts',
    turned: 'the enemy picks the target',
    straightUp: 'the shot goes straight up',
    jammed: 'nothing happens',
    lump: 'the scrap flies in one lump',
  },
});

const bolting = special({
  id: 'FB-SCRAP-4.bolt',
  name: 'A bolting Rhinox',
  explanation:
    'It runs 3D6" at random. A unit that it meets takes 2D6 hits of Strength 5, and it is wrecked.',
  says: 'The Rhinox runs wild with {who}',
});

const wrecked = special({
  id: 'FB-SCRAP-4.wreck',
  name: 'Wrecked',
  explanation: 'The Scraplauncher is removed.',
  says: '{who} is wrecked',
});

const landing = special({
  id: 'FB-SCRAP-3.landing',
  name: 'Where the scrap lands',
  explanation: 'The template is 5" across.',
  ruling: 'A shot that misfires a second time does not drift.',
  says: 'The scrap from {who} comes down',
});

const SCRAP = hitOf(3, { weapon: 'flying scrap', killingBlow: true, source: 'shooting' });
const TEMPLATE = 2.5;

function bolt(battle: Battle, ctx: Referee, unit: Unit): void {
  const about = { rule: bolting, who: unit };
  const start = faced(unit.at, randomDirection(ctx, about));
  const inches = Math.min(
    ctx.dice.total(3, { ...about, reasons: [{ text: 'for the inches' }] }),
    edgeAhead(battle, start),
  );
  const stop = firstInTheWay(battle, unit, start);
  const end = lastRoom(battle, unit, start, Math.min(inches, stop.inches));
  if (end) travel(battle, ctx, unit, [unit.at, start, end], about);
  if (!stop.unit || stop.inches > inches || unit.place !== 'table') return;
  hitUnit(
    battle,
    ctx,
    unit,
    stop.unit,
    ctx.dice.total(2, { ...about, reasons: [{ text: `for the hits on ${stop.unit.name}` }] }),
    hitOf(5, { weapon: 'a bolting Rhinox' }),
  );
  destroy(battle, ctx, unit, wrecked);
}

function rain(battle: Battle, ctx: Referee, unit: Unit, aim: Point, drift: number): void {
  const { x, y } = scatter(ctx, unit, aim, drift);
  const template = { x, y, radius: TEMPLATE };
  ctx.note({ rule: landing, who: unit, ruled: drift === 0, facts: { template } });
  hitUnder(battle, ctx, unit, template, SCRAP);
}

function enemysPick(battle: Battle, ctx: Referee, unit: Unit): Unit {
  const options = battle.units
    .filter((other) => other.place === 'table' && other !== unit && sees(battle, unit, other))
    .map((other) => {
      const worth = other.side === unit.side ? other.cost : -other.cost;
      return { id: other.id, label: `Aim at ${other.name}`, who: other.id, worth, other };
    });
  const asking = { side: 1 - unit.side, rule: misfiring, prompt: 'Aim the Scraplauncher.' };
  return choose(ctx, asking, options).other;
}

function launch({ unit, target, guess }: Volley, battle: Battle, ctx: Referee): void {
  const { x, y } = direction(unit.at, target.at);
  const inches = guess ?? distance(unit.at, target.at);
  const aim = { x: unit.at.x + x * inches, y: unit.at.y + y * inches };
  const drift = rollArtillery(ctx, unit);
  if (drift) return rain(battle, ctx, unit, aim, drift);
  const mishap = ctx.dice.table(MISFIRES, { rule: misfiring, who: unit });
  if (mishap === 'wrecked') destroy(battle, ctx, unit, wrecked);
  if (mishap === 'bolts') bolt(battle, ctx, unit);
  if (mishap === 'turned' || mishap === 'straightUp') {
    const { at } = mishap === 'turned' ? enemysPick(battle, ctx, unit) : unit;
    rain(battle, ctx, unit, at, rollArtillery(ctx, unit) ?? 0);
  }
  const under = battle.units.find((u) => u.place === 'table' && inchesTo(u.at, aim.x, aim.y) === 0);
  if (mishap === 'lump' && under)
    hitModel(battle, ctx, unit, [under, nextOfAll(under)], 1, { ...SCRAP, strength: 5 });
}

const catapult = special({
  id: 'FB-SCRAP-3',
  name: 'Scrap catapult',
  explanation:
    'It guesses a range of up to 60" and scatters, even after moving. Those under the template take a hit of Strength 3 with Killing Blow.',
  ruling: 'With no guess given, it aims at the middle of its target.',
  missile: {
    range: 60,
    hit: SCRAP,
    shots: 1,
    ignores: [],
    reacts: 'never',
    guessed: true,
    fires: launch,
  },
});

export const SCRAPLAUNCHER_RULES = [chariot, crew, rhinox, badTempered, catapult];
