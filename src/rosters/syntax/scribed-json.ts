import type { Path } from '../fault.ts';
import type { Element } from './xml.ts';
import { isRecord, type Tree } from './yaml.ts';

/** New Recruit's JSON is BattleScribe's XML with a list for each wrapper, and `$text` for text. */
export function elementOf(tag: string, data: unknown, path: Path, tree: Tree): Element {
  const entries = isRecord(data) ? Object.entries(data) : [];
  const plain = entries.filter(([, value]) => typeof value !== 'object');
  const attributes = Object.fromEntries(plain.map(([key, value]) => [key, String(value)]));
  const fault = tree.faultOf(path);
  const children = entries.flatMap(([key, value]): Element[] => {
    if (!Array.isArray(value)) return [];
    const inner = value.map((each, i) =>
      elementOf(key.replace(/s$/, ''), each, [...path, key, i], tree),
    );
    return [{ tag: key, attributes: {}, children: inner, text: '', fault }];
  });
  return { tag, attributes, children, text: attributes['$text'] ?? '', fault };
}
