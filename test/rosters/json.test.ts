import { describe, expect, test } from 'vitest';
import { readRosters } from '../../src/rosters/index.ts';
import { read, refusal, warband } from './files.ts';

const PROFILE = { M: 4, WS: 5, BS: 4, S: 3, T: 3, W: 1, I: 4, A: 1, Ld: 8 };

describe('New Recruit', () => {
  const file = (gameSystemName: string, catalogueName: string, ...selections: object[]) =>
    JSON.stringify({
      roster: {
        name: 'The Watch',
        gameSystemName,
        costLimits: [{ name: 'pts', value: 500 }],
        forces: [{ catalogueName, selections }],
      },
    });

  test('a warband has its profiles, kit and treasury', () => {
    const characteristics = Object.entries(PROFILE).map(([name, value]) => ({
      name,
      $text: `${value}`,
    }));
    const captain = {
      name: 'Mercenary Captain',
      customName: 'Orla',
      type: 'model',
      number: 1,
      costs: [{ name: 'pts', value: 60 }],
      profiles: [{ name: 'Captain', characteristics }],
      selections: [{ name: 'Sword', number: 2, costs: [{ name: 'pts', value: 20 }] }],
    };
    expect(warband(file('Mordheim', 'Reiklanders (1a)', captain))).toMatchObject({
      name: 'The Watch',
      gold: 420,
      members: [{ name: 'Orla', kind: 'captain', profile: PROFILE, equipment: ['sword', 'sword'] }],
    });
  });

  test('an army has its units', () => {
    const bulls = { name: 'Bulls', selections: [{ name: 'Bulls', type: 'model', number: 4 }] };
    expect(read(file('Warhammer Fantasy Battle', 'Ogre Kingdoms', bulls))).toMatchObject({
      army: { points: 500, entries: [{ troops: 'bulls', size: 4 }] },
    });
  });
});

describe('Mordheim Manager', () => {
  const orla = {
    name: 'Orla',
    unitType: 'Mercenary Captain',
    isLeader: true,
    stats: PROFILE,
    xp: 24,
    skills: ['Mighty Blow'],
    injuries: [{ name: 'Old Battle Wound' }],
    equipment: [{ name: 'Sword' }],
    status: 'missNextGame',
  };
  const band = {
    name: 'The Watch',
    warbandType: 'reiklanders',
    gold: 12,
    wyrdstoneShards: 2,
    treasury: [{ name: 'Bow' }],
    heroes: [orla, { ...orla, name: 'Piet', status: 'dead' }],
    henchmenGroups: [{ groupName: 'Lads', unitType: 'Warriors', count: 3, stats: PROFILE, xp: 1 }],
  };
  const backup = (...warbands: object[]) => JSON.stringify({ exportedAt: '2026-01-01', warbands });

  test('a backup gives the living, and notes the dead', () => {
    expect(warband(backup(band))).toMatchObject({
      list: 'reikland',
      gold: 12,
      wyrdstone: 2,
      stash: ['bow'],
      notes: 'Piet: dead',
      members: [
        {
          kind: 'captain',
          profile: PROFILE,
          experience: 24,
          skills: ['mighty-blow'],
          injuries: ['PRE-2'],
          gamesToMiss: 1,
        },
        { name: 'Lads', kind: 'warrior', count: 3 },
      ],
    });
  });

  test('every warband of a backup is read, and none is picked where one is wanted', () => {
    const text = backup(band, { ...band, name: 'The Others' });
    expect(readRosters(new TextEncoder().encode(text), 'x.json')).toHaveLength(2);
    expect(refusal(text)).toMatch(/holds 2 warbands/);
  });
});

describe('hmVBfv’s Roster Builder', () => {
  test('a tool file gives kinds, advances, injuries and German kit', () => {
    const roster = warband(
      JSON.stringify({
        wb: 'merc',
        subtype: 'reik',
        name: 'Die Wache',
        goldNow: 31,
        stash: { wyrd: 1, items: [{ name: 'Bogen', qty: 2 }] },
        models: [
          {
            uid: 1,
            uid_def: 'capt',
            name: 'Orla',
            exp: 24,
            eq: { 'Dolch (1. gratis)': 1, Schwert: 1, Pistolenpaar: 1, Axt: 0 },
            rare: { 'Gromril-Waffe': { q: 1, on: 'Schwert' } },
            adv: { WS: 1 },
            inj: [
              { code: '22', mod: { M: -1 } },
              { code: '62-63', mod: null },
            ],
          },
          { uid: 2, uid_def: 'mark', name: 'Schützen', qty: 2, eq: { Langbogen: 1 } },
        ],
        hired: [{ uid: 'hs1', key: 'trollslayer', exp: 2 }],
      }),
    );
    expect(roster).toMatchObject({
      list: 'reikland',
      gold: 31,
      stash: ['bow', 'bow'],
      members: [
        {
          kind: 'captain',
          profile: { M: 3, WS: 5 },
          equipment: ['dagger', 'gromril-sword', 'pistol', 'pistol'],
          injuries: ['hardened'],
          unknown: [],
        },
        { kind: 'marksman', rank: 'henchman', count: 2, equipment: ['long-bow'] },
        { kind: 'dwarf-troll-slayer', rank: 'hiredSword', experience: 2 },
      ],
    });
  });
});

test('any other JSON is told what to export', () => {
  expect(refusal('{"units": []}')).toMatch(/Export a \.ros.*New Recruit.*Mordheim Manager/);
});
