import { Refusal } from '../../engine/decision.ts';
import { definePart, defineRule, type Rule } from '../../engine/rule.ts';
import { equipmentListOf } from '../roster/access.ts';
import { recruit, removeModels, unequip } from '../roster/edits.ts';
import { listOf, nameOf, wareOf } from '../roster/entries.ts';
import { heroesOf, lessOne, type Member } from '../roster/roster.ts';
import { learntSkills } from '../roster/total.ts';
import { modelName } from '../roster/warband.ts';
import { learn } from './advances.ts';
import { belongingsOf } from './belongings.ts';
import {
  ableHeroes,
  about,
  agrees,
  change,
  findMember,
  foretell,
  perkFor,
  pick,
  spend,
  type Aftermath,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { downtimeOf } from './deeds.ts';
import { earn, takeBackExperience } from './experience.ts';
import { findGold, findItem } from './loot.ts';
import { allowed } from './recruits.ts';

// The Lamp of the Djinn and the monkey's paw.

interface Wishing {
  readonly camp: Camp;
  readonly ctx: CampContext;
  readonly state: Aftermath;
  readonly hero: Member;
  readonly item: string;
}

/** What a face of the die says, and does. */
type Result = readonly [text: string, happen: (wishing: Wishing) => void];

const wishing = defineRule({
  id: 'wishes',
  name: 'Wishes',
  explanation:
    'A good roll gives: 1, D6 experience; 2, a skill; 3, D6 × 10 gold crowns; 4 and 5, from the lamp a random or a chosen item of his list, and from the paw a Hero or a Henchman; 6, two more good rolls. The lamp’s bad roll takes: 3, D6 × 10 gold crowns; 4, D6 weapons; 5, the lamp; and 6 is a serious injury. The paw’s takes: 1, D6 experience; 2, a skill; 3, D6 × 10 gold crowns; 4, a Hero; 5, a Henchman; 6, the paw.',
  ruling:
    'They are made before the Heroes trade. What is lost is drawn by lot. A recruit comes only if the list has room for him. The paw may be put away or sold.',
  says: '{who} rolls for a wish',
});

const souring = definePart(wishing, 'dark', '{who} rolls for what it costs him');
const telling = definePart(wishing, 'result', 'For {who}: {result}');
const counting = definePart(wishing, 'count', '{who} rolls for how much');
const losing = definePart(wishing, 'lost', '{thing} is lost');

function pawMark(id: string, name: string, explanation: string): Rule {
  return defineRule({ id: `monkeys-paw.${id}`, name, explanation });
}

const USED_ONCE = pawMark('once', 'A paw used once', 'It works twice more.');
const USED_TWICE = pawMark('twice', 'A paw used twice', 'It works once more.');
const IDLE = pawMark(
  'idle',
  'A restless paw',
  'If it is not used after the next battle, it brings a bad roll.',
);

function d6({ camp, ctx, hero }: Wishing): number {
  return ctx.dice.total(1, about(camp, counting, hero));
}

function draw<T>({ camp, ctx, hero }: Wishing, things: readonly T[], count = 1): T[] {
  return ctx.dice.draw(things, count, about(camp, losing, hero));
}

function loseItems({ camp, ctx, hero }: Wishing, items: readonly string[]): void {
  for (const item of items) {
    camp.roster = unequip(camp.roster, hero.id, item);
    ctx.note(about(camp, losing, hero, { thing: nameOf(camp.roster, item) }));
  }
}

function loseOneOf(wish: Wishing, members: readonly Member[]): void {
  const { camp, ctx } = wish;
  for (const member of draw(
    wish,
    members.flatMap((each) => Array<Member>(each.count).fill(each)),
  )) {
    camp.roster = removeModels(camp.roster, member.id, [member.count - 1]);
    ctx.note(about(camp, losing, member, { thing: modelName(member, member.count - 1) }));
  }
}

function gainRecruit({ camp, ctx }: Wishing, rank: 'hero' | 'henchman'): void {
  const options = listOf(camp.roster)
    .entries.filter((type) => type.rank === rank && !type.pressed)
    .map(({ kind, title, cost }) => ({ id: kind, label: title, worth: cost }))
    .filter(({ id }) => !(allowed(camp, recruit(camp.roster, id)) instanceof Refusal));
  if (options.length > 0)
    camp.roster = recruit(camp.roster, pick(camp, ctx, wishing, 'Who joins?', options).id);
}

function listedFor({ camp, hero }: Wishing): { id: string; label: string; worth: number }[] {
  const prices = Object.entries(equipmentListOf(camp.roster, hero));
  return prices.map(([id, worth]) => ({ id, label: nameOf(camp.roster, id), worth }));
}

const GIFTS: readonly Result[] = [
  ['experience', (wish) => earn(wish.camp, wish.ctx, wish.hero.id, d6(wish), 'A wish')],
  ['a skill', ({ camp, ctx, hero }) => learn(camp, ctx, hero)],
  ['gold', (wish) => findGold(wish.camp, wish.ctx, 10 * d6(wish))],
];
const TWO_MORE: Result = ['two more wishes', (wish) => [1, 2].forEach(() => roll(wish, 'good'))];
const NOTHING: Result = ['nothing', () => undefined];
const LESS_GOLD: Result = [
  'a loss of gold',
  (wish) => downtimeOf(wish.ctx, wish.state, wish.hero).lose('gold', 10 * d6(wish)),
];
const GONE: Result = ['it vanishes', (wish) => loseItems(wish, [wish.item])];

const LAMP: Record<'good' | 'bad', readonly Result[]> = {
  good: [
    ...GIFTS,
    [
      'an item',
      (wish) => draw(wish, listedFor(wish)).forEach(({ id }) => findItem(wish.camp, wish.ctx, id)),
    ],
    [
      'the item of his choice',
      (wish) => {
        const [{ camp, ctx }, options] = [wish, listedFor(wish)];
        if (options.length > 0)
          findItem(camp, ctx, pick(camp, ctx, wishing, 'Which item?', options).id);
      },
    ],
    TWO_MORE,
  ],
  bad: [
    NOTHING,
    NOTHING,
    LESS_GOLD,
    [
      'a loss of weapons',
      (wish) => {
        const isWeapon = (id: string): boolean =>
          ['melee', 'missile'].includes(wareOf(id)?.category ?? '');
        loseItems(
          wish,
          draw(wish, belongingsOf(wish.camp.roster, wish.hero).filter(isWeapon), d6(wish)),
        );
      },
    ],
    GONE,
    ['an injury', ({ ctx, state, hero }) => downtimeOf(ctx, state, hero).rollSeriousInjury()],
  ],
};

const PAW: typeof LAMP = {
  good: [
    ...GIFTS,
    ['a Hero', (wish) => gainRecruit(wish, 'hero')],
    ['a Henchman', (wish) => gainRecruit(wish, 'henchman')],
    TWO_MORE,
  ],
  bad: [
    ['a loss of experience', (wish) => takeBackExperience(wish.camp, wish.hero, d6(wish))],
    [
      'the loss of a skill',
      (wish) => {
        const { camp, ctx, hero } = wish;
        for (const skill of draw(wish, learntSkills(camp.roster, hero))) {
          change(camp, hero.id, ({ skills }) => ({ skills: lessOne(skills, skill) }));
          ctx.note(about(camp, losing, hero, { thing: nameOf(camp.roster, skill) }));
        }
      },
    ],
    LESS_GOLD,
    ['the loss of a Hero', (wish) => loseOneOf(wish, heroesOf(wish.camp.roster))],
    [
      'the loss of a Henchman',
      (wish) =>
        loseOneOf(
          wish,
          wish.camp.roster.members.filter(({ rank }) => rank === 'henchman'),
        ),
    ],
    GONE,
  ],
};

/** He may have died since the last roll, or lost the thing. */
function bearerOf({ camp, hero, item }: Wishing): Member | undefined {
  const now = findMember(camp, hero.id);
  return now?.equipment.includes(item) ? now : undefined;
}

function roll(wish: Wishing, side: keyof typeof LAMP): void {
  const { camp, ctx, item } = wish;
  const hero = bearerOf(wish);
  if (!hero) return;
  const tables = wareOf(item)?.between?.wishes === 'lamp' ? LAMP : PAW;
  const face = ctx.dice.total(1, about(camp, side === 'good' ? wishing : souring, hero));
  const [result, happen] = tables[side][face - 1]!;
  ctx.note(about(camp, telling, hero, { result }));
  happen({ ...wish, hero });
}

function offerPaw(wish: Wishing, isUsed: boolean): void {
  const { camp } = wish;
  const wasIdle = spend(camp, IDLE);
  if (isUsed) {
    for (const side of ['good', 'good', 'good', 'bad'] as const) roll(wish, side);
    if (!spend(camp, USED_TWICE)) foretell(camp, spend(camp, USED_ONCE) ? USED_TWICE : USED_ONCE);
    else if (bearerOf(wish)) loseItems(wish, [wish.item]);
  } else if (wasIdle) roll(wish, 'bad');
  else foretell(camp, IDLE);
  if (!bearerOf(wish)) for (const mark of [USED_ONCE, USED_TWICE]) spend(camp, mark);
}

export const makeWishes: Step = (camp, ctx, state) => {
  for (const hero of ableHeroes(camp)) {
    const { id: item, wishes } = perkFor(camp, hero, 'wishes') ?? {};
    if (item === undefined || !findMember(camp, hero.id)) continue;
    const wish = { camp, ctx, state, hero, item };
    const prompt = `Does ${hero.name} wish on the ${nameOf(camp.roster, item)}?`;
    const isUsed = agrees(camp, ctx, wishing, prompt, ['Make three wishes', 'Not now']);
    if (wishes === 'paw') offerPaw(wish, isUsed);
    else if (isUsed) for (let i = 0; i < 6; i++) roll(wish, i % 2 === 0 ? 'good' : 'bad');
  }
};
