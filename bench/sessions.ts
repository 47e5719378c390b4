import { catalogue, readRecord, Session, writeRecord } from 'wyrdtable';
import { benchmarkOf } from './games.ts';
import { millisecondsOf, percentile, row } from './measure.ts';

export default function sessions(): void {
  console.log('\nSessions: five games of Betrayal; saving and resuming are of the whole game');
  const times: Record<string, number[]> = {};
  const time = (label: string, work: () => unknown): void =>
    void (times[label] ??= []).push(millisecondsOf(work));
  const sizes = [1, 2, 3, 4, 5].map((game) => {
    const session = Session.start({ ...benchmarkOf('betrayal'), game }, catalogue);
    while (session.decision) time("a bot's answer, to the next prompt", () => session.playBot());
    const text = writeRecord(session.record());
    time('save (structured clone)', () => structuredClone(session.record()));
    time('resume from a file', () => Session.resume(readRecord(text, catalogue), catalogue));
    return text.length;
  });
  for (const [label, values] of Object.entries(times)) {
    const [median, worst] = [0.5, 1].map((share) => percentile(values, share).toFixed(1));
    row(label, `${median} ms median, ${worst} ms worst`);
  }
  row('saved file', `${(percentile(sizes, 0.5) / 1000).toFixed(0)} kB median`);
}
