import type { ReactNode } from 'react';
import type { Force, Scenario } from '../../engine/scenario.ts';
import { armyKind } from '../armies/kind.tsx';
import { warbandKind } from '../warbands/kind.tsx';

/** A force that a seat may take. */
export interface Offer {
  /** What the list of choices knows it by. */
  readonly key: string;
  readonly force: Force;
  /** The rules that it breaks. */
  readonly problems: readonly string[];
  /** Who usually plays it. */
  readonly player?: string;
}

/** Under their headings. */
export type Offers = Readonly<Record<string, readonly Offer[]>>;

export function offerFor(key: string, offers: Offers): Offer {
  return Object.values(offers)
    .flat()
    .find((offer) => offer.key === key)!;
}

export function readyMadeOf({ forces }: Scenario): Offer[] {
  return forces.map((force) => ({ key: force.id, force, problems: [] }));
}

/** What the set-up page needs to know about one game's forces. */
export interface ForceKind<F extends Force = Force> {
  readonly noun: string;
  /** One that breaks a rule is refused, until the players insist. */
  readonly strict?: boolean;
  /** Why it can fight no battle at all, whoever insists. */
  whyUnfit?(force: F): string | undefined;
  readonly fits: (force: Force) => boolean;
  /** The player's own. */
  readonly own: () => Promise<Offer[]>;
  /** A row of emblems. */
  glance(force: F): ReactNode;
  roster?(force: F): ReactNode;
}

const KINDS: readonly ForceKind[] = [warbandKind, armyKind];

export function kindOf({ forces }: Scenario): ForceKind {
  return KINDS.find((kind) => forces.every(kind.fits))!;
}
