import { useState } from 'react';
import { goTo, type Page } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import type { Shelf } from './shelf.ts';

/** Stores a new document and goes to the page that opens it, or says why it could not. */
export function useAdding<T extends { readonly name: string }>(
  shelf: Shelf<T>,
  page: Page,
): { readonly add: (value: T) => void; readonly problem: string | undefined } {
  const [problem, setProblem] = useState<string>();
  const add = (value: T): void =>
    void shelf.add(value).then(
      (id) => goTo(page, id),
      (error: unknown) => setProblem(`It could not be saved. ${messageOf(error)}`),
    );
  return { add, problem };
}
