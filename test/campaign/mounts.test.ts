import { expect, test } from 'vitest';
import { rollForCasualties } from '../../src/mordheim/campaign/casualties.ts';
import { strikeOffMounts } from '../../src/mordheim/campaign/mounts.ts';
import { seekRarities } from '../../src/mordheim/campaign/rare-items.ts';
import { skillsFor } from '../../src/mordheim/roster/access.ts';
import { problemsOf, ratingOf } from '../../src/mordheim/roster/index.ts';
import { band, OUT, play } from './camp.ts';

const FULL_RECOVERY = 'SI-3 4, SI-3.units 5';

function fallen(line, script: string, fates = { m2: OUT }) {
  const step = (...args) => [rollForCasualties, strikeOffMounts].forEach((each) => each(...args));
  const { roster } = play(step, band('reikland', 'captain', line), script, [], { fates });
  return roster.members.slice(1).map(({ count, equipment }) => `${count} ${equipment.join(' ')}`);
}

const champion = (...equipment: string[]) => ['champion', { equipment }] as const;

test('riding.loss: the mount of a fallen rider is killed on 1-2, or on 1 if it is barded', () => {
  expect(fallen(champion('horse'), `${FULL_RECOVERY}, riding.loss 2`)).toEqual(['1 ']);
  expect(fallen(champion('horse'), `${FULL_RECOVERY}, riding.loss 3`)).toEqual(['1 horse']);
  expect(fallen(champion('warhorse', 'barding'), `${FULL_RECOVERY}, riding.loss 2`)).toEqual([
    '1 warhorse barding',
  ]);
});

test('riding.on-foot: there is no roll if he fell on foot', () => {
  const m2 = { ...OUT, aftermath: ['riding.on-foot'] };
  expect(fallen(champion('horse'), FULL_RECOVERY, { m2 })).toEqual(['1 horse']);
});

test('whoa-boy.crushed: he rolls twice for serious injury', () => {
  const m2 = { ...OUT, aftermath: ['whoa-boy.crushed'] };
  const script = `${FULL_RECOVERY}, SI-3 1, SI-3.units 1`;
  expect(fallen(champion('horse'), script, { m2 })).toEqual([]);
});

test('riding.loss: the rest of a group keep their mounts', () => {
  const group = ['warrior', { count: 3, equipment: ['horse'] }];
  expect(fallen(group, 'SI-2 6, riding.loss 1', { 'm2/0': OUT })).toEqual(['2 horse', '1 ']);
});

test('ride-horse: a Hero learns to ride what he owns, then the other skills, and keeps them', () => {
  const open = (more) => {
    const roster = band('reikland', ['captain', more]);
    return skillsFor(roster, roster.members[0]).filter(({ list }) => list === 'cavalry');
  };
  expect(open({})).toEqual([]);
  expect(open({ equipment: ['horse'] }).map(({ id }) => id)).toEqual(['ride-horse']);
  expect(open({ skills: ['ride-horse'] })).toHaveLength(9);
});

test('giant-wolf: no warband has both wolves and spiders', () => {
  const goblin = (mount) => ['goblin', { rank: 'hero', equipment: [mount] }] as const;
  const problems = (...mounts) =>
    JSON.stringify(problemsOf(band('orcs', ...mounts.map(goblin)), {}));
  expect(problems('giant-wolf', 'giant-spider-mount')).toMatch(/beside Giant spider/);
  expect(problems('giant-wolf', 'giant-wolf')).not.toMatch(/Giant/);
});

test('RATE-5: the Freelancer comes with a warhorse, which is in his rating of 21', () => {
  const roster = band('reikland', 'freelancer');
  expect([roster.members[0].equipment.includes('warhorse'), ratingOf(roster)]).toEqual([true, 21]);
});

test('rhinox: its seeker adds his Strength, and is injured if he then fails a Strength test', () => {
  const roster = band('merchant-caravans', 'caravan-merchant');
  const script = 'TRADE-2 6 6, TRADE-2.taming 4, SI-3 1, SI-3.units 1, TRADE-2.price 1';
  expect(play(seekRarities, roster, script, ['rhinox']).roster.members).toEqual([]);
});
