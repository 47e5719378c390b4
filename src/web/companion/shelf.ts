import { checkLedger, type Ledger } from '../../companion/index.ts';
import { Shelf } from '../storage/shelf.ts';

export const tables = new Shelf<Ledger>({
  store: 'tables',
  noun: 'game',
  toFile: (ledger) => ledger,
  fromFile: checkLedger,
});
