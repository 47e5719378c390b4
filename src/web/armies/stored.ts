import { InputError } from '../../engine/errors.ts';
import type { Army } from '../../fantasy/lists/army.ts';
import { readStoredRoster, storedRoster } from '../storage/rosters.ts';
import { DocumentStore } from '../storage/documents.ts';

export const armies = new DocumentStore<Army>({
  store: 'armies',
  noun: 'army',
  toFile: ({ unmatched, ...army }) => storedRoster({ kind: 'army', army, unmatched }),
  fromFile(data) {
    const file = readStoredRoster(data);
    if (file.kind !== 'army') throw new InputError('What is stored is not an army.');
    return { ...file.army, unmatched: file.unmatched };
  },
});
