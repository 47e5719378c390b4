import type { Catalogue } from '../session/setup.ts';
import type { Results } from './results.ts';
import type { Study } from './study.ts';

/** One page that needs no script and no network. React is loaded only for this. */
export async function reportPage(
  study: Study,
  results: Results,
  catalogue: Catalogue,
): Promise<string> {
  return (await import('./charts/report.tsx')).renderReport(study, results, catalogue);
}
