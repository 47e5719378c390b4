import type { GameEvent } from '../engine/event.ts';
import { findRule } from '../engine/rule.ts';
import { isPlural, listed } from '../engine/words.ts';
import { NOBODY, type TableScene } from '../table/scene.ts';

// Fills in the placeholders of a rule's wording, which `Rule.says` describes.

export function sideName(side: unknown, scene: TableScene): string | undefined {
  if (side === NOBODY) return 'the creatures';
  return typeof side === 'number' ? scene.standings[side]?.name : undefined;
}

export function inWords(value: unknown, scene: TableScene): string {
  if (typeof value === 'number')
    return value > 0 && value < 0.05 ? 'under 0.1' : String(Math.round(value * 10) / 10);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return listed(value.map((item) => inWords(item, scene)));
  if (typeof value !== 'string') return '?';
  const layer = [scene.figures, scene.regiments].find((things) => Object.hasOwn(things, value));
  return (layer?.[value] ?? findRule(value))?.name ?? value;
}

/** Whether a number or a name takes the singular. A lone model does, whatever its player has called it. */
function isOne(words: string, value: unknown, { regiments }: TableScene): boolean {
  if (/^[\d.]+$/.test(words)) return words === '1';
  const unit = typeof value === 'string' && Object.hasOwn(regiments, value) && regiments[value]!;
  const isNamedHero = unit && unit.size === 1 && !words.toLowerCase().startsWith(unit.kind);
  return isNamedHero || !isPlural(words);
}

function definite(name: string): string {
  const [first = '', ...rest] = name.split(' ');
  const hasArticle = /^(the|an?)$/i.test(first);
  // A name with an apostrophe in its first word is somebody's own.
  if (!hasArticle && /['’]/.test(first)) return name;
  return [...(hasArticle ? [] : ['the']), first.toLowerCase(), ...rest].join(' ');
}

const PLACEHOLDER = /\{(the )?(\w+)(?:\|([^|{}]*)\|([^|{}]*))?\}/g;

export function fill(wording: string, event: GameEvent, scene: TableScene): string {
  const isKnown = (part: string): boolean =>
    [...part.matchAll(PLACEHOLDER)].every(([, , field]) => event[field!] !== undefined);
  return wording
    .replace(/\.$/, '')
    .replace('{inches}"', (inches) => (event['inches'] === 0 ? 'no distance' : inches))
    .replace(/\[\[(.*?)\]\]/g, (_, part: string) => (isKnown(part) ? part : ''))
    .replace(
      PLACEHOLDER,
      (_, the: string | undefined, field: string, one?: string, many?: string) => {
        const value = event[field];
        const words = field === 'side' ? (sideName(value, scene) ?? '?') : inWords(value, scene);
        if (the) return definite(words);
        return one === undefined ? words : `${words} ${isOne(words, value, scene) ? one : many}`;
      },
    );
}
