import { z } from 'zod';
import { CHARACTERISTICS } from '../../warhammer/profile.ts';
import type { Rank } from '../../mordheim/roster/index.ts';
import { shaped, type Fault, type Path } from '../fault.ts';
import { FILE_LIMITS } from '../limits.ts';
import { tidy, type Counted } from '../phrases.ts';
import type { Tree } from '../syntax/yaml.ts';
import type { DraftWarband, DraftWarrior } from './draft.ts';

// The backup of Evin89's Mordheim Manager, which holds all of a player's warbands.

const MOST_WARBANDS = 100;

const text = z.string().default('');
const names = z.array(z.string()).max(FILE_LIMITS.things).default([]);
const named = z
  .array(z.object({ name: z.string() }))
  .max(FILE_LIMITS.things)
  .default([]);

const warriorShape = z.object({
  name: text,
  groupName: text,
  unitType: text,
  type: text,
  count: z.int().default(1),
  isLeader: z.boolean().default(false),
  status: text,
  stats: z.record(z.string(), z.union([z.number(), z.string()])),
  xp: z.int().optional(),
  skillLists: names,
  skills: names,
  spells: names,
  injuries: named,
  equipment: named,
  notes: text,
});

const warriors = z.array(warriorShape).default([]);

const backupShape = z.object({
  warbands: z
    .array(
      z.object({
        name: text,
        warbandType: z.string(),
        gold: z.int().default(0),
        wyrdstoneShards: z.int().default(0),
        treasury: named,
        heroes: warriors,
        hiredSwords: warriors,
        henchmenGroups: warriors,
        notes: text,
      }),
    )
    .min(1)
    .max(MOST_WARBANDS),
});

const GONE = ['dead', 'captured', 'left'];

function thingsOf(things: readonly (string | { name: string })[], fault: Fault): Counted[] {
  return things.map((each) => ({
    name: tidy(typeof each === 'string' ? each : each.name, fault),
    count: 1,
  }));
}

function warriorOf(given: z.infer<typeof warriorShape>, rank: Rank, fault: Fault): DraftWarrior {
  const { stats, equipment, skills, spells, injuries } = given;
  const values = CHARACTERISTICS.flatMap((key) =>
    key in stats ? [[key, String(stats[key])] as const] : [],
  );
  const states = [
    ...(given.isLeader ? ['Leader'] : []),
    ...(given.status === 'missNextGame' ? ['Misses next game'] : []),
  ];
  return {
    name: tidy(given.name || given.groupName, fault),
    type: tidy(given.unitType || given.type, fault),
    rank,
    count: given.count,
    experience: given.xp,
    stats: { values: Object.fromEntries(values), fault },
    things: thingsOf([...equipment, ...skills, ...spells, ...injuries, ...states], fault),
    // It gives each warband's own skills an id of its own.
    skillLists: given.skillLists.map((name) => (/special$/i.test(name) ? 'special' : name)),
    notes: [given.notes],
    fault,
  };
}

export function readManager(tree: Tree): DraftWarband[] {
  return shaped(backupShape, tree.data, tree.faultOf).warbands.map((band, i) => {
    const at = (...path: Path): Fault => tree.faultOf(['warbands', i, ...path]);
    const ranks = [
      ['heroes', 'hero'],
      ['hiredSwords', 'hiredSword'],
      ['henchmenGroups', 'henchman'],
    ] as const;
    const gone = [...band.heroes, ...band.hiredSwords].filter(({ status }) =>
      GONE.includes(status),
    );
    return {
      name: tidy(band.name, at()),
      list: tidy(band.warbandType, at()),
      gold: band.gold,
      wyrdstone: band.wyrdstoneShards,
      stash: thingsOf(band.treasury, at()),
      warriors: ranks.flatMap(([key, rank]) =>
        band[key].flatMap((each, j) =>
          gone.includes(each) || each.count === 0 ? [] : warriorOf(each, rank, at(key, j)),
        ),
      ),
      unknown: [],
      notes: [band.notes, ...gone.map(({ name, status }) => `${name}: ${status}`)],
      fault: at(),
    };
  });
}
