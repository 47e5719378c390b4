import type { DiceTable } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { addToStash, takeFromStash } from '../roster/edits.ts';
import { allWares, wareOf } from '../roster/entries.ts';
import { masterMap } from '../roster/finds.ts';
import { lessOne, ROSTER_LIMITS } from '../roster/roster.ts';
import {
  about,
  addGold,
  change,
  foretell,
  including,
  type Aftermath,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';

const finding = defineRule({
  id: 'finds',
  name: 'Finds',
  explanation: 'Gold goes to the treasury, and items go to the stash.',
  outcomes: {
    gold: '{side|gains|gain} {count|gold crown|gold crowns}',
    wyrdstone: '{side|gains|gain} {count|shard|shards} of wyrdstone',
    item: '{side|gains|gain} {count} × {item}',
  },
});

const artefactRoll = defineRule({
  id: 'ART-0',
  name: 'Magical artefacts',
  explanation:
    'A D6 picks one of six. Each turns up once in a campaign, so one that has been found is rolled again.',
  ruling: 'Once all six have been found, there are no more.',
  says: '{side|rolls|roll} for an artefact',
});

const mapReading = defineRule({
  id: 'mordheim-map.reading',
  name: 'Reading a map',
  explanation:
    'A D6 is rolled when it is bought: 1, the opponent picks the next scenario; 2-3, re-roll one die when next exploring; 4, you pick the next scenario; 5, re-roll up to three dice when next exploring; 6, it is the master map.',
  ruling:
    'One that is found is read before the warband next explores or trades. Only the master map is kept.',
  says: '{side|studies|study} a map',
  outcomes: {
    fake: 'a fake',
    vague: 'vague',
    catacombs: 'a map of the catacombs',
    accurate: 'accurate',
    master: 'the master map',
  },
});

function mapFortune(id: string, name: string, explanation: string): Rule {
  return defineRule({ id: `mordheim-map.${id}`, name, explanation });
}

export const MAPS = {
  fake: mapFortune('fake', 'Fake map', 'The opponent picks the next scenario.'),
  vague: mapFortune('vague', 'Vague map', 'One die may be re-rolled in the next exploration.'),
  catacombs: mapFortune(
    'catacombs',
    'Map of the catacombs',
    'This warband picks the next scenario.',
  ),
  accurate: mapFortune(
    'accurate',
    'Accurate map',
    'Up to three dice may be re-rolled in the next exploration.',
  ),
};

const MAP_TABLE: DiceTable<keyof typeof MAPS | 'master'> = [
  [1, 'fake'],
  [3, 'vague'],
  [4, 'catacombs'],
  [5, 'accurate'],
  [6, 'master'],
];

const ARTEFACTS = allWares().filter(({ category }) => category === 'artefact');

export function findGold(camp: Camp, ctx: CampContext, count: number): void {
  addGold(camp, count);
  ctx.note({ ...about(camp, finding, undefined, { count }), outcome: 'gold' });
}

export function findWyrdstone(camp: Camp, ctx: CampContext, count: number): void {
  camp.roster = { ...camp.roster, wyrdstone: camp.roster.wyrdstone + count };
  ctx.note({ ...about(camp, finding, undefined, { count }), outcome: 'wyrdstone' });
}

export function findItem(camp: Camp, ctx: CampContext, item: string, count = 1): void {
  camp.roster = addToStash(camp.roster, item, count);
  ctx.note({ ...about(camp, finding, undefined, { item, count }), outcome: 'item' });
}

/** `rolled` is one that a scenario has already rolled. */
export function findArtefact(
  camp: Camp,
  ctx: CampContext,
  state: Aftermath,
  rolled?: string,
): void {
  if (ARTEFACTS.every(({ id }) => state.artefacts.includes(id))) return;
  let id = rolled;
  while (id === undefined || state.artefacts.includes(id))
    id = ARTEFACTS[ctx.dice.total(1, about(camp, artefactRoll)) - 1]!.id;
  state.artefacts = including(state.artefacts, id);
  findItem(camp, ctx, id);
}

function letters(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, '');
}

/** A scenario names its prizes in words. One that we do not know is kept by its name. */
export function itemNamed(name: string): string {
  const artefact = ARTEFACTS.find(({ id }) => letters(name).includes(letters(id)));
  const ware = artefact ?? allWares().find((each) => letters(each.name) === letters(name));
  return ware?.id ?? name.slice(0, ROSTER_LIMITS.name);
}

export function isArtefact(item: string): boolean {
  return ARTEFACTS.some(({ id }) => id === item);
}

export const bringHomeSpoils: Step = (camp, ctx, state) => {
  for (const { kind, name, count } of camp.report.spoils) {
    if (kind === 'gold') findGold(camp, ctx, count);
    else if (kind === 'wyrdstone') findWyrdstone(camp, ctx, count);
    else if (isArtefact(itemNamed(name))) findArtefact(camp, ctx, state, itemNamed(name));
    else findItem(camp, ctx, itemNamed(name), count);
  }
};

export const readMaps: Step = (camp, ctx) => {
  for (const holder of [undefined, ...camp.roster.members]) {
    for (const map of (holder?.equipment ?? camp.roster.stash).filter(
      (id) => wareOf(id)?.between?.map,
    )) {
      const worth = ctx.dice.table(MAP_TABLE, about(camp, mapReading));
      const kept = worth === 'master' ? [masterMap.id] : [];
      if (worth !== 'master') foretell(camp, MAPS[worth]);
      if (holder)
        change(camp, holder.id, ({ equipment }) => ({
          equipment: [...lessOne(equipment, map), ...kept],
        }));
      else camp.roster = addToStash(takeFromStash(camp.roster, map), masterMap.id, kept.length);
    }
  }
};
