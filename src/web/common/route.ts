import { useSyncExternalStore } from 'react';

export type Page = 'game' | 'replay' | 'rules' | 'new';

export function linkTo(page?: Page, id?: string): string {
  return `#/${[page, id && encodeURIComponent(id)].filter(Boolean).join('/')}`;
}

export function goTo(page?: Page, id?: string): void {
  location.hash = linkTo(page, id);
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

export function useRoute(): { page: string; id: string } {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [, page = '', id = ''] = hash.split('/');
  return { page, id: decoded(id) };
}
