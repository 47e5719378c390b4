import { useState } from 'react';
import { Refusal } from '../../engine/decision.ts';
import type { Campaign } from '../../mordheim/campaign/index.ts';
import { linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import type { Draft } from '../storage/shelf.ts';

/** An open campaign, as its screens use it. */
export interface Keeper {
  readonly id: string;
  readonly campaign: Campaign;
  /** Why the last change was refused. */
  readonly refusal: string | undefined;
  /** False if it is a refusal. */
  readonly change: (result: Campaign | Refusal) => boolean;
  /** The address of one of its views, perhaps of one warband. */
  readonly link: (view?: View, band?: string) => string;
}

export type View = 'battle' | 'after' | 'warband' | 'edit' | 'sheet';

export function useKeeper(draft: Draft<Campaign>): Keeper {
  const { value: campaign } = useStore(draft);
  const [refusal, setRefusal] = useState<string>();
  return {
    id: draft.id,
    campaign,
    refusal,
    change(result) {
      const refused = result instanceof Refusal;
      setRefusal(refused ? result.reason : undefined);
      if (!refused) draft.change(result);
      return !refused;
    },
    link: (view, band) => linkTo('campaigns', draft.id, [view, band].filter(Boolean).join('.')),
  };
}

export function follow(link: string): void {
  location.hash = link;
}
