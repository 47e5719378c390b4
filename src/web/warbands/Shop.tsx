import type { ReactNode } from 'react';
import { billingOf } from '../../mordheim/lists/access.ts';
import { findRule } from '../../engine/rule.ts';
import type { Category } from '../../mordheim/lists/index.ts';
import { nameOf, wareOf, type Roster, type Type } from '../../mordheim/roster/index.ts';
import { TipButton } from '../common/Tip.tsx';
import { Emblem } from '../home/Roster.tsx';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { RuleText } from '../rules/RuleText.tsx';

/** Something that one press buys. */
export interface Good {
  readonly key: string;
  readonly heading: string;
  readonly name: string;
  readonly emblem?: string;
  /** Beside the name, in small type. */
  readonly aside?: string | undefined;
  readonly price: string;
  readonly about: ReactNode;
  readonly whyNot?: string | undefined;
  readonly run: () => void;
}

type Described = Omit<Good, 'price' | 'run'>;

const HEADINGS: Readonly<Record<Category, string>> = {
  melee: 'Close combat',
  missile: 'Missiles',
  armour: 'Armour',
  miscellaneous: 'Other equipment',
  mutation: 'Mutations',
  blessing: 'Blessings',
  marking: 'Sacred markings',
  mount: 'Mounts and wagons',
  artefact: 'Artefacts',
};

const RANK_HEADINGS: Readonly<Record<Type['rank'], string>> = {
  leader: 'Heroes',
  hero: 'Heroes',
  henchman: 'Henchmen',
  hiredSword: 'Hired swords',
};

const FAMOUS = 'Dramatis Personae';

const ORDER = [...Object.values(RANK_HEADINGS), FAMOUS, ...Object.values(HEADINGS)];

export function describeItem(roster: Roster, id: string): Described {
  const [ware, rule] = [wareOf(id), findRule(id)];
  return {
    key: id,
    heading: ware ? HEADINGS[ware.category] : 'Custom',
    name: nameOf(roster, id),
    about: rule ? <RuleText rule={rule} /> : <span className="rule-text">No effect in play.</span>,
  };
}

export function describeKit(roster: Roster, kit: readonly string[]): Described {
  const name = kit.map((item) => nameOf(roster, item)).join(', ');
  return { key: name, heading: 'His kit', name, about: null };
}

export function describeType({
  kind,
  title,
  rank,
  profile,
  rules,
  origin,
  famous,
  shards,
}: Type): Described {
  return {
    key: kind,
    heading: famous ? FAMOUS : RANK_HEADINGS[rank],
    name: billingOf({ kind, title }),
    emblem: kind,
    aside: shards ? 'paid in wyrdstone' : origin,
    about: (
      <>
        <ProfileTable profile={profile} />
        <span className="rule-text">
          {rules.flatMap((id) => findRule(id)?.name ?? []).join(', ')}
        </span>
      </>
    ),
  };
}

function GoodButton({ good }: { readonly good: Good }): ReactNode {
  const { name, emblem, aside, price, about, whyNot, run } = good;
  const tip = (
    <>
      <strong>{name}</strong>
      {about}
      {whyNot && <span className="rule-text refusal">{whyNot}</span>}
    </>
  );
  return (
    <li>
      <TipButton
        className="btn"
        tip={tip}
        aria-disabled={whyNot !== undefined}
        onClick={whyNot ? undefined : run}
      >
        {emblem && <Emblem kind={emblem} />}
        <span>
          {name} {aside && <small>{aside}</small>}
        </span>{' '}
        <b>{price}</b>
      </TipButton>
      {/* A tap on the button itself buys. */}
      <TipButton className="btn about" tip={tip} aria-label={`About ${name}`}>
        ?
      </TipButton>
    </li>
  );
}

interface Props {
  readonly label: string;
  readonly goods: readonly Good[];
}

/** Goods under their headings, with prices in gold crowns. */
export function Shop({ label, goods }: Props): ReactNode {
  const unusual = goods.map(({ heading }) => heading).filter((each) => !ORDER.includes(each));
  const headings = new Set([...unusual, ...ORDER]);
  return (
    <section className="shop" aria-label={label}>
      {[...headings].map((heading) => {
        const here = goods.filter((good) => good.heading === heading);
        if (here.length === 0) return null;
        return (
          <div key={heading}>
            <h4>{heading}</h4>
            <ul>
              {here.map((good) => (
                <GoodButton key={good.key} good={good} />
              ))}
            </ul>
          </div>
        );
      })}
    </section>
  );
}
