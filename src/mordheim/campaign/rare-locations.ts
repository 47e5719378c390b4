import { defineRule } from '../../engine/rule.ts';
import { skillListsOf } from '../roster/access.ts';
import { dismiss } from '../roster/edits.ts';
import { freetradersSymbol, showyGem } from '../roster/finds.ts';
import type { Member } from '../roster/roster.ts';
import { arenaTraining } from '../roster/marks.ts';
import { about, addGain, agrees, change, foretell, including, pickMember } from './camp.ts';
import { findArtefact, findGold } from './loot.ts';
import {
  all,
  chance,
  gold,
  howMany,
  item,
  leaderPasses,
  location,
  oneOf,
  rollGold,
  shards,
  someOf,
  type Find,
  type Location,
  type Search,
} from './search.ts';

export const catacombEntrance = defineRule({
  id: 'LOC-56.entrance',
  name: 'A way into the catacombs',
  explanation: 'One die may be re-rolled in every exploration.',
});

function openSkillList(
  { camp, ctx, rule }: Search,
  list: string,
  prompt: string,
  nobody?: string,
): Member | undefined {
  const worth = (hero: Member): number => (skillListsOf(camp.roster, hero).includes(list) ? -1 : 1);
  const hero = pickMember(camp, ctx, rule, prompt, { worth, ...(nobody && { nobody }) });
  if (hero)
    change(camp, hero.id, ({ skillLists }) => ({ skillLists: including(skillLists, list) }));
  return hero;
}

const notebook: Find = (search) =>
  void openSkillList(
    search,
    'academic',
    'Who studies the notebook, and may learn Academic skills?',
  );

function gem(value: (search: Search) => number): Find {
  return (search) => {
    const { camp, ctx, rule } = search;
    const price = value(search);
    const labels = ['Sell it', 'Keep it, for +1 on a Hero’s rarity rolls'] as const;
    if (agrees(camp, ctx, rule, `The gem is worth ${price} gold crowns.`, labels))
      findGold(camp, ctx, price);
    else item(showyGem.id)(search);
  };
}

const merchantsHouse: Find = (search) => {
  const [first, second] = [rollGold(search, 1), rollGold(search, 1)];
  if (first === second) item(freetradersSymbol.id)(search);
  else findGold(search.camp, search.ctx, 5 * (first + second));
};

const thePit: Find = (search) => {
  const { camp, ctx, rule } = search;
  const worth = ({ id, experience }: Member): number =>
    id === camp.roster.leader ? -1 : 100 - experience;
  const hero = pickMember(camp, ctx, rule, 'Who dares go into the Pit?', {
    worth,
    nobody: 'Nobody',
  });
  if (!hero) return;
  if (ctx.dice.atLeast(2, about(camp, rule, hero))) shards(howMany(search, 'D6') + 1)(search);
  else camp.roster = dismiss(camp.roster, hero.id);
};

const artefact: Find = ({ camp, ctx, state }) => findArtefact(camp, ctx, state);
const gems: Find = (search) => findGold(search.camp, search.ctx, 10 * howMany(search, 'D3'));

const arena: Find = (search) => {
  const hero = openSkillList(
    search,
    'combat',
    'Who studies the manual?',
    'Sell it for 100 gold crowns',
  );
  if (hero) addGain(search.camp, hero.id, arenaTraining.id);
  else findGold(search.camp, search.ctx, 100);
};

/** Fives and sixes of a kind. */
export const RARE_LOCATIONS: readonly Location[] = [
  location(51, 'Moneylender’s house', 'D6 × 10 gold crowns.', gold(1, 10)),
  location(
    52,
    'Alchemist’s laboratory',
    '3D6 gold crowns, and one Hero may learn Academic skills from now on.',
    all(gold(3), notebook),
  ),
  location(
    53,
    'Jewelsmith',
    'On a D6: 1-2, quartz worth D6 × 5 gold crowns; 3-4, an amethyst worth 20; 5, a necklace worth 50; 6, a ruby worth D6 × 15. A Hero may wear it instead, for +1 on his rarity rolls.',
    oneOf({
      2: gem((search) => 5 * rollGold(search, 1)),
      4: gem(() => 20),
      5: gem(() => 50),
      6: gem((search) => 15 * rollGold(search, 1)),
    }),
    'A gem is sold at once or kept for good.',
  ),
  location(
    54,
    'Merchant’s house',
    '2D6 × 5 gold crowns, or on a double the symbol of the Freetraders, whose bearer can Haggle.',
    merchantsHouse,
  ),
  location(
    55,
    'Shattered building',
    'D3 shards, and a wardog if the leader passes a Leadership test.',
    all(shards('D3'), (search) => leaderPasses(search) && item('wardog')(search)),
  ),
  location(
    56,
    'Entrance to the catacombs',
    'From now on the warband may re-roll one exploration die. A second entrance adds nothing.',
    ({ camp }) => foretell(camp, catacombEntrance),
  ),

  location(
    61,
    'The Pit',
    'A Hero may go in. On a 1 he never returns; otherwise he brings out D6 + 1 shards.',
    thePit,
  ),
  location(
    62,
    'Hidden treasure',
    '5D6 × 5 gold crowns, and on a D6 for each: D3 shards, 4+; a holy relic, 5+; heavy armour, 5+; D3 gems worth 10 each, 4+; an Elven cloak, 5+; a holy tome, 5+; a magical artefact, 5+.',
    all(
      gold(5, 5),
      chance(4, 'wyrdstone', shards('D3')),
      chance(5, 'holy-relic'),
      chance(5, 'heavy-armour'),
      chance(4, 'gems', gems),
      chance(5, 'elven-cloak'),
      chance(5, 'holy-tome'),
      chance(5, 'an artefact', artefact),
    ),
  ),
  location(
    63,
    'Dwarf smithy',
    'On a D6: 1, D3 double-handed axes; 2, D3 suits of heavy armour; 3, a gromril axe; 4, a gromril hammer; 5, a double-handed gromril axe; 6, gromril armour.',
    oneOf({
      1: item('double-handed-weapon', 'D3'),
      2: item('heavy-armour', 'D3'),
      3: item('gromril-axe'),
      4: item('gromril-hammer'),
      5: item('gromril-double-handed-weapon'),
      6: item('gromril-armour'),
    }),
  ),
  location(
    64,
    'Slaughtered warband',
    '3D6 × 5 gold crowns and D6 daggers, and on a D6 for each: D3 suits of light armour, 4+; heavy armour, 5+; a map, 4+; D3 halberds, 5+; D3 swords, 3+; D3 shields, 2+; D3 bows, 4+; D3 helmets, 2+.',
    all(
      gold(3, 5),
      item('dagger', 'D6'),
      someOf(4, 'light-armour'),
      chance(5, 'heavy-armour'),
      chance(4, 'mordheim-map'),
      someOf(5, 'halberd'),
      someOf(3, 'sword'),
      someOf(2, 'shield'),
      someOf(4, 'bow'),
      someOf(2, 'helmet'),
    ),
  ),
  location(
    65,
    'Fighting arena',
    'A manual. It sells for 100 gold crowns, or one Hero may learn Combat skills and has a greatest Weapon Skill 1 higher.',
    arena,
  ),
  location(
    66,
    'Noble’s villa',
    'On a D6: 1-2, D6 × 10 gold crowns; 3-4, D6 doses of crimson shade; 5-6, a magical artefact.',
    oneOf({ 2: gold(1, 10), 4: item('crimson-shade', 'D6'), 6: artefact }),
  ),
];
