import { definePart } from '../../../../engine/rule.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import type { Downtime } from '../../../downtime.ts';
import { special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import type { Ware } from '../../types.ts';

/** What a face of the die puts on offer: one of these items, in D3 doses or as a brace. */
interface Offer {
  readonly items: string;
  readonly as?: 'doses' | 'brace';
}

interface Market {
  readonly id: string;
  readonly label: string;
  readonly worth: number;
  /** It charges half, and may sell a fake. */
  readonly isFence?: boolean;
  readonly offers: readonly Offer[];
}

const NOTHING: Offer = { items: '' };

const MARKETS: readonly Market[] = [
  {
    id: 'black',
    label: 'The black market: poisons and drugs',
    worth: 0,
    offers: [
      NOTHING,
      { items: 'dark-venom black-lotus', as: 'doses' },
      { items: 'crimson-shade', as: 'doses' },
      { items: 'mandrake-root mad-cap-mushrooms', as: 'doses' },
      { items: 'stiletto' },
      { items: 'blowpipe' },
    ],
  },
  {
    id: 'foreign',
    label: 'Foreign wares: charms and cloaks',
    worth: 1,
    offers: [
      NOTHING,
      { items: 'venom-ring' },
      { items: 'lamp-of-the-djinn monkeys-paw' },
      { items: 'magic-carpet tufenk' },
      { items: 'elven-cloak' },
      { items: 'cathayan-silk-clothes' },
    ],
  },
  {
    id: 'fence',
    label: 'The fence: fine things at half price',
    worth: 1,
    isFence: true,
    offers: [
      { items: 'halfling-cookbook' },
      { items: 'ithilmar-*' },
      { items: 'gromril-*' },
      { items: 'tome-of-magic' },
      { items: 'hunting-rifle elf-bow' },
      { items: 'duelling-pistol', as: 'brace' },
    ],
  },
];

/** A `*` stands for any common close combat weapon. */
function waresIn({ items }: Offer): Ware[] {
  if (!items.endsWith('*')) return items.split(' ').flatMap((id) => ITEMS[id] ?? []);
  return Object.values(ITEMS).filter(
    ({ id, category, only, countsAs = '' }) =>
      category === 'melee' &&
      !only &&
      id === items.replace('*', countsAs) &&
      ITEMS[countsAs]?.rarity === null,
  );
}

/** What bots keep back. */
const RESERVE = 90;

function visit(time: Downtime): void {
  const { member, roster, dice } = time;
  const market = time.choose(marketeer, `Which market does ${member.name} visit?`, MARKETS);
  const offer = market.offers[dice.total(1, time.about(marketeer)) - 1]!;
  const doses = offer.as === 'doses' ? dice.d3(time.about(counting)) : 1;
  const counts = offer.as === 'brace' ? [2] : [1, 2, 3].slice(0, doses);
  const deals = waresIn(offer).flatMap(({ id: item, name, cost }) =>
    counts.map((count) => {
      const gold = Math.ceil((count * cost) / (market.isFence ? 2 : 1));
      const label = `${count > 1 ? `${count} × ` : ''}${name}, for ${gold} gold crowns`;
      const worth = gold + RESERVE <= roster.gold ? 1 : -1;
      return { id: `${item}/${count}`, label, worth, item, count, gold };
    }),
  );
  const affordable = deals.filter(({ gold }) => gold <= roster.gold);
  if (affordable.length === 0) return time.note(time.about(emptyHanded));
  const none = { id: 'nothing', label: 'Nothing', worth: 0, item: '', count: 0, gold: 0 };
  const prompt = `What does ${member.name} buy? You have ${roster.gold} gold crowns.`;
  const { item, count, gold } = time.choose(marketeer, prompt, [none, ...affordable]);
  if (count === 0) return;
  time.lose('gold', gold);
  time.note(time.about(paying, { gold }));
  if (!market.isFence || dice.atLeast(2, time.about(trying))) time.findItem(item, count);
}

export const marketeer: SpecialRule = special(
  'marketeer',
  'Marketeer',
  'If he was not put out of action he visits one of three markets, where a D6 shows what rare thing is for sale at its fixed price. The fence charges half, but on a 1 has sold a fake.',
  {
    ruling: 'A fake is found out at once, and not when it is first used.',
    says: '{who} sees what is on offer',
    between: {
      beforeTrading(time) {
        if (time.battle?.isOutOfAction === false) visit(time);
      },
    },
  },
);

const counting = definePart(marketeer, 'doses', '{who} rolls for how many doses there are');
const emptyHanded = definePart(
  marketeer,
  'none',
  '{who} finds nothing that the warband can pay for',
);
const paying = definePart(marketeer, 'pay', '{who} pays {gold} gold crowns');
const trying = definePart(marketeer, 'fake', '{who} tries it out', {
  passed: 'it is sound',
  failed: 'it is a fake, and breaks',
});
