import type { Context } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { placing, type Deployment, type Placement } from '../../mordheim/battle/deployment.ts';
import { hasEffect } from '../../mordheim/battle/effects.ts';
import { randomHeading, scattering } from '../../mordheim/battle/scatter.ts';
import type { Site } from '../../mordheim/battle/siting.ts';
import { MEASURED, type Space } from '../../mordheim/battle/space.ts';
import { namesOf } from '../../mordheim/battle/warriors.ts';
import { compass, distance, NOWHERE, type Point } from '../../table/geometry.ts';
import {
  askedSpace,
  askOne,
  askWhether,
  askWhich,
  BY_APP,
  drawingLots,
  realTable,
  tell,
} from '../questions.ts';
import { forgetPlace, hasKnownPlace } from './places.ts';

/** The referee plays the scenario's rules, and the effects that it keeps. A warrior's own are his player's. */
export function isPlayed(battle: Battle, rule: Rule, who?: Warrior): boolean {
  return battle.rules.includes(rule.id) || (who !== undefined && hasEffect(who, rule));
}

/** For listing buttons, when there is nobody to ask. */
export function listingSpace(battle: Battle): Space {
  return { ...MEASURED, allows: () => true, plays: (rule, who) => isPlayed(battle, rule, who) };
}

const POINTS =
  'east east-south-east south-east south-south-east south south-south-west south-west west-south-west west west-north-west north-west north-north-west north north-north-east north-east east-north-east';

function compassPointOf(heading: Point): string {
  const gaps = compass(2).map((point) => distance(point, heading));
  return POINTS.split(' ')[gaps.indexOf(Math.min(...gaps))]!;
}

const WAYS = [
  { id: BY_APP, label: 'Pick a direction for me' },
  { id: 'own', label: 'I’ll throw a scatter die' },
];

const scatter: Space['scatter'] = (ctx, what) => {
  const heading = askOne(ctx, 'Which way?', WAYS, scattering).id === BY_APP && randomHeading(ctx);
  const way = heading ? compassPointOf(heading) : 'the way that the scatter die points';
  ctx.note({ rule: realTable, facts: { what: `${what} ${way}`, heading: heading || null } });
  return heading || { x: 0, y: 0 };
};

const draw: Space['draw'] = (ctx, about, items, count, labelOf) => {
  if (count >= items.length) return ctx.dice.draw(items, count, about);
  const rest = [...items];
  const drawn = [];
  while (drawn.length < count) {
    const labels = rest.map(labelOf);
    const options = labels.flatMap((label, index) =>
      labels.indexOf(label) === index ? { id: String(index), label } : [],
    );
    const byApp = { id: BY_APP, label: 'Draw for me' };
    const { id } = askOne(ctx, about.prompt, [...options, byApp], about.rule);
    if (id === BY_APP)
      return [...drawn, ...ctx.dice.draw(rest, count - drawn.length, { rule: drawingLots })];
    drawn.push(rest.splice(Number(id), 1)[0]!);
  }
  return drawn;
};

function warbandSpace(battle: Battle, ctx: Context<Battle>): Space {
  const { allows, plays } = listingSpace(battle);
  return {
    ...askedSpace(ctx),
    allows,
    plays,
    which(query, among, measure) {
      const ticks = among.map((each) => {
        const isKnown = battle.warriors.some((who) => who.id === each.id && hasKnownPlace(who));
        return { id: each.id, label: each.label, ticked: isKnown && measure(each), each };
      });
      return askWhich(ctx, query, ticks).map(({ each }) => each);
    },
    isWithin(inches, who, other) {
      const prompt = `Is ${other.card.name} within ${inches}" of ${who.card.name}?`;
      return who === other || askWhether(ctx, { rule: realTable, prompt });
    },
    move(instruction, _, who) {
      tell(ctx, instruction);
      if (who) forgetPlace(who);
    },
    place(instruction) {
      tell(ctx, instruction);
      return NOWHERE;
    },
    scatter,
    draw,
  };
}

function deployAll(battle: Battle, ctx: Context<Battle>, decision: Deployment): Placement[] {
  const { side, prompt, warriors: ids, zone } = decision;
  const warband = battle.warriors.filter(({ owner }) => owner === side);
  const placed = battle.warriors.filter(({ id }) => ids.includes(id));
  const whose = placed.length < warband.length ? namesOf(placed) : battle.sides[side]!.name;
  const how = zone.together ? ` Each goes within ${zone.together}" of every other.` : '';
  tell(ctx, `${whose}: ${prompt}${how}`);
  return ids.map((who) => ({ who, at: NOWHERE }));
}

/** What comes of each decision that the players make with their hands, as its question would plan it. */
const BY_HAND: Readonly<
  Record<string, (battle: Battle, ctx: Context<Battle>, decision: never) => unknown>
> = {
  orders: () => 'done',
  scenery: () => 'fill',
  deployment: deployAll,
  site({ sides }, ctx, { side, prompt, suggested }: Site) {
    tell(ctx, [sides[side]?.name, prompt].filter(Boolean).join(': '));
    return suggested;
  },
};

/** The context in which the game's own rules run among miniatures. */
export function atRealTable(battle: Battle, ctx: Context<Battle>): Referee {
  return {
    ...ctx,
    space: warbandSpace(battle, ctx),
    asksFreely: true,
    // One line has already named all who deploy.
    note: (about) => (about.rule.id === placing.id ? undefined : ctx.note(about)),
    ask(question, decision) {
      const byHand = BY_HAND[decision.kind];
      return byHand
        ? (byHand(battle, ctx, decision as never) as never)
        : ctx.ask(question, decision);
    },
  };
}
