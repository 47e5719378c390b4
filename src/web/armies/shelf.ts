import { InputError } from '../../engine/errors.ts';
import type { Army } from '../../fantasy/lists/army.ts';
import type { Unmatched } from '../../rosters/army/scribed.ts';
import { readStoredRoster, storedRoster } from '../storage/rosters.ts';
import { Shelf } from '../storage/shelf.ts';

/** An army, with whatever its imported file had that our lists lack. */
export interface OwnArmy extends Army {
  readonly unmatched?: readonly Unmatched[] | undefined;
}

export const armies = new Shelf<OwnArmy>({
  store: 'armies',
  noun: 'army',
  toFile: ({ unmatched, ...army }) => storedRoster({ kind: 'army', army, unmatched }),
  fromFile(data) {
    const file = readStoredRoster(data);
    if (file.kind !== 'army') throw new InputError('What is stored is not an army.');
    return { ...file.army, unmatched: file.unmatched };
  },
});
