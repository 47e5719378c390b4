import type { Choice } from '../../engine/decision.ts';
import type { Random } from '../../engine/random.ts';
import type { Camp, Rival } from '../../mordheim/campaign/index.ts';
import { seeking } from '../../mordheim/campaign/rare-items.ts';
import { wareOf } from '../../mordheim/roster/index.ts';
import { chooseDeal } from './market.ts';
import { takerOf } from './wants.ts';

const WISH_LIST = [
  'lucky-charm',
  'rabbits-foot',
  'holy-relic',
  'pistol',
  'hunting-arrows',
  'gromril-sword',
  'gromril-armour',
];
/** Kept back for upkeep and recruits. */
const RESERVE = 90;

function rarityToSeek(camp: Camp, { options }: Choice, random: Random): string | undefined {
  return random
    .shuffled(WISH_LIST)
    .find(
      (item) =>
        options.some(({ id }) => id === item) &&
        wareOf(item)!.cost + RESERVE <= camp.roster.gold &&
        !camp.roster.stash.includes(item) &&
        takerOf(camp, item),
    );
}

function bestOption({ options }: Choice, random: Random): string {
  const best = Math.max(...options.map(({ worth = 0 }) => worth));
  return random.pick(options.filter(({ worth = 0 }) => worth === best)).id;
}

/** Runs a warband between battles. */
export const rival: Rival = (camp, decision, random) => {
  if (decision.kind === 'market') return chooseDeal(camp, random);
  const choice = decision as Choice;
  const wanted = decision.rule === seeking.id ? rarityToSeek(camp, choice, random) : undefined;
  return wanted ?? bestOption(choice, random);
};
