import type { GameEvent, Modifier } from '../engine/event.ts';
import { findRule, type Rule } from '../engine/rule.ts';
import { capitalised } from '../engine/words.ts';
import { NOBODY, type TableScene } from '../table/scene.ts';

/** An event in plain words, in parts for the page to lay out. No part ends in a full stop. */
export interface Narration {
  readonly rule: Rule;
  /** Whether a ruling of ours decided it. */
  readonly ruling: boolean;
  readonly sentence: string;
  /** What the dice had to show once modifiers are counted, such as "4+" or "7 or less". */
  readonly needed?: string;
  readonly why: readonly Modifier[];
  /** The faces that count. Empty if nothing was rolled. */
  readonly faces: readonly number[];
  readonly rerolled?: { readonly faces: readonly number[]; readonly by: Rule };
  /** The value of a roll without a target, where the faces do not show it. */
  readonly total?: number;
  /** Left out where the sentence already tells it. */
  readonly outcome?: string;
}

function sideName(side: unknown, scene: TableScene): string | undefined {
  if (side === NOBODY) return 'the creatures';
  return typeof side === 'number' ? scene.standings[side]?.name : undefined;
}

function inWords(value: unknown, scene: TableScene): string {
  if (typeof value === 'number') return String(Math.round(value * 10) / 10);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map((item) => inWords(item, scene)).join(', ');
  if (typeof value !== 'string') return '?';
  const layer = [scene.figures, scene.regiments].find((things) => Object.hasOwn(things, value));
  return (layer?.[value] ?? findRule(value))?.name ?? value;
}

function fill(wording: string, event: GameEvent, scene: TableScene): string {
  return wording
    .replace(/\.$/, '')
    .replace(/\{(\w+)\}/g, (_, field: string) =>
      field === 'side' ? (sideName(event.side, scene) ?? '?') : inWords(event[field], scene),
    );
}

function neededFor({ target, modifier = 0, needs, dice = [] }: GameEvent): string | undefined {
  if (target === undefined) return undefined;
  const score = target - modifier;
  if (needs === 'atMost') return `${score} or less`;
  return needs === 'each' && dice.length > 1 ? `${score}+ each` : `${score}+`;
}

function wordsFor(
  rule: Rule,
  event: GameEvent,
  scene: TableScene,
): Pick<Narration, 'sentence' | 'outcome'> {
  const worded = Object.entries(rule.outcomes ?? {}).find(([key]) => key === event.outcome)?.[1];
  const outcome =
    worded === undefined
      ? event.outcome?.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
      : fill(worded, event, scene);
  if (rule.says) return { sentence: fill(rule.says, event, scene), outcome };
  if (worded) return { sentence: outcome! };
  const subject = event.who === undefined ? sideName(event.side, scene) : inWords(event.who, scene);
  return { sentence: subject ? `${subject}: ${rule.name}` : rule.name, outcome };
}

/** A rule that was never defined still gets a line, under its id. */
function ruleFor(id: string): Rule {
  return findRule(id) ?? { id, name: id, explanation: '' };
}

/** `scene` gives the names: the scene after the event, or any later one. */
export function narrate(event: GameEvent, scene: TableScene): Narration {
  const rule = ruleFor(event.rule);
  const { dice: faces = [], rerolled, rerolledBy, total, why = [] } = event;
  const { sentence, outcome } = wordsFor(rule, event, scene);
  return {
    rule,
    ruling: event.ruled === true,
    sentence: capitalised(sentence),
    needed: neededFor(event),
    why,
    faces,
    rerolled: rerolled && rerolledBy ? { faces: rerolled, by: ruleFor(rerolledBy) } : undefined,
    total: faces.length === 1 && faces[0] === total ? undefined : total,
    outcome: outcome || undefined,
  };
}

export function modifierText({ name, value }: Modifier): string {
  return `${name} ${value < 0 ? '' : '+'}${value}`;
}

/** The whole narration on one line. */
export function narrationText(narration: Narration): string {
  const { rule, ruling, sentence, needed, why, faces, rerolled, total, outcome } = narration;
  const reasons = why.length > 0 ? ` (${why.map(modifierText).join(', ')})` : '';
  const roll = [
    needed && `needs ${needed}${reasons}`,
    faces.length > 0 && `rolls ${faces.join(' ')}${needed ? '' : reasons}`,
    rerolled && `after re-rolling ${rerolled.faces.join(' ')} (${rerolled.by.name})`,
    faces.length > 0 && total !== undefined && `making ${total}`,
  ].filter(Boolean);
  const parts = [sentence, roll.join(', '), outcome].filter(Boolean);
  return `${parts.join(': ')}. [${rule.id}${ruling ? ', by a ruling of ours' : ''}]`;
}
