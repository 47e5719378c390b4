import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Page } from '../../online/campaigns/messages.ts';
import { Alert } from '../common/Alert.tsx';
import { refuse } from '../common/refusal.ts';
import { useCampaign } from './context.ts';

interface Numbered {
  readonly number: number | null;
}

interface Props<T> {
  readonly className: string;
  readonly empty: string;
  /** Shows only so many, with no way to earlier ones. */
  readonly most?: number | undefined;
  /** Shown in their places among those that are loaded. */
  readonly others?: readonly T[];
  readonly load: (before?: number) => Promise<Page<T>>;
  readonly children: (item: T) => ReactNode;
}

/** The latest page, over the earlier ones that were on show, unless that would leave a gap. */
function refreshed<T extends Numbered>(shown: Page<T> | undefined, latest: Page<T>): Page<T> {
  const last = latest.items.at(-1)?.number;
  const at = shown?.items.findIndex(({ number }) => number === last) ?? -1;
  if (!shown || at < 0 || at === shown.items.length - 1) return latest;
  return { items: [...latest.items, ...shown.items.slice(at + 1)], more: shown.more };
}

/** Part of a campaign's history, the latest first, a page at a time. It keeps up with the campaign. */
export function Paged<T extends Numbered>(props: Props<T>): ReactNode {
  const { className, empty, most, others = [], load, children } = props;
  const { source, campaign } = useCampaign();
  const { status } = source.get();
  const [shown, setShown] = useState<Page<T>>();
  const [problem, setProblem] = useState<unknown>();

  const refresh = useEffectEvent(() =>
    load().then((latest) => {
      setProblem(undefined);
      setShown((old) => refreshed(old, latest));
    }, setProblem),
  );
  useEffect(() => void refresh(), [campaign.entries, status]);

  async function showEarlier({ items }: Page<T>): Promise<void> {
    const last = items.at(-1)!.number!;
    const earlier = await load(last);
    setShown((old) =>
      old?.items.at(-1)?.number === last
        ? { ...earlier, items: [...old.items, ...earlier.items] }
        : old,
    );
  }

  const loaded = (shown?.items ?? []).filter(
    ({ number }) => !others.some((other) => other.number === number),
  );
  const items = [...others, ...loaded].sort((a, b) => b.number! - a.number!);
  return (
    <>
      {shown && items.length === 0 && <p className="muted">{empty}</p>}
      <ol className={className}>{items.slice(0, most).map(children)}</ol>
      <Alert problem={problem} />
      {shown?.more && most === undefined && (
        <button className="btn minor" onClick={() => void showEarlier(shown).catch(refuse)}>
          Earlier
        </button>
      )}
    </>
  );
}
