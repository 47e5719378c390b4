import type { ScenarioOption } from '../engine/scenario.ts';

export type Scoring = Readonly<Record<string, number>>;

export const MOST_POINTS = 10_000;

const LABELS: Readonly<Record<string, string>> = {
  destroyed: 'Unit destroyed, % of its cost',
  halved: 'Unit below half, % of its cost',
  escaped: 'Unit escaped, % of its cost',
  general: 'Enemy General',
  standard: 'Captured standard',
  quarter: 'Table quarter',
  glorious: 'Glorious death',
  margin: 'Winning lead, % of army size',
};

export function labelOf(key: string): string {
  return LABELS[key] ?? key;
}

export function scoringText(scoring: Scoring): string {
  return Object.entries(scoring)
    .map(([key, value]) => `${key}=${value}`)
    .join(',');
}

const ENTRY = /^\s*(\w+)\s*[=:]\s*(\d+)\s*$/;

/** The values that a text names, passing over whatever is not one. */
export function scoringIn(text: string): Scoring {
  const entries = text.split(/[,;]/).map((part) => ENTRY.exec(part.toLowerCase()));
  return Object.fromEntries(
    entries.flatMap((entry) => (entry ? [[entry[1], Number(entry[2])]] : [])),
  );
}

/** The usual values with those in the text changed, or why the text will not do. */
export function parseScoring(text: string, usual: Scoring): Scoring | string {
  const scoring = { ...usual };
  for (const part of text.split(/[,;]/).filter((each) => each.trim())) {
    const [, key = '', value = ''] = ENTRY.exec(part.toLowerCase()) ?? [];
    if (!Object.hasOwn(usual, key) || Number(value) > MOST_POINTS) {
      const keys = Object.keys(usual).join(', ');
      return `"${part.trim()}" should be a name (${keys}), "=" and a whole number up to ${MOST_POINTS}.`;
    }
    scoring[key] = Number(value);
  }
  return scoring;
}

export function scoringOption(usual: Scoring, explanation: string): ScenarioOption {
  return {
    key: 'scoring',
    name: 'Victory points',
    explanation,
    values: [scoringText(usual)],
    table: {
      heads: ['For', 'Value'],
      rows: Object.entries(usual).map(([key, value]) => [labelOf(key), `${value}`]),
    },
    editor: 'scoring',
    whyNot(text) {
      const parsed = parseScoring(text, usual);
      return typeof parsed === 'string' ? parsed : undefined;
    },
  };
}
