import type { ArmyList } from './list.ts';
import { ogres } from './ogres/list.ts';
import { slayers } from './slayers/list.ts';

export const LIST_IDS = ['slayers', 'ogres'] as const;
export type ListId = (typeof LIST_IDS)[number];

export const LISTS: Readonly<Record<ListId, ArmyList>> = { slayers, ogres };
