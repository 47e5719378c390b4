import { refuse } from '../common/refusal.ts';
import { goTo, type Page } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import type { DocumentStore } from './documents.ts';

/** Stores a new document and goes to the page that opens it, or says why it could not. */
export function addAndOpen<T extends { readonly name: string }>(
  documents: DocumentStore<T>,
  page: Page,
  value: T,
): void {
  documents.add(value).then(
    (id) => goTo(page, id),
    (error: unknown) => refuse(`It could not be saved. ${messageOf(error)}`),
  );
}
