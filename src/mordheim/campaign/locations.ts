import { defineRule } from '../../engine/rule.ts';
import { Refusal } from '../../engine/decision.ts';
import { EXPLORATION_RULES } from '../lists/index.ts';
import { recruit } from '../roster/edits.ts';
import { typeOf, typesOf } from '../roster/entries.ts';
import { jewelledDagger, jewelledSword } from '../roster/finds.ts';
import type { Member } from '../roster/roster.ts';
import { about, addGain, agrees, change, foretell, missGames, pick, pickMember } from './camp.ts';
import { raiseZombies } from './zombies.ts';
import { earn, shareAmongHeroes } from './experience.ts';
import { findGold } from './loot.ts';
import { orPress, pressPrisoners, pressStraggler } from './press-gang.ts';
import { reinforced } from './recruits.ts';
import {
  all,
  byPrisoners,
  gold,
  howMany,
  ifCustom,
  item,
  leaderPasses,
  location,
  oneOf,
  rollGold,
  shards,
  type Find,
  type Location,
} from './search.ts';

export const stragglersTale = defineRule({
  id: 'LOC-24.tale',
  name: 'A straggler’s tale',
  explanation: 'In its next exploration the warband rolls one more die, and discards any one.',
});

export const graveRobbers = defineRule({
  id: 'LOC-45.looted',
  name: 'Grave robbers',
  explanation:
    'The next warband of Sisters or Witch Hunters that this one fights hates all its models.',
});

const well: Find = (search) => {
  const { camp, ctx, rule } = search;
  const hero = pickMember(camp, ctx, rule, 'Who goes down the well?', {
    worth: ({ profile }) => profile.T,
  });
  if (!hero) return;
  const reasons = [{ text: `Toughness ${hero.profile.T}` }];
  if (ctx.dice.atMost(hero.profile.T, { ...about(camp, rule, hero), reasons })) shards(1)(search);
  else missGames(camp, hero.id, 1);
};

const shop: Find = (search) => {
  const coins = rollGold(search, 1);
  findGold(search.camp, search.ctx, coins);
  if (coins === 1) item('lucky-charm')(search);
};

const freedPrisoner: Find = ({ camp, ctx, rule }) => {
  const among = camp.roster.members.filter(
    (member) =>
      typeOf(camp.roster, member).race === 'human' &&
      !(reinforced(camp, member, true) instanceof Refusal),
  );
  const prompt = 'A prisoner will join a group, if you pay for his equipment.';
  const group = pickMember(camp, ctx, rule, prompt, { among, nobody: 'Send him away' });
  const grown = group && reinforced(camp, group, true);
  if (grown && !(grown instanceof Refusal)) camp.roster = grown;
};

const favour: Find = ({ camp, ctx, rule }) => {
  const { roster } = camp;
  const options = typesOf(roster)
    .filter(
      ({ kind, rank, famous, shuns }) =>
        rank === 'hiredSword' &&
        !famous &&
        !roster.members.some((each) => each.kind === kind || each.kind === shuns),
    )
    .map(({ kind, title, cost }) => ({ id: kind, label: title, worth: cost }));
  const { id } = pick(camp, ctx, rule, 'Who returns the favour?', [
    ...options,
    { id: 'nobody', label: 'Nobody', worth: 0 },
  ]);
  if (id !== 'nobody') camp.roster = recruit(roster, id);
};

const blessing: Find = ({ camp, ctx, rule }) => {
  const blessed = ({ gains }: Member): boolean =>
    gains?.includes(EXPLORATION_RULES.blessedWeapon) ?? false;
  const worth = (hero: Member): number => (blessed(hero) ? 0 : hero.profile.A);
  const hero = pickMember(camp, ctx, rule, 'Whose weapon is blessed?', { worth });
  if (hero) addGain(camp, hero.id, EXPLORATION_RULES.blessedWeapon);
};

const shieldsOrBucklers: Find = (search) => {
  const { camp, ctx, rule } = search;
  const options = [
    { id: 'shield', label: 'Shields', worth: 1 },
    { id: 'buckler', label: 'Bucklers' },
  ];
  item(pick(camp, ctx, rule, 'Which do you take?', options).id, 'D3')(search);
};

const sealGraves: Find = (search) =>
  shareAmongHeroes(search.camp, search.ctx, howMany(search, 'D6'), 'Sealing the graves');

const lootGraves: Find = (search) => {
  const { camp, ctx, rule } = search;
  if (!agrees(camp, ctx, rule, 'Do you loot the graves?', ['Loot them', 'Leave them'])) return;
  gold(1, 10)(search);
  foretell(camp, graveRobbers);
};

const catacombs: Find = ({ camp, ctx, rule }) => {
  for (let room = 3; room > 0;) {
    const options = camp.roster.members
      .filter((member) => !typeOf(camp.roster, member).neverInTunnels)
      .filter(({ gains }) => !gains?.includes(EXPLORATION_RULES.catacombs))
      .flatMap(({ id, name, count }) =>
        Array.from({ length: Math.min(count, room) }, (_, i) => i + 1).map((going) => ({
          id: going === count ? id : `${id}/${going}`,
          label: going === count ? name : `${going} of ${name}`,
          worth: going - 1.5,
          party: { id, going },
        })),
      );
    const prompt = `Who goes by the tunnels in the next battle? There is room for ${room}.`;
    const nobody = { id: 'nobody', label: 'Nobody else', worth: 0, party: undefined, idle: true };
    const { party } = pick(camp, ctx, rule, prompt, [...options, nobody]);
    if (!party) return;
    addGain(camp, party.id, EXPLORATION_RULES.catacombs);
    change(camp, party.id, () => ({ inTunnels: party.going }));
    room -= party.going;
  }
};

/** Doubles, triples and fours of a kind. */
export const COMMON_LOCATIONS: readonly Location[] = [
  location(
    21,
    'Well',
    'A Hero rolls a D6. Up to his Toughness, he finds a shard; otherwise he misses the next game.',
    well,
  ),
  location(22, 'Shop', 'D6 gold crowns, and on a 1 a lucky charm too.', shop),
  location(
    23,
    'Corpse',
    'On a D6: 1-2, D6 gold crowns; 3, a dagger; 4, an axe; 5, a sword; 6, light armour.',
    oneOf({
      2: gold(1),
      3: item('dagger'),
      4: item('axe'),
      5: item('sword'),
      6: item('light-armour'),
    }),
  ),
  location(
    24,
    'Straggler',
    'Skaven sell him for 2D6 gold crowns, the Possessed sacrifice him for 1 experience to their leader, and Undead gain a Zombie. Others roll an extra die when they next explore, and discard any one.',
    byPrisoners(
      1,
      {
        sell: gold(2),
        sacrifice: ({ camp, ctx }) => earn(camp, ctx, camp.roster.leader, 1, 'A sacrifice'),
        raise: ({ camp }) => raiseZombies(camp, 1),
      },
      orPress(pressStraggler, ({ camp }) => foretell(camp, stragglersTale)),
    ),
  ),
  location(
    25,
    'Overturned cart',
    'On a D6: 1-2, a map; 3-4, 2D6 gold crowns; 5-6, a jewelled sword and dagger, which sell for double.',
    oneOf({
      2: item('mordheim-map'),
      4: gold(2),
      6: all(item(jewelledSword.id), item(jewelledDagger.id)),
    }),
  ),
  location(26, 'Ruined hovels', 'D6 gold crowns.', gold(1)),

  location(
    31,
    'Tavern',
    'The leader tests Leadership: 4D6 gold crowns if he passes, D6 if he fails. Undead, Witch Hunters and Sisters always pass.',
    ifCustom('abstinent', gold(4), (search) => gold(leaderPasses(search) ? 4 : 1)(search)),
  ),
  location(
    32,
    'Smithy',
    'On a D6: 1, a sword; 2, a double-handed weapon; 3, a flail; 4, D3 halberds; 5, a lance; 6, 2D6 gold crowns.',
    oneOf({
      1: item('sword'),
      2: item('double-handed-weapon'),
      3: item('flail'),
      4: item('halberd', 'D3'),
      5: item('lance'),
      6: gold(2),
    }),
  ),
  location(
    33,
    'Prisoners',
    'The Possessed share D3 experience among their Heroes, Undead gain D3 Zombies, and Skaven 3D6 gold crowns. Others gain 2D6 gold crowns and a free recruit for a human group, if they equip him.',
    byPrisoners(
      'D3',
      {
        sacrifice: (search) =>
          shareAmongHeroes(search.camp, search.ctx, howMany(search, 'D3'), 'A sacrifice'),
        raise: (search) => raiseZombies(search.camp, howMany(search, 'D3')),
        sell: gold(3),
      },
      orPress(pressPrisoners, all(gold(2), freedPrisoner)),
    ),
  ),
  location(
    34,
    'Fletcher',
    'On a D6: 1-2, D3 short bows; 3, D3 bows; 4, D3 long bows; 5, hunting arrows; 6, D3 crossbows.',
    oneOf({
      2: item('short-bow', 'D3'),
      3: item('bow', 'D3'),
      4: item('long-bow', 'D3'),
      5: item('hunting-arrows'),
      6: item('crossbow', 'D3'),
    }),
  ),
  location(35, 'Market hall', '2D6 gold crowns.', gold(2)),
  location(
    36,
    'Returning a favour',
    'Any hired sword who will serve the warband joins it without a fee. After the next battle he wants his upkeep.',
    favour,
  ),

  location(
    41,
    'Gunsmith',
    'On a D6: 1, a blunderbuss; 2, a brace of pistols; 3, a brace of duelling pistols; 4, D3 handguns; 5, D3 flasks of superior blackpowder; 6, a long rifle.',
    oneOf({
      1: item('blunderbuss'),
      2: item('pistol', 2),
      3: item('duelling-pistol', 2),
      4: item('handgun', 'D3'),
      5: item('superior-blackpowder', 'D3'),
      6: item('hunting-rifle'),
    }),
  ),
  location(
    42,
    'Shrine',
    '3D6 gold crowns. Sisters and Witch Hunters also bless a weapon, which always wounds Undead and Possessed on 2+.',
    ifCustom('pious', all(gold(3), blessing), gold(3)),
    'The blessing goes to a Hero, and holds for his main weapon.',
  ),
  location(43, 'Townhouse', '3D6 gold crowns.', gold(3)),
  location(
    44,
    'Armourer',
    'On a D6: 1-2, D3 shields or bucklers; 3, D3 helmets; 4, D3 suits of light armour; 5, D3 of heavy armour; 6, ithilmar armour.',
    oneOf({
      2: shieldsOrBucklers,
      3: item('helmet', 'D3'),
      4: item('light-armour', 'D3'),
      5: item('heavy-armour', 'D3'),
      6: item('ithilmar-armour'),
    }),
  ),
  location(
    45,
    'Graveyard',
    'Sisters and Witch Hunters share D6 experience among their Heroes. Others may loot D6 × 10 gold crowns, and are hated by the next Sisters or Witch Hunters they fight.',
    ifCustom('pious', sealGraves, lootGraves),
  ),
  location(
    46,
    'Catacombs',
    'In the next battle up to three warriors, not Rat Ogres or Possessed, come up anywhere at ground level at least 8" from the enemy, at the end of the first turn.',
    catacombs,
    'They are picked now.',
  ),
];
