import { defineRule } from '../../../engine/rule.ts';
import { bar, whyNot } from '../../battle/actions.ts';
import { plainAttack } from '../../battle/attack.ts';
import { itemOf, type Item } from '../../battle/equipment.ts';
import { takeHits } from '../../battle/harm.ts';
import { passesLeadership } from '../../battle/leadership.ts';
import { lengthOf } from '../../battle/travel.ts';
import { opponentsOf, spotOf } from '../../battle/warriors.ts';
import { chargesUnlessHeld } from '../impetuosity.ts';
import type { Label, Ware } from '../types.ts';
import { rare, ware, type Trade } from '../wares.ts';
import { keepsSeat, loseControl } from './control.ts';
import { defineBarding, defineMount } from './define.ts';
import { BALKED } from './mounting.ts';
import { isBeast, type Beast } from './saddle.ts';
import { WAGON } from './wagons.ts';

// From the rulebook, Blazing Saddles in the Annual 2002, and Border Town Burning.

export const horse = defineMount({
  id: 'horse',
  name: 'Horse',
  aka: ['Riding Horse', 'Draft Horse', 'Riding/Draft Horse'],
  cost: 40,
  line: '8 1 0 3 3 1 3 0 5',
  coat: '#b07a45',
  rating: 3,
});

export const warhorse = defineMount({
  id: 'warhorse',
  name: 'Warhorse',
  cost: 80,
  line: '8 3 0 3 3 1 3 1 5',
  coat: '#8a5a36',
  rating: 5,
  schooled: true,
});

export const barding = defineBarding({
  id: 'barding',
  name: 'Barding',
  cost: 80,
  explanation:
    'Armour for a warhorse: +1 to its rider’s save, and -1 Movement. It dies after a battle only on a 1.',
  fits: [warhorse.id],
  slows: 1,
});

const stubborn = defineRule({
  id: 'mule.stubborn',
  name: 'Stubborn',
  explanation: 'A mule moves only in a turn in which its rider passes a Leadership test.',
  says: '{who} urges his mule on',
  outcomes: { failed: 'it will not budge' },
});

export const mule = defineMount({
  id: 'mule',
  name: 'Mule',
  cost: 30,
  line: '6 2 0 3 3 1 2 0 4',
  coat: '#9a948a',
  about: `${stubborn.explanation} It never charges, and if it is charged he loses control of it.`,
  ruling: 'He may still get off one that will not move.',
  ridden: {
    traits: ['riding:balks'],
    forbids: (action) => (action === 'charge' ? 'a mule will not charge' : undefined),
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side || whyNot(battle, who, 'move')) return;
      if (!passesLeadership(battle, ctx, who, stubborn)) bar(who, BALKED, 'move');
    },
    combatStarts(who, battle, ctx) {
      if (opponentsOf(battle, who).some(({ turn }) => turn.charged)) loseControl(battle, ctx, who);
    },
  },
});

export const elvenSteed = defineMount({
  id: 'elven-steed',
  name: 'Elven steed',
  aka: ['Dark Steed'],
  cost: 90,
  line: '9 3 0 3 3 1 4 1 5',
  coat: '#eeeae0',
  schooled: true,
});

export const chaosSteed = defineMount({
  id: 'chaos-steed',
  name: 'Chaos steed',
  cost: 90,
  line: '8 3 0 4 3 1 3 1 5',
  coat: '#7a2f35',
  schooled: true,
});

export const nightmare = defineMount({
  id: 'nightmare',
  name: 'Nightmare',
  cost: 95,
  line: '8 2 0 3 3 1 2 1 5',
  coat: '#5b5f73',
  about: 'It cannot run. It never bolts, and needs no test to control.',
  ridden: {
    traits: ['riding:docile'],
    forbids: (action) => (action === 'run' ? 'a Nightmare never runs' : undefined),
  },
});

export const warBoar = defineMount({
  id: 'war-boar',
  name: 'War boar',
  aka: ['Boar'],
  cost: 90,
  line: '7 3 0 3 4 1 3 1 3',
  coat: '#6b4f3f',
  save: 2,
  about: 'It has +2 Strength on a charge.',
  adjust: (attack, { turn }) => (attack.strength += turn.charged ? 2 : 0),
});

export const giantWolf = defineMount({
  id: 'giant-wolf',
  name: 'Giant wolf',
  cost: 85,
  line: '9 3 0 3 3 1 4 1 4',
  coat: '#8d939b',
});

const SPIDERS_JUMP = 2;

export const giantSpider = defineMount({
  id: 'giant-spider-mount',
  name: 'Giant spider',
  cost: 100,
  line: '7 3 0 3 3 1 4 1 4',
  coat: '#4d4458',
  about:
    'Its bite wounds as Strength 4, with no change to the save. It walks up and down walls with no test. It jumps at most 2", and its rider then tests Initiative or loses control.',
  ruling: 'It may go into the ruins, which have no roofs.',
  adjust(attack) {
    attack.saveStrength = attack.strength;
    attack.strength += 1;
  },
  climbs: true,
  ridden: {
    highestJump: SPIDERS_JUMP,
    widestGap: SPIDERS_JUMP,
    trials: () => [],
    waylays: (legs, who, battle, ctx) =>
      legs.some(({ means }) => means === 'jump' || means === 'leap')
        ? { after: Infinity, strike: () => keepsSeat(battle, ctx, who, spiderJump) }
        : undefined,
  },
});

const spiderJump = defineRule({
  id: 'giant-spider-mount.jump',
  name: 'A spider’s jump',
  explanation: 'Its rider tests Initiative, or loses control.',
  says: '{who} clings on as his spider jumps',
});

export const coldOne = defineMount({
  id: 'cold-one',
  name: 'Cold One',
  cost: 100,
  line: '7 3 0 4 4 1 3 1 3',
  coat: '#4f8a6b',
  save: 2,
  about: 'It causes fear, and its rider tests for stupidity.',
  ridden: { traits: ['causesFear', 'stupid'] },
});

const badTempered = defineRule({
  id: 'rhinox.temper',
  name: 'Bad tempered',
  explanation: 'If he could charge, its rider passes a Leadership test or must.',
  says: '{who} reins in his Rhinox',
  outcomes: { failed: 'it charges' },
});

const THUNDEROUS = 7;

const thunderous = defineRule({
  id: 'rhinox.charge',
  name: 'Thunderous charge',
  explanation: `A charge of over ${THUNDEROUS}" makes D3 hits at Strength 5.`,
  says: 'The Rhinox of {who} crashes into {whom}',
});

export const rhinox: Beast = defineMount({
  id: 'rhinox',
  name: 'Rhinox',
  cost: 200,
  line: '7 3 0 5 5 2 2 3 5',
  coat: '#7d6a55',
  rating: 20,
  about: `It causes fear. ${badTempered.explanation} ${thunderous.explanation} A Hero adds his Strength to his roll to find one, and then tests Strength or rolls for serious injury.`,
  ruling: 'Its temper is tested once the other charges are in.',
  ridden: {
    traits: ['causesFear'],
    compulsoryMoves: chargesUnlessHeld(() => badTempered),
    moved(from, who, battle, ctx) {
      const [whom] = opponentsOf(battle, who);
      if (!whom || !who.turn.charged || lengthOf([from, spotOf(who)]) <= THUNDEROUS) return;
      const impact = plainAttack('hazard', thunderous, who, whom, rhinox.beast.S);
      takeHits(battle, ctx, impact, ctx.dice.d3({ rule: thunderous, who, whom }));
    },
  },
});

export const templeDog = defineMount({
  id: 'temple-dog',
  name: 'Temple dog',
  cost: 250,
  line: '6 5 0 5 5 3 3 3 8',
  coat: '#b9b39a',
  rating: 20,
  about: 'It causes fear. Its attacks are magical, and have +1 Strength on a charge.',
  adjust(attack, { turn }) {
    attack.magical = true;
    if (turn.charged) attack.strength += 1;
  },
  ridden: { traits: ['causesFear'] },
});

const HUMANS: readonly Label[] = ['tag:human'];
const GOBLINS: readonly Label[] = ['tag:goblin', 'kind:goblin'];
const NORTHMEN: readonly Label[] = ['tag:norse', 'tag:marauder'];

function sold(item: Item, trade: Trade): Ware {
  return ware(item, { category: 'mount', ...trade });
}

export const MOUNTS: readonly Ware[] = [
  sold(horse, { ...rare(8), only: HUMANS, rarityFor: [{ who: 'tag:horsemen', rarity: null }] }),
  sold(warhorse, { ...rare(11), only: HUMANS }),
  sold(barding, { ...rare(8), only: HUMANS }),
  sold(mule, { ...rare(7), not: ['trait:large'] }),
  sold(elvenSteed, { ...rare(10), only: ['tag:elf'] }),
  sold(chaosSteed, {
    ...rare(11),
    only: ['tag:chaos'],
    not: ['trait:possessed', 'tag:skaven', 'tag:beastman'],
  }),
  sold(nightmare, { ...rare(11), only: ['kind:vampire', 'kind:necromancer', 'kind:grave-guard'] }),
  sold(warBoar, { ...rare(11), only: ['trait:orc'] }),
  sold(giantWolf, { ...rare(10), only: GOBLINS, neverWith: giantSpider.id }),
  sold(giantSpider, { ...rare(11), only: GOBLINS }),
  sold(coldOne, { ...rare(11), only: ['tag:dark-elf', 'tag:lizardman', ...NORTHMEN] }),
  sold(rhinox, { ...rare(15, 1, 10), only: ['tag:ogre', 'tag:merchant', ...NORTHMEN], wild: true }),
  sold(templeDog, {
    ...rare(13, 1, 10),
    only: ['tag:clergy', 'kind:warrior-priest', 'kind:dragon-monk'],
  }),
  WAGON,
];

export const BEASTS: readonly Beast[] = MOUNTS.map(({ id }) => itemOf(id)).filter(isBeast);
