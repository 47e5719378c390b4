import { describe, expect, test } from 'vitest';
import { muster } from '../../src/mordheim/battle/muster.ts';
import { HIRED_SWORDS, ITEMS, LISTS, SKILLS } from '../../src/mordheim/lists/index.ts';
import { warbandOf } from '../../src/mordheim/roster/index.ts';
import { checkRoster } from '../../src/rosters/index.ts';
import { profile } from '../../src/warhammer/profile.ts';
import { fixture, hero, read, refusal, toolheim, warband } from './files.ts';

const CULT = fixture('cult.yml');
const MAN = 'stats: M4, WS3, BS3, S3, T3, W1, I3, A1, Ld7, Sv-';

describe('a warband in mid-campaign', () => {
  const roster = warband(CULT);
  const [magister, mutant, brother, warlock, darksouls] = roster.members;

  test('has its size, cost, rating and treasury', () => {
    expect(checkRoster(read(CULT))).toEqual({
      name: 'The Seventh Bell',
      list: 'possessed',
      models: 9,
      cost: 527,
      rating: 93,
      problems: [],
      unknown: ['Silver Bell'],
    });
    expect(roster).toMatchObject({ gold: 14, wyrdstone: 3, stash: ['short-bow'] });
    expect(roster.notes).toBe('campaign: 2\nOwes the ferryman 2 crowns.');
  });

  test('keeps advances, spells and injuries', () => {
    expect(roster.leader).toBe(magister!.id);
    expect(magister).toMatchObject({
      experience: 24,
      profile: { WS: 5 },
      equipment: ['sword', 'dagger', 'light-armour', 'holy-relic'],
      spells: ['eye-of-god', 'dark-blood'],
      injuries: ['PRE-2'],
    });
  });

  test('has its promoted Henchman, its hired sword and its groups', () => {
    expect(brother).toMatchObject({
      rank: 'hero',
      kind: 'brethren',
      skillLists: ['shooting', 'strength'],
      notes: 'Chest Wound',
    });
    expect(warlock).toMatchObject({ rank: 'hiredSword', kind: 'warlock', equipment: ['staff'] });
    expect(darksouls).toMatchObject({ rank: 'henchman', count: 3, equipment: ['flail'] });
  });

  test('fights with the file’s profile, though a mutation adds to it', () => {
    const table = { width: 48, depth: 48, setting: 'streets', pieces: [] } as const;
    const { warriors } = muster([warbandOf(roster)], table, [], {});
    expect(mutant!.profile.M).toBe(4);
    expect(warriors[1]!.profile).toEqual(profile(5, 3, 3, 3, 3, 1, 3, 1, 7));
  });

  test.each([
    ['a byte order mark', `\uFEFF${CULT}`],
    ['CRLF', CULT.replaceAll('\n', '\r\n')],
    ['wide spaces', CULT.replaceAll(', ', ' ,   ').replaceAll('XP]', ' xp ]')],
    ['other keys', CULT.replace('heros:', 'Heroes:').replaceAll('armour:', 'Armor:')],
    ['lists', CULT.replace(/weapons: (.*)/g, 'weapons: [$1]')],
    ['curly quotes', CULT.replace("'", '’')],
  ])('reads the same with %s', (_, text) => expect(warband(text)).toEqual(roster));
});

describe('names', () => {
  test.each([
    ['2x Dagger', 'dagger dagger'],
    ['Dagger x2', 'dagger dagger'],
    ['daggers (2)', 'dagger dagger'],
    ['2 × AXES; two clubs', 'axe axe club club'],
    ['2 Handed Weapon', 'double-handed-weapon'],
    ['Two-handed sword', 'double-handed-weapon'],
    ['Brace of Dueling Pistols', 'duelling-pistol duelling-pistol'],
    ['Pistols (brace)', 'pistol pistol'],
    ['a pair of weeping blades', 'weeping-blades'],
    ['Rope & Hook, Longbow, Throwing Knife', 'rope-and-hook long-bow throwing-knives'],
    ['none', ''],
  ])('"%s" is equipment', (weapons, ids) => {
    const { equipment, unknown } = hero('Reikland', 'A (Champion)', `weapons: ${weapons}`);
    expect([equipment.join(' '), unknown]).toEqual([ids, []]);
  });

  test('every list, kind, item and skill is known by its own name', () => {
    for (const { id, name, entries } of Object.values(LISTS)) {
      expect(warband(toolheim(name, 'A (Warlock)')).list).toBe(id);
      for (const { kind, title } of entries) expect(hero(name, `A (${title})`).kind).toBe(kind);
    }
    for (const { kind, title } of HIRED_SWORDS) {
      expect(hero('Averlanders', `A (${title})`, 'hiredsword: true').kind).toBe(kind);
    }
    for (const { id, name } of Object.values(ITEMS)) {
      const kind = id === 'hideous-blessing' ? 'Tainted One' : 'Brethren';
      expect(hero('Carnival of Chaos', `A (${kind})`, `armour: ${name}`).equipment).toEqual([id]);
    }
    for (const { id, name, list } of Object.values(SKILLS).flat()) {
      // Two lists may give one name to different skills, so it is asked of one who can learn it.
      const learns = ({ skillLists, rules }) => skillLists.includes(list) && !rules.includes(id);
      const own = Object.values(LISTS).find(({ entries }) => entries.some(learns));
      const title = own?.entries.find(learns).title ?? 'Champion';
      expect(hero(own?.name ?? 'Reikland', `A (${title})`, `rules: ${name}`).skills).toEqual([id]);
    }
  });

  test('Word of Pain is the spell of the caster’s own list', () => {
    const rules = 'rules: Word of Pain';
    expect(hero('Dark Elves', 'A (Sorceress)', rules).spells).toEqual(['dark-elf-word-of-pain']);
    expect(hero('Possessed', 'A (Magister)', rules).spells).toEqual(['word-of-pain']);
  });

  test('a rule that his kind already has is not a skill as well', () => {
    const rules = 'rules: Fearsome, No Pain, Immune to Poison';
    expect(hero('Undead', 'A (Vampire)', rules)).toMatchObject({ skills: [], unknown: [] });
    expect(hero('Undead', 'A (Dreg)', rules)).toMatchObject({
      skills: ['fearsome'],
      unknown: ['No Pain', 'Immune to Poison'],
    });
  });

  test('Nurgle’s Rot is a ritual for the Master and a blessing for the Tainted', () => {
    const rot = "rules: Nurgle's Rot";
    expect(hero('Carnival', 'A (Carnival Master)', rot).spells).toEqual(['nurgles-rot-ritual']);
    expect(hero('Carnival', 'A (Tainted One)', rot).equipment).toEqual(['nurgles-rot']);
  });

  test('a near miss is listed, not guessed', () => {
    const { equipment, unknown } = hero('Skaven', 'A (Black Skaven)', 'weapons: Swrod, 2x Spork');
    expect([equipment, unknown]).toEqual([[], ['Swrod', '2x Spork']]);
  });

  test('an unknown spell, key or skill list is listed', () => {
    const fields = ['rules: Wizard (Lifestealer, Frog)', 'pet: Toad', 'skilllists: Cooking'];
    expect(hero('Undead', 'A (Necromancer)', ...fields)).toMatchObject({
      spells: ['lifestealer'],
      unknown: ['Frog', 'pet: Toad', 'Cooking (skill list)'],
    });
  });

  test('an unknown list or kind keeps its profile', () => {
    const file = read(toolheim('Fishmen', 'Itzi (Tide Caller) [20XP]', MAN, 'weapons: Spear'));
    expect(file.unknown).toEqual(['Tide Caller (warrior type)', 'Fishmen (warband list)']);
    expect(file).toMatchObject({
      roster: {
        members: [{ equipment: ['spear'], profile: { Ld: 7 } }],
        customTypes: [{ title: 'Tide Caller' }],
      },
    });
  });
});

describe('profiles', () => {
  test.each([
    'stats: ld 7; a 1; i 3; w 1; t 3; s 3; bs 3; ws 3; m 4',
    'stats: 4 3 3 3 3 1 3 1 7',
    'stats: M4", WS3, BS3, S3(4), T3, W1, I3, A1, Ld7, Sv5+',
    'stats: { M: 4, WS: 3, BS: 3, S: 3, T: 3, W: 1, I: 3, A: 1, Ld: 7 }',
  ])('%s', (stats) => {
    expect(hero('Undead', 'A (Vampire)', stats).profile).toEqual(
      profile(4, 3, 3, 3, 3, 1, 3, 1, 7),
    );
  });

  test('the list stands in for a rolled value, and for no profile at all', () => {
    expect(hero('Orcs', 'A (Cave Squig)', MAN.replace('M4', 'M2D6')).profile.M).toBe(7);
    expect(hero('Undead', 'A (Vampire)')).toMatchObject({ profile: { M: 6 }, experience: 20 });
  });
});

test.each([
  [toolheim('Undead', 'A (Dreg)', MAN.replace('T3, ', '')), /^Line 4: .* no Toughness/],
  [toolheim('Undead', 'A (Dreg)', MAN.replace('T3', 'S4')), /^Line 4: .* S twice/],
  [toolheim('Undead', 'A (Dreg)', MAN.replace('T3', 'T3x')), /^Line 4: Toughness .* "3x"/],
  [toolheim('Undead', 'A (Dreg)', MAN.replace('T3', 'T99')), /^Line 3: Member 1 \(T\)/],
  [toolheim('Undead', 'A (Dreg) [many XP]'), /^Line 3: Write a warrior as/],
  [toolheim('Undead', 'A (Lich)'), /^Line 3: "Lich" is not on the list, and has no profile/],
  [toolheim('Undead', 'A (0 Dregs)'), /^Line 3: .* at least one model/],
  [toolheim('Undead', 'A (99999999 Dregs)'), /^Line 3: .* at most 60/],
  [toolheim('Undead', 'A (Dreg)', 'weapons: 999999999x Axe'), /^Line 3: .*equipment.*30/],
  [toolheim('Undead', 'A (Dreg)', 'hiredsword: maybe'), /^Line 4: .* true or false/],
  [toolheim('Undead', 'A (Dreg)', 'weapons: Axe', 'weapons: Bow'), /^Line 5: .* comes twice/],
  [toolheim('Mercenaries', 'A (Captain)'), /^Line 1: Say which Mercenaries/],
  [CULT.replace('gc: 14', 'gc: 1,400'), /^Line 3: "gc" must be a whole number/],
  [CULT.replace('    weapons: Staff', '\tweapons: Staff'), /^Line 30: The YAML is malformed/],
  [CULT.replace('gc: ', 'gc:\u00a0'), /^Line 3: .*non-breaking/],
  [`${CULT}---\n${CULT}`, /^Line 45: A second document/],
  ['warband: The Pack', /^Line 1: Write the warband as/],
])('a malformed file names its line and cause (%#)', (text, message) => {
  expect(refusal(text)).toMatch(message);
});
