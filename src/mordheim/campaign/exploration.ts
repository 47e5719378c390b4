import { definePart, defineRule } from '../../engine/rule.ts';
import type { Between } from '../between.ts';
import { customOf, nameOf, perksOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import {
  ableMembers,
  about,
  activeHeroes,
  activeMembers,
  pick,
  spend,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';
import { COMMON_LOCATIONS, stragglersTale } from './locations.ts';
import { goesOnExpedition } from './expeditions.ts';
import { findWyrdstone, MAPS } from './loot.ts';
import { catacombEntrance, RARE_LOCATIONS } from './rare-locations.ts';
import { locating, type Location } from './search.ts';

const exploring = defineRule({
  id: 'EXP-1',
  name: 'Exploration',
  explanation:
    'Roll a D6 for each Hero who fought and was not put out of action, and one more for winning.',
  says: '{who} searches the ruins',
});

const extraDie = definePart(exploring, 'extra', '{side|rolls|roll} another die ({reason})');

const keepingSix = defineRule({
  id: 'EXP-2',
  name: 'Six dice at most',
  explanation: 'However many dice are rolled, the player keeps at most six.',
});

const secondThoughts = defineRule({
  id: 'EXP-3',
  name: 'Changing the dice',
  explanation:
    'Some skills, maps and guides re-roll a die, or move one by 1. No die is re-rolled twice.',
  ruling:
    'A Resource Hunter who was put out of action still moves a die, as the game’s designer says, and as an Elf Ranger does.',
  says: '{side|re-rolls|re-roll} a {face}',
});

const wyrdstoneFound = defineRule({
  id: 'EXP-4',
  name: 'Wyrdstone found',
  explanation:
    'The dice add up to shards: 1 up to 5, 2 from 6, 3 from 12, 4 from 18, 5 from 25, 6 from 31 and 7 from 36. Dwarfs find one more.',
  says: '{side|keeps|keep} {faces}, making {sum}',
});

const MAX_DICE = 6;
const SHARD_STEPS = [1, 6, 12, 18, 25, 31, 36];
const FACES = [1, 2, 3, 4, 5, 6];
const LOCATIONS = [...COMMON_LOCATIONS, ...RARE_LOCATIONS];

function sumOf(faces: readonly number[]): number {
  return faces.reduce((sum, face) => sum + face, 0);
}

function shardsFor(faces: readonly number[]): number {
  return SHARD_STEPS.filter((step) => sumOf(faces) >= step).length;
}

/** The size of the best set, then its face, as two digits. */
function bestSet(faces: readonly number[]): number {
  return Math.max(...FACES.map((face) => 10 * faces.filter((each) => each === face).length + face));
}

function locationFor(faces: readonly number[]): Location | undefined {
  return LOCATIONS.find(({ rule }) => rule.id === `LOC-${bestSet(faces)}`);
}

/** Roughly in gold crowns. */
function worthOf(faces: readonly number[]): number {
  return 15 * shardsFor(faces) + (bestSet(faces) > 20 ? bestSet(faces) - 15 : 0);
}

function describe(faces: readonly number[]): string {
  const place = locationFor(faces)?.rule.name;
  return `${faces.join(' ')}: wyrdstone ${shardsFor(faces)}${place ? `, ${place}` : ''}`;
}

function replaced(faces: readonly number[], at: number, ...by: number[]): number[] {
  return [...faces.slice(0, at), ...by, ...faces.slice(at + 1)];
}

/** The places of the dice, one for each different face. */
function distinct(
  faces: readonly number[],
  places: readonly number[] = [...faces.keys()],
): number[] {
  return places.filter((at) => places.find((other) => faces[other] === faces[at]) === at);
}

function knacks(camp: Camp, members: readonly Member[], knack: Between['exploration']): number {
  const had = (member: Member): number =>
    perksOf(camp.roster, member).filter(({ exploration }) => exploration === knack).length;
  return sumOf(members.map((member) => member.count * had(member)));
}

function guided({ guidance }: Camp, knack: Between['exploration']): number {
  return guidance.filter((each) => each === knack).length;
}

function searchBy(camp: Camp, ctx: CampContext, hero: Member): number[] {
  const roll = (): number => ctx.dice.total(1, about(camp, exploring, hero));
  let first = roll();
  if (knacks(camp, [hero], 'bestOfTwo') > 0) {
    const options = [...new Set([first, roll()])].map((face) => ({
      id: String(face),
      label: `The ${face}`,
      worth: face,
    }));
    first = pick(camp, ctx, exploring, `Which die does ${hero.name} keep?`, options).worth;
  }
  return [first, ...Array.from({ length: knacks(camp, [hero], 'extraDie') }, roll)];
}

function discardOne(camp: Camp, ctx: CampContext, faces: readonly number[]): number[] {
  const options = distinct(faces).map((at) => {
    const left = replaced(faces, at);
    const leaves = left.length > MAX_DICE ? left.join(' ') : describe(left);
    return {
      id: String(faces[at]),
      label: `Discard a ${faces[at]}, leaving ${leaves}`,
      worth: worthOf(left),
      left,
    };
  });
  return pick(camp, ctx, keepingSix, `You rolled ${faces.join(' ')}. Discard one die.`, options)
    .left;
}

function rollDice(camp: Camp, ctx: CampContext): number[] {
  const another = (reason: string): number =>
    ctx.dice.total(1, about(camp, extraDie, undefined, { reason }));
  let faces = activeHeroes(camp).flatMap((hero) => searchBy(camp, ctx, hero));
  if (camp.report.won) faces.push(another('for winning'));
  const custom = customOf(camp.roster, 'exploration');
  if (custom?.exploration === 'extraDie')
    faces.push(another(`for ${nameOf(camp.roster, custom.id)}`));
  if (spend(camp, stragglersTale))
    faces = discardOne(camp, ctx, [...faces, another('for the straggler’s tale')]);
  while (faces.length > MAX_DICE) faces = discardOne(camp, ctx, faces);
  return faces;
}

function rerollsOf(camp: Camp): number {
  const fromMaps = (spend(camp, MAPS.vague) ? 1 : 0) + (spend(camp, MAPS.accurate) ? 3 : 0);
  return (
    knacks(camp, activeMembers(camp), 'reroll') +
    guided(camp, 'reroll') +
    Number(camp.fortunes.includes(catacombEntrance.id)) +
    fromMaps
  );
}

function reroll(camp: Camp, ctx: CampContext, rolled: readonly number[]): readonly number[] {
  let faces = rolled;
  let fresh = [...faces.keys()];
  for (let left = rerollsOf(camp); left > 0 && fresh.length > 0; left--) {
    const options = distinct(faces, fresh).map((at) => ({
      id: String(faces[at]),
      label: `Re-roll a ${faces[at]}`,
      worth: sumOf(FACES.map((face) => worthOf(replaced(faces, at, face)))) / FACES.length,
      at,
    }));
    const keep = { id: 'keep', label: 'Keep them', worth: worthOf(faces), at: -1 };
    const { at } = pick(
      camp,
      ctx,
      secondThoughts,
      `You have ${describe(faces)}. Re-rolls left: ${left}.`,
      [keep, ...options],
    );
    if (at < 0) break;
    faces = replaced(
      faces,
      at,
      ctx.dice.total(1, about(camp, secondThoughts, undefined, { face: faces[at] })),
    );
    fresh = fresh.filter((other) => other !== at);
  }
  return faces;
}

function nudge(camp: Camp, ctx: CampContext, faces: readonly number[]): readonly number[] {
  const options = distinct(faces).flatMap((at) =>
    FACES.filter((face) => Math.abs(face - faces[at]!) === 1).map((face) => {
      const after = replaced(faces, at, face);
      return {
        id: `${faces[at]}>${face}`,
        label: `Turn a ${faces[at]} into a ${face}, for ${describe(after)}`,
        worth: worthOf(after),
        after,
      };
    }),
  );
  const keep = {
    id: 'keep',
    label: 'Keep them',
    worth: worthOf(faces),
    after: [...faces],
    idle: true,
  };
  return pick(
    camp,
    ctx,
    secondThoughts,
    `You have ${describe(faces)}. You may move one die by 1.`,
    [keep, ...options],
  ).after;
}

export const explore: Step = (camp, ctx, state) => {
  if (goesOnExpedition(ctx, state)) return;
  let faces = reroll(camp, ctx, rollDice(camp, ctx));
  if (faces.length === 0) return;
  const nudges = knacks(camp, ableMembers(camp), 'nudge') + guided(camp, 'nudge');
  for (let left = nudges; left > 0; left--) faces = nudge(camp, ctx, faces);
  ctx.note(about(camp, wyrdstoneFound, undefined, { faces, sum: sumOf(faces) }));
  findWyrdstone(camp, ctx, shardsFor(faces) + (customOf(camp.roster, 'wyrdstone')?.wyrdstone ?? 0));
  const place = locationFor(faces);
  if (!place) return;
  ctx.note(about(camp, locating, undefined, { location: place.rule.id }));
  place.find({ camp, ctx, state, rule: place.rule });
};
