import { defineSpecialRule } from '../battle/special.ts';
import { ITEMS, type Ware } from '../lists/index.ts';

// Things that only turn up in a campaign. In battle they are plain weapons, or stay in camp.

function find(id: string, name: string, explanation: string, terms: Partial<Ware> = {}): Ware {
  defineSpecialRule({ id, name, explanation, ...(terms.between && { between: terms.between }) });
  const usual = { category: 'miscellaneous', cost: 0, rarity: null, notForSale: true } as const;
  return { id, name, ...usual, ...terms };
}

function jewelled(plain: string): Ware {
  const explanation = `Fights as a ${plain}, and sells for twice as much.`;
  const terms = { category: 'melee', countsAs: plain, cost: 2 * ITEMS[plain]!.cost } as const;
  return find(`jewelled-${plain}`, `Jewelled ${plain}`, explanation, terms);
}

export const jewelledSword = jewelled('sword');
export const jewelledDagger = jewelled('dagger');

export const showyGem = find('showy-gem', 'Showy gem', 'Its wearer has +1 on his rarity rolls.', {
  between: { rarity: 1 },
});

export const freetradersSymbol = find(
  'freetraders-symbol',
  'Symbol of the Freetraders',
  'Its bearer has the Haggle skill.',
  { between: { haggles: true } },
);

export const masterMap = find(
  'master-map',
  'Master map',
  'If its bearer was not put out of action, one exploration die may be re-rolled.',
  { between: { exploration: 'reroll' } },
);

const lesserArtefact = find(
  'lesser-artefact',
  'Lesser Artefact',
  'A trophy with no effect in play: its table is in a supplement that we do not have.',
);

export const FINDS: readonly Ware[] = [
  jewelledSword,
  jewelledDagger,
  showyGem,
  freetradersSymbol,
  masterMap,
  lesserArtefact,
];
