import { checkLedger, type Ledger } from '../../companion/index.ts';
import { DocumentStore } from '../storage/documents.ts';

export const tables = new DocumentStore<Ledger>({
  store: 'tables',
  noun: 'game',
  toFile: (ledger) => ledger,
  fromFile: checkLedger,
});
