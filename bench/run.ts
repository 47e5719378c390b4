// Runs the usual parts, or those named: npm run bench -- games odds
// The slow ones run only when named: lab-long, kills
import { availableParallelism, cpus } from 'node:os';

const PARTS = 'games odds strong lab sessions rosters campaign commands page online'.split(' ');
const named = process.argv.slice(2);

console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`);
for (const name of named.length > 0 ? named : PARTS) {
  const part = (await import(`./${name}.ts`)) as { default: () => unknown };
  await part.default();
}
