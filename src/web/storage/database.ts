import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';

export type DocumentStoreName = 'warbands' | 'armies' | 'campaigns' | 'results' | 'tables';
type PlainStore = 'summaries' | 'records' | DocumentStoreName;
type StoreName = PlainStore | 'history';

/** Everything is keyed by an id, and is checked when it is read. */
type Schema = DBSchema &
  Record<PlainStore, { key: string; value: unknown }> & {
    /** Campaigns' closed battles and chronicles. `places` are an item's keys in the lists that show it. */
    history: {
      key: string;
      value: { item: unknown; places: string[] };
      indexes: { places: string };
    };
  };

export type Transaction<Stores extends readonly StoreName[]> = IDBPTransaction<
  Schema,
  Stores,
  'readwrite'
>;

/** The stores that each version of the database added. An upgrade touches nothing that is there. */
const VERSIONS: readonly (readonly StoreName[])[] = [
  ['summaries', 'records'],
  ['warbands', 'armies', 'campaigns', 'results'],
  ['tables'],
  ['history'],
];

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function forget(): void {
  connection = undefined;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    openDB<Schema>('wyrdtable', VERSIONS.length, {
      upgrade(db, from) {
        for (const name of VERSIONS.slice(from).flat()) {
          if (name !== 'history') db.createObjectStore(name);
          else db.createObjectStore(name).createIndex('places', 'places', { multiEntry: true });
        }
      },
      blocked: () =>
        reject(new Error('An older Wyrdtable is open in another tab. Close it, then reload.')),
      // A newer Wyrdtable in another tab is waiting to upgrade.
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).then(resolve, reject);
  });
}

export function database(): Promise<IDBPDatabase<Schema>> {
  return (connection ??= connect().catch((error: unknown) => {
    forget();
    if (error instanceof DOMException && error.name === 'VersionError')
      throw new Error('A newer Wyrdtable has been opened in this browser. Reload to use it.');
    throw error;
  }));
}

/** `randomUUID` would need TLS, which a club's network lacks. */
export function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join('');
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000;
}
