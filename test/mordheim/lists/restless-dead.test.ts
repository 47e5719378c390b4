import { expect, it } from 'vitest';
import { rollAdvances } from '../../../src/mordheim/campaign/advances.ts';
import { rollForCasualties } from '../../../src/mordheim/campaign/casualties.ts';
import { doDeeds } from '../../../src/mordheim/campaign/deeds.ts';
import { seekRarities } from '../../../src/mordheim/campaign/rare-items.ts';
import { rollSpell } from '../../../src/mordheim/campaign/spells.ts';
import { SPELL_LISTS } from '../../../src/mordheim/lists/index.ts';
import { maxSizeOf } from '../../../src/mordheim/roster/size.ts';
import { band, OUT, play } from '../../campaign/camp.ts';
import { blows, cast, charge, duel, shot } from '../../support/battle.ts';
import { carries, caster, effects, FAR, hits, knows, mustered } from './kit.ts';

const LIST = 'restless-dead';
const fell = (liche, dice, answers = []) =>
  play(rollForCasualties, band(LIST, ['liche', liche]), dice, answers, {
    fates: { m1: OUT },
  }).member('m1');
const withWounds = (W) => ({ profile: { ...band(LIST, 'liche').members[0].profile, W } });

it('eternal pays a Wound for an injury, and D3 for death', () => {
  expect(fell({}, 'SI-3 2, SI-3.units 2', ['yes']).profile).toMatchObject({ W: 3, M: 4 });
  expect(fell(withWounds(1), 'SI-3 2, SI-3.units 2').profile).toMatchObject({ W: 1, M: 3 });
  expect(fell({}, 'SI-3 1, SI-3.units 1, SI-3.cheated 6').profile.W).toBe(1);
  expect(fell(withWounds(3), 'SI-3 1, SI-3.units 1, SI-3.cheated 6')).toBeUndefined();
});

it('ancient-lore takes a skill for an advance of a Wound', () => {
  const due = (camp) => void (camp.advances = ['m1']);
  const liche = play([due, rollAdvances], band(LIST, 'liche'), 'ADV-1 4 5, ADV-1.pair 1', [
    'yes',
    'summoner',
  ]);
  expect([liche.member('m1').profile.W, liche.member('m1').skills.at(-1)]).toEqual([4, 'summoner']);
  expect(maxSizeOf(liche.roster)).toBe(13);
});

it('feed-upon-magic turns D3 shards into a Wound, and wastes too few', () => {
  const fed = (wyrdstone) => {
    const { roster } = play(
      seekRarities,
      { ...band(LIST, 'liche'), wyrdstone },
      'feed-upon-magic 4',
      ['feed-upon-magic/errand'],
    );
    return [roster.wyrdstone, roster.members[0].profile.W];
  };
  expect([fed(3), fed(1)]).toEqual([
    [1, 5],
    [0, 4],
  ]);
});

it('gofer keeps the best two of three dice, and no-deal never looks', () => {
  const roster = { ...band(LIST, 'liche', 'necromancer', 'grave-guard'), gold: 10 };
  const after = play(seekRarities, roster, 'TRADE-2 1 3 3', ['nothing', 'lucky-charm', 'buy']);
  expect([after.roster.stash, after.need]).toEqual([['lucky-charm'], null]);
});

it('liches-apprentice starts with a spell of apprentice-necromancy that the liche-necromancy gave his master', () => {
  const us = {
    Hans: { kind: 'liche', rules: ['liche-necromancy', 'ancient-lore'] },
    Otto: { west: 2, rules: ['liches-apprentice', 'apprentice-necromancy'] },
  };
  const game = mustered(us, { Grim: FAR }, 'MAGIC-9 2, MAGIC-9 6', 'death-vision');
  expect(['Hans', 'Otto'].map((name) => game.warrior(name).spells)).toEqual([
    ['lifestealer', 'living-horror'],
    ['death-vision'],
  ]);
  const roster = band(LIST, ['liche', { spells: ['lifestealer', 'spell-of-doom'] }], 'necromancer');
  const study = (camp, ctx) => rollSpell(camp, ctx, 'm2', SPELL_LISTS['apprentice-necromancy']);
  expect(play(study, roster, 'ADV-2.spell 1, ADV-2.spell 4').member('m2').spells).toEqual([
    'spell-of-doom',
  ]);
});

it('lifestealer only gives an undead caster back what he has lost', () => {
  const wounds = (had) =>
    caster('lifestealer', knows('undead', { W: 4, wounds: had }), { east: 2, W: 2 })
      .works('Grim')
      .warrior('Hans').wounds;
  expect([wounds(2), wounds(4)]).toEqual([3, 4]);
});

it('restless-reanimation raises a Zombie, or mends a Grave Guard', () => {
  const us = {
    Guard: { kind: 'grave-guard', W: 2, wounds: 1, west: 3 },
    Corpse: { kind: 'zombie', place: 'outOfAction' },
  };
  const trial = () => caster('restless-reanimation', {}, FAR, { us });
  expect(trial().works('Guard').warrior('Guard').wounds).toBe(2);
  const { game, works } = trial();
  game.warrior('Corpse').fellOnTurn = 1;
  expect(works([24, 24]).state('Corpse')).toBe('standing');
});

it('restless-call-of-vanhel moves a Skeleton again', () => {
  const us = { Bones: { kind: 'skeleton', at: [20, 27] } };
  expect(caster('restless-call-of-vanhel', {}, FAR, { us }).works([24, 27]).at('Bones')).toEqual([
    24, 27, 0,
  ]);
});

it('living-horror wounds on D6 + 3 against Leadership, and may root a survivor', () => {
  const horrified = (roll) =>
    caster('living-horror', {}, { east: 5, W: 2 }).works('Grim', `living-horror ${roll}`);
  expect(horrified(3).warrior('Grim').wounds).toBe(2);
  expect(
    horrified(4).endTurn().step('living-horror.petrified 6 6').refusal(charge('Grim', 'Hans')),
  ).toMatch(/petrified/);
  expect(caster('living-horror', {}, knows('PSY-1', { east: 5 })).refusal('Grim')).toMatch(
    /no horror/,
  );
});

it('corpse-bomb bursts in combat, with D3 Strength 4 hits within D6"', () => {
  const us = { Hans: { kind: 'zombie' }, Otto: knows('corpse-bomb', { west: 3 }) };
  const game = mustered(us, { Grim: { east: 0 } }, '', 'Hans').endTurn(
    'corpse-bomb.primed 2, MAGIC-6.hits 4, wound 1 1',
  );
  expect([game.state('Hans'), hits(game)]).toEqual(['lost', ['Grim S4']]);
});

it('deathspeaker brings D3 Zombies for the battle', () => {
  const { battle } = duel(knows('deathspeaker'), {}, { stage: 'setUp' }).step('deathspeaker 6');
  expect(
    battle.warriors.filter(({ summoned, card }) => summoned && card.kind === 'zombie'),
  ).toHaveLength(3);
});

it('wraith-touch wounds with no roll, and feeds a Liche', () => {
  const wounds = (rules) => {
    const game = duel({ rules, W: 4, wounds: 2 }, { A: 0, T: 9, W: 2 }).endTurn(
      'hit 4, save 5',
      'use',
    );
    return [game.warrior('Hans').wounds, game.warrior('Grim').wounds];
  };
  expect([wounds(['wraith-touch', 'undead']), wounds(['wraith-touch'])]).toEqual([
    [3, 1],
    [2, 1],
  ]);
});

it('forbidden-rite stores D3 + 1 points for the next battle’s spells', () => {
  const POWER = 'forbidden-rite.power';
  const { roster } = play(seekRarities, band(LIST, ['liche', { skills: ['forbidden-rite'] }]), '', [
    'forbidden-rite/errand',
  ]);
  expect([roster.members[0].gains, play(doDeeds, roster, '').member('m1').gains ?? []]).toEqual([
    [POWER],
    [],
  ]);
  const game = mustered(
    { Hans: knows(POWER, { spells: ['death-vision'] }) },
    { Grim: FAR },
    `${POWER} 6`,
  );
  game.order(cast('Hans', 'death-vision'), 'cast 1 2', '3');
  expect([effects(game), game.warrior('Hans').counters[POWER]]).toEqual([['death-vision'], 1]);
});

it('wight-blades wound on a Hero’s 6 to hit, even the Undead', () => {
  const wounds = (rank, dice) =>
    blows(knows('wight-blades', { rank }), knows('undead', { W: 2 }), dice).warrior('Grim').wounds;
  expect([wounds('hero', 'hit 6, poison 1'), wounds('henchman', 'hit 6, wound 1')]).toEqual([1, 2]);
});

it('no-substance is Toughness 6 against all missiles but fire, which catches on 3+', () => {
  const straw = knows('no-substance', { W: 3 });
  const game = shot(carries('handgun'), straw, 'hit 4, wound 6');
  expect([game.needed('WND-3'), game.warrior('Grim').wounds]).toEqual([6, 2]);
  const lit = shot(carries('tufenk'), straw, 'hit 4, wound 1, tufenk 3');
  expect([lit.needed('WND-3'), effects(lit, 'Grim')]).toEqual([5, ['burning']]);
});

it('straw-construct re-rolls an injury that puts it out of action', () => {
  const after = (roll) =>
    blows({}, knows('straw-construct'), `hit 4, wound 4, injury 6, injury ${roll}`).state('Grim');
  expect([after(4), after(5)]).toEqual(['knockedDown', 'outOfAction']);
});

it('animated-construct needs a wizard of its own, and falls when he is wounded and fails a test', () => {
  const straw = (west) => knows('animated-construct', { west });
  const them = { Grim: { east: 0 } };
  const game = mustered({ Hans: { kind: 'liche', W: 4, A: 0 }, Straw: straw(3) }, them);
  expect(game.endTurn('hit 4, wound 4, animated-construct.bond 4 4').state('Straw')).toBe(
    'outOfAction',
  );
  const us = { Straw: straw(3), Spare: straw(6) };
  expect(duel({ kind: 'liche' }, {}, { us, stage: 'setUp' }).step().battle.warriors).toHaveLength(
    3,
  );
});
