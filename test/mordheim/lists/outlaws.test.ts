import { expect, it } from 'vitest';
import { skillsFor } from '../../../src/mordheim/roster/access.ts';
import { band } from '../../campaign/camp.ts';
import { patch, shot } from '../../support/battle.ts';
import { caster, faults, hits } from './kit.ts';

const LIST = 'stirwood-outlaws';

it('outlaw-bowman starts with a bow, and never has two', () => {
  const led = (...equipment) =>
    faults(band(LIST, ['outlaw-leader', { equipment }]), { starting: true });
  expect(led('dagger')).toMatch(/must carry a bow/);
  expect(led('bow', 'short-bow')).toMatch(/only one bow/);
  expect(led('bow')).not.toMatch(/bow/);
});

it('bows-only refuses a crossbow even to a Weapons Expert', () => {
  const expert = { skills: ['weapons-expert'] };
  expect(faults(band(LIST, ['outlaw-leader', { ...expert, equipment: ['crossbow'] }]))).toMatch(
    /never uses/,
  );
  expect(faults(band(LIST, ['outlaw-leader', { ...expert, equipment: ['elf-bow'] }]))).toBe('');
});

it('outlaw-cleric takes the place of a Champion or a Petty Thief, and has no Arcane Lore', () => {
  const three = ['outlaw-leader', 'cleric', 'outlaw-champion', 'outlaw-champion', 'petty-thief'];
  const roster = band(LIST, ...three);
  expect(faults(roster)).toBe('');
  expect(faults(band(LIST, ...three, 'petty-thief'))).toMatch(/take the place/);
  expect(skillsFor(roster, roster.members[1]).map(({ id }) => id)).not.toContain('arcane-lore');
});

const mire = patch([30, 26], 1);
const terrain = [{ ...mire, patches: [{ ...mire.patches[0], material: 'bushes' }] }];
const CLOAKED = { kit: ['forest-cloak'], at: [30, 24] };

it('forest-cloak is -1 to be shot beside a bush, but not from within the shooter’s Initiative', () => {
  const needed = (hans, setting) => shot(hans, CLOAKED, 'hit 1', setting).needed('SHOOT-8');
  expect([needed({}, { terrain }), needed({}, {}), needed({ I: 10 }, { terrain })]).toEqual([
    5, 4, 4,
  ]);
});

it('forest-cloak stops a spell on 1-3', () => {
  const struck = (dice) =>
    hits(caster('storm-of-magic', {}, CLOAKED, { terrain }).works('Grim', dice));
  expect([struck('forest-cloak 3'), struck('forest-cloak 4, wound 1')]).toEqual([[], ['Grim S5']]);
});
