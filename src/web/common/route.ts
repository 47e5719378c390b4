import { useSyncExternalStore } from 'react';

export type Page =
  | 'game'
  | 'replay'
  | 'rules'
  | 'new'
  | 'warbands'
  | 'armies'
  | 'campaigns'
  | 'lab'
  | 'odds'
  | 'online'
  | 'referee'
  | 'print';

export interface Route {
  readonly page: string;
  readonly id: string;
  /** A part of that thing, such as one tab. */
  readonly part: string;
}

export function linkTo(page?: Page, id = '', part = ''): string {
  return `#/${[page ?? '', id, part].filter(Boolean).map(encodeURIComponent).join('/')}`;
}

export function goTo(page?: Page, id?: string, part?: string): void {
  location.hash = linkTo(page, id, part);
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function useRoute(): Route {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [, page = '', id = '', part = ''] = hash.split('/');
  return { page, id: decoded(id), part: decoded(part) };
}
