// Runs the usual parts, or those named: npm run bench -- games odds
// The slow ones run only when named: lab-long, kills
import { execFileSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';

const PARTS = 'games odds strong lab page online campaign tenfold'.split(' ');
const named = process.argv.slice(2);
const parts = named.length > 0 ? named : PARTS;

if (parts.length === 1) {
  console.log(`\nNode ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
  const part = (await import(`./${parts[0]}.ts`)) as { default: () => unknown };
  await part.default();
} else {
  // A process each, as users have: what V8 has learned from one part would slow the next.
  for (const name of parts) {
    const args = [...process.execArgv, process.argv[1]!, name];
    execFileSync(process.execPath, args, { stdio: 'inherit' });
  }
}
