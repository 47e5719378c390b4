import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { Catalogue } from '../../session/setup.ts';
import { examplesText } from '../findings/batch.ts';
import { STOPPED } from '../findings/index.ts';
import type { Results } from '../results.ts';
import type { Study } from '../study.ts';
import { BatchCharts, StudyCharts } from './Charts.tsx';
import { CHART_STYLE } from './style.ts';

/** Ink on parchment, since a report may be printed. */
const STYLE = `
:root { --panel: #fbf6e9; --panel-raised: #e9dfc4; --line: #cdbf9c; --text: #2a2118; --text-muted: #655741;
  --gold: #7d4a10; --danger: #a32312; --bar: #c2a15a; --side-0: #ec8554; --side-1: #62b1e0; --side-2: #d9c93c;
  --side-3: #45b899; --side-4: #d68cb8; --side-5: #aaa59a; }
main { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.75rem; }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem;
  background: #f1e8d2; color: var(--text); font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: break-word; print-color-adjust: exact; }
h1, h2, h3, summary { font-family: Georgia, serif; font-weight: 400; }
h1, h2 { margin: 0; }
summary { padding: 0.4rem 0; font-size: 1.3rem; cursor: pointer; }`;

const KINDS: Readonly<Record<Study['kind'], string>> = {
  batch: 'Results of bot play',
  comparison: 'Two settings compared by bot play',
  sweep: 'A setting swept by bot play',
  grid: 'Every force against every other, by bot play',
};

export function renderReport(study: Study, results: Results, catalogue: Catalogue): string {
  const { kind, title } = study;
  const settings = kind === 'grid' ? [] : results.settings;
  function details(summary: (typeof settings)[number], i: number): ReactNode {
    const charts = (
      <div key={i}>
        <BatchCharts summary={summary} batch={study.settings[i]!} catalogue={catalogue} />
        <p>{examplesText(summary)}</p>
      </div>
    );
    if (kind === 'batch') return charts;
    return (
      <details key={i}>
        <summary>{summary.label}</summary>
        {charts}
      </details>
    );
  }
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${title}: a Wyrdtable simulation`}</title>
        <style>{STYLE + CHART_STYLE}</style>
      </head>
      <body>
        <main>
          <h1>{title}</h1>
          <h2>{KINDS[kind]}</h2>
          {results.interrupted && <p className="lab-failure">{STOPPED}</p>}
          <StudyCharts results={results} />
          {settings.map(details)}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
