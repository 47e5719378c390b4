import { useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/decision.ts';
import {
  commonPrice,
  hagglerOf,
  recruited,
  reinforced,
  resalePrice,
  reviewDeal,
  stockFor,
  type Camp,
  type Deal,
} from '../../mordheim/campaign/index.ts';
import { isGift } from '../../mordheim/roster/access.ts';
import {
  addToStash,
  inStash,
  problemsOf,
  tally,
  typesOf,
  waresFor,
  type Member,
  type Roster,
  type Type,
} from '../../mordheim/roster/index.ts';
import { perksOf } from '../../mordheim/roster/entries.ts';
import { CheckField } from '../common/fields.tsx';
import { TipButton } from '../common/Tip.tsx';
import { MemberCard, Problems } from '../warbands/MemberCard.tsx';
import { describeItem, describeType, Shop, type Good } from '../warbands/Shop.tsx';
import { Enlisting } from './Enlisting.tsx';

interface Props {
  readonly camp: Camp;
  /** They are made in order, or none is. */
  readonly onDeals: (...deals: Deal[]) => void;
}

const TABS = ['Warriors', 'Recruit', 'Buy', 'Sell'] as const;

function reasonOf(result: unknown): string | undefined {
  return result instanceof Refusal ? result.reason : undefined;
}

function offering({ camp, onDeals }: Props, deal: Deal): Pick<Good, 'whyNot' | 'run'> {
  return { whyNot: reasonOf(reviewDeal(camp, deal)), run: () => onDeals(deal) };
}

function costOf({ roster }: Camp, after: Roster | Refusal): number | undefined {
  return after instanceof Refusal ? undefined : roster.gold - after.gold;
}

/** What he can take from the stash, and what can be bought for him on the spot. */
function goodsFor(props: Props, member: Member): Good[] {
  const { camp, onDeals } = props;
  const { roster } = camp;
  const give = (item: string): Deal => ({ deal: 'give', member: member.id, item });
  const stashed = tally(roster.stash).map(([item, count]) => ({
    ...describeItem(roster, item),
    heading: 'From the stash',
    price: `×${count}`,
    ...offering(props, give(item)),
  }));
  const usable = waresFor(roster, member);
  const gifts = usable.filter(isGift).map(({ id: item, cost }) => ({
    ...describeItem(roster, item),
    price: String(cost),
    ...offering(props, { deal: 'mutate', member: member.id, item }),
  }));
  const sold = [...usable, ...roster.customItems].flatMap(({ id: item }) => {
    const price = commonPrice(camp, item);
    const lacking = member.count - inStash(roster, item);
    if (price === undefined || lacking <= 0) return [];
    const buy: Deal = { deal: 'buy', item };
    const stocked = { ...camp, roster: addToStash(roster, item, lacking) };
    return {
      ...describeItem(roster, item),
      price: lacking > 1 ? `${lacking}\u00a0×\u00a0${price}` : String(price),
      whyNot: reasonOf(reviewDeal(camp, buy)) ?? reasonOf(reviewDeal(stocked, give(item))),
      run: () => onDeals(...Array<Deal>(lacking).fill(buy), give(item)),
    };
  });
  return [...stashed, ...sold, ...gifts.filter(({ whyNot }) => !whyNot)];
}

function Warriors(props: Props): ReactNode {
  const { camp, onDeals } = props;
  const { roster } = camp;
  const [open, setOpen] = useState<string>();
  return (
    <ul className="stack" aria-label="Warriors">
      {roster.members.map((member) => {
        const { id, name, rank, count } = member;
        const grown = reinforced(camp, member);
        const whyNot = reasonOf(grown);
        const goods = open === id ? goodsFor(props, member) : [];
        return (
          <MemberCard
            key={id}
            roster={roster}
            member={member}
            onRemove={(item) => onDeals({ deal: 'take', member: id, item })}
          >
            <div className="buttons">
              {(rank !== 'hiredSword' ||
                perksOf(roster, member).some(({ accepts }) => accepts)) && (
                <button
                  className="btn"
                  aria-pressed={open === id}
                  onClick={() => setOpen(open === id ? undefined : id)}
                >
                  Equip
                </button>
              )}
              {rank === 'henchman' && (
                <TipButton
                  className="btn"
                  tip={whyNot}
                  aria-disabled={whyNot !== undefined}
                  onClick={whyNot ? undefined : () => onDeals({ deal: 'reinforce', member: id })}
                >
                  One more{!whyNot && `, for ${costOf(camp, grown)} gc`}
                </TipButton>
              )}
              <button
                className="btn minor apart"
                onClick={() => onDeals({ deal: 'dismiss', member: id })}
              >
                {count > 1 ? 'Dismiss one' : 'Dismiss'}
              </button>
            </div>
            {open === id && goods.length === 0 && (
              <p className="muted">He can use nothing on sale.</p>
            )}
            {goods.length > 0 && <Shop label={`Equipment for ${name}`} goods={goods} />}
          </MemberCard>
        );
      })}
    </ul>
  );
}

/** Recruiting, trading and the stash, by the rules of the campaign. */
export function Market(props: Props): ReactNode {
  const { camp, onDeals } = props;
  const { roster, veterans } = camp;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Warriors');
  const [haggle, setHaggle] = useState(false);
  const [enlisting, setEnlisting] = useState<Type>();
  const haggler = hagglerOf(camp);

  const recruits = (): Good[] =>
    typesOf(roster).map((type) => ({
      ...describeType(type),
      price: String(costOf(camp, recruited(camp, type.kind)) ?? type.cost),
      ...(type.gifts || (type.kits?.length ?? 0) > 1
        ? { run: () => setEnlisting(type) }
        : offering(props, { deal: 'recruit', kind: type.kind })),
    }));
  const wares = (): Good[] =>
    [...stockFor(roster), ...roster.customItems].flatMap(({ id: item }) => {
      const price = commonPrice(camp, item);
      if (price === undefined) return [];
      const deal: Deal = { deal: 'buy', item, haggle: haggle && haggler !== undefined };
      return { ...describeItem(roster, item), price: String(price), ...offering(props, deal) };
    });
  const stashed = (): Good[] =>
    tally(roster.stash).map(([item, count]) => ({
      ...describeItem(roster, item),
      aside: `×${count}`,
      price: `+${resalePrice(camp, item)}`,
      ...offering(props, { deal: 'sell', item }),
    }));
  const hints = {
    Warriors: `× puts a thing in the stash. Veterans with ${veterans} experience in all will join your groups.`,
    Recruit: 'A new Henchman starts a group of his own. Equip recruits under Warriors.',
    Buy: 'These go to the stash.',
    Sell: roster.stash.length > 0 ? 'Each press sells one from the stash.' : 'The stash is empty.',
  };

  return (
    <section className="market stack" aria-label="Market">
      <div className="segmented">
        {TABS.map((each) => (
          <button
            key={each}
            className="btn"
            aria-pressed={each === tab}
            onClick={() => setTab(each)}
          >
            {each}
          </button>
        ))}
      </div>
      <p className="muted">{hints[tab]}</p>
      <Problems problems={problemsOf(roster, camp)} />
      {tab === 'Buy' && haggler && (
        <CheckField checked={haggle} onChange={setHaggle}>
          Have {haggler.name} haggle over the next purchase
        </CheckField>
      )}
      {tab === 'Warriors' ? (
        <Warriors {...props} />
      ) : (
        <Shop label={tab} goods={{ Recruit: recruits, Buy: wares, Sell: stashed }[tab]()} />
      )}
      {enlisting && (
        <Enlisting
          camp={camp}
          type={enlisting}
          onDeal={onDeals}
          onClose={() => setEnlisting(undefined)}
        />
      )}
    </section>
  );
}
