import type { Choice } from '../../engine/decision.ts';
import type { Random } from '../../engine/random.ts';
import type { Camp, Rival } from '../../mordheim/campaign/index.ts';
import { seeking } from '../../mordheim/campaign/rare-items.ts';
import { typesOf, wareOf, type Type } from '../../mordheim/roster/index.ts';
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
const WEALTHY = 250;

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

/** A famous name is a luxury, and one at a time is enough. */
function characterToSeek(
  { roster, found }: Camp,
  { options }: Choice,
  random: Random,
): string | undefined {
  const famous = typesOf(roster).filter((type) => type.famous);
  const isServing = ({ kind }: Type): boolean => roster.members.some((each) => each.kind === kind);
  if (roster.gold < WEALTHY || found.length > 0 || famous.some(isServing)) return undefined;
  return random
    .shuffled(famous)
    .find(
      ({ kind, shards = 0 }) => shards <= roster.wyrdstone && options.some(({ id }) => id === kind),
    )?.kind;
}

function bestOption({ options }: Choice, random: Random): string {
  const best = Math.max(...options.map(({ worth = 0 }) => worth));
  return random.pick(options.filter(({ worth = 0 }) => worth === best)).id;
}

/** Runs a warband between battles. */
export const rival: Rival = (camp, decision, random) => {
  if (decision.kind === 'market') return chooseDeal(camp, random);
  const choice = decision as Choice;
  const wanted =
    decision.rule === seeking.id
      ? (characterToSeek(camp, choice, random) ?? rarityToSeek(camp, choice, random))
      : undefined;
  return wanted ?? bestOption(choice, random);
};
