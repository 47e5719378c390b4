import * as library from '../../index.ts';
import * as kit from '../../kit/index.ts';
import * as lists from '../../kit/lists.ts';
import * as regiments from '../../kit/regiments.ts';
import * as table from '../../kit/table.ts';
import * as warriors from '../../kit/warriors.ts';

/** What a host's module may import, by the package's names for it. */
export const entries = {
  wyrdtable: library,
  'wyrdtable/kit': kit,
  'wyrdtable/kit/lists': lists,
  'wyrdtable/kit/regiments': regiments,
  'wyrdtable/kit/table': table,
  'wyrdtable/kit/warriors': warriors,
};
