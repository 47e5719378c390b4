import { sum } from '../engine/collections.ts';
import { modifierText, type GameEvent, type Modifier } from '../engine/event.ts';
import { findRule, underRules, type Rule } from '../engine/rule.ts';
import { capitalised } from '../engine/words.ts';
import type { TableScene } from '../table/scene.ts';
import { ownRulesOf } from './scenes.ts';
import { fill, inWords, sideName } from './wording.ts';

/** An event in plain words, in parts for the page to lay out. No part ends in a full stop. */
export interface Narration {
  readonly rule: Rule;
  /** Whether a ruling of ours decided it. */
  readonly ruling: boolean;
  readonly sentence: string;
  /** What the dice had to show once modifiers are counted, such as "4+" or "7 or less". */
  readonly needed?: string;
  /** The modifiers to the dice. */
  readonly why: readonly Modifier[];
  /** All that the roll rests on, in words: those modifiers, and each rule that changed something. */
  readonly reasons: readonly { readonly text: string; readonly rule?: Rule | undefined }[];
  /** The faces that count. Empty if nothing was rolled. */
  readonly faces: readonly number[];
  readonly die?: 'D3';
  readonly rerolled?: { readonly faces: readonly number[]; readonly by: Rule };
  /** The value of the roll, where one face does not show it, and how it comes about: "making 7". */
  readonly total?: number;
  readonly score?: string;
  /** Left out where the sentence already tells it. */
  readonly outcome?: string;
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
  const { successes, dice = [] } = event;
  // One word for a handful of dice would not say how many.
  const isVague = successes && dice.length > 1 && outcome && !worded?.includes('{successes');
  const counted = isVague ? `${outcome} (${successes} of ${dice.length})` : outcome;
  if (rule.says) return { sentence: fill(rule.says, event, scene), outcome: counted };
  if (worded) return { sentence: outcome! };
  const subject = event.who === undefined ? sideName(event.side, scene) : inWords(event.who, scene);
  return { sentence: subject ? `${subject}: ${rule.name}` : rule.name, outcome: counted };
}

/** A rule that was never defined still gets a line, under its id. */
function ruleFor(id: string): Rule {
  return findRule(id) ?? { id, name: id, explanation: '' };
}

/** A test to roll low is told as players think of it: whatever helps is a plus. */
function reasonsOf(event: GameEvent, scene: TableScene): Narration['reasons'] {
  const { reasons = [], why = [], needs } = event;
  const told: { rule?: Rule; text: string }[] = [];
  for (const { rule: id, text } of reasons) {
    const [rule, words] = [id === undefined ? undefined : ruleFor(id), fill(text, event, scene)];
    const earlier = rule && told.find((reason) => reason.rule?.id === id);
    if (earlier) earlier.text += `, ${words}`;
    else if (!rule) told.push({ text: words });
    else told.push({ rule, text: `${rule.name}${/^[+-]/.test(words) ? '' : ':'} ${words}` });
  }
  const modifiers = why
    .filter((modifier) => !reasons.some(({ text }) => text === modifierText(modifier)))
    .map(({ name, value }) => modifierText({ name, value: needs === 'atMost' ? -value : value }));
  return [...told, ...modifiers.map((text) => ({ text }))];
}

/** `needed` has the modifiers in it already, so a roll against a target scores only what its dice show. */
function scoreOf(event: GameEvent): Pick<Narration, 'total' | 'score'> {
  const { dice = [], target, needs, modifier = 0, die } = event;
  const shown = sum(dice, Number);
  const total = target === undefined ? event.total : needs === 'each' ? undefined : shown;
  if (total === undefined || dice.length === 0) return { total };
  if (die) return { total, score: `halved for a ${die}, making ${total}` };
  if (dice.length === 1 && total === shown) return {};
  const highest = Math.max(...dice);
  if (target !== undefined || dice.length === 1 || total - modifier !== highest)
    return { total, score: `making ${total}` };
  return { total, score: `the highest counts${modifier ? `, making ${total}` : ''}` };
}

/** `scene` gives the names: the scene after the event, or any later one. */
export function narrate(event: GameEvent, scene: TableScene): Narration {
  return underRules(ownRulesOf(scene), () => narrationOf(event, scene));
}

function narrationOf(event: GameEvent, scene: TableScene): Narration {
  const rule = ruleFor(event.rule);
  const { dice: faces = [], rerolled, rerolledBy, why = [], die } = event;
  const { sentence, outcome } = wordsFor(rule, event, scene);
  return {
    rule,
    ruling: event.ruled === true,
    sentence: capitalised(sentence),
    needed: neededFor(event),
    why,
    reasons: reasonsOf(event, scene),
    faces,
    die,
    rerolled: rerolled && rerolledBy ? { faces: rerolled, by: ruleFor(rerolledBy) } : undefined,
    ...scoreOf(event),
    outcome: outcome || undefined,
  };
}

export function reasonsText({ reasons }: Pick<Narration, 'reasons'>): string {
  return reasons.map(({ text }) => text).join('; ');
}

/** The whole narration on one line. */
export function narrationText(narration: Narration): string {
  const { rule, ruling, sentence, needed, faces, rerolled, score, outcome } = narration;
  const reasons = narration.reasons.length > 0 ? ` (${reasonsText(narration)})` : '';
  const verb = !needed && / rolls? /.test(sentence) ? '' : 'rolls ';
  const roll = [
    needed && `${rule.needing ?? 'needs'} ${needed}${reasons}`,
    faces.length > 0 && `${verb}${faces.join(' ')}${needed ? '' : reasons}`,
    score,
    rerolled && `after re-rolling ${rerolled.faces.join(' ')} (${rerolled.by.name})`,
  ].filter(Boolean);
  const parts = [roll.length > 0 ? sentence : sentence + reasons, roll.join(', '), outcome];
  return `${parts.filter(Boolean).join(': ')}. [${rule.id}${ruling ? ', by a ruling of ours' : ''}]`;
}
