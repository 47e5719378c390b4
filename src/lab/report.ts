import { findingsOf, intervalText, percent, type Share } from './findings.ts';
import type { Summary } from './summary.ts';

const STYLE = `
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; background: #f4ecd8; color: #2a2118;
  font: 1rem/1.5 Georgia, serif; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 0.3rem 0.5rem; text-align: right; font-weight: normal; }
th:first-child { width: 28%; text-align: left; }
th:nth-child(2) { width: 30%; text-align: left; }
th:last-child { width: 18%; }
thead { border-bottom: 1px solid; font-style: italic; }
svg { display: block; width: 100%; overflow: visible; }
rect { fill: #b5653f; }
rect.track { fill: #e4d8ba; }
line { stroke: #2a2118; stroke-width: 2; }
text { fill: #2a2118; font-size: 12px; text-anchor: middle; }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function shareRow({ label, count, share, interval }: Share): string {
  const [low, high] = interval.map(percent);
  const bar = `<svg height="18" aria-hidden="true"><rect class="track" width="100%" height="18"/><rect width="${percent(share)}" height="18"/><line x1="${low}" x2="${high}" y1="9" y2="9"/></svg>`;
  const cells = [bar, count, percent(share), intervalText(interval)];
  return `<tr><th scope="row">${escaped(label)}</th>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
}

function shareTable(title: string, rows: readonly Share[]): string {
  return `<h2>${escaped(title)}</h2>
<table><thead><tr><th></th><th>0 to 100%</th><th>Games</th><th>Share</th><th>95% interval</th></tr></thead>
<tbody>${rows.map(shareRow).join('\n')}</tbody></table>`;
}

function lengthChart(lengths: Summary['lengths']): string {
  const rounds = Object.keys(lengths).map(Number);
  if (rounds.length === 0) return '';
  const last = Math.max(...rounds, 10);
  const most = Math.max(...Object.values(lengths));
  const width = 800 / last;
  const bars = Array.from({ length: last }, (_, i) => {
    const count = lengths[i + 1] ?? 0;
    const height = (160 * count) / most;
    const labelled = last <= 30 || (i + 1) % 5 === 0;
    const label = labelled ? `<text x="${(i + 0.5) * width}" y="176">${i + 1}</text>` : '';
    return `<rect x="${(i + 0.1) * width}" y="${160 - height}" width="${0.8 * width}" height="${height}"><title>Round ${i + 1}: ${count}</title></rect>${label}`;
  });
  return `<h2>Games by their last round</h2>
<p>The tallest bar is ${most} of the games.</p>
<svg viewBox="0 0 800 180" role="img" aria-label="Games by their last round">${bars.join('\n')}</svg>`;
}

/** One page that needs no script and no network. */
export function reportPage(title: string, summary: Summary): string {
  const { notes, tables } = findingsOf(summary);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}: a Wyrdtable simulation</title>
<style>${STYLE}</style>
<h1>${escaped(title)}</h1>
<p>${escaped(notes.join(' '))}</p>
${tables.map((table) => shareTable(table.title, table.rows)).join('\n')}
${lengthChart(summary.lengths)}
</html>
`;
}
