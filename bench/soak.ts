// npm run soak -- [ready-made | generated | screen] [SCENARIO] [GAMES], in any order
import { catalogue } from 'wyrdtable';
import { soakGenerated } from './soak/generated.ts';
import { soakReadyMade } from './soak/ready-made.ts';
import { soakScreen } from './soak/screen.ts';

const PARTS = { 'ready-made': soakReadyMade, generated: soakGenerated, screen: soakScreen };
const MOST_SHOWN = 20;

const words = process.argv.slice(2);
const games = words.map(Number).find(Boolean);

/** Those that were named, or else all. */
function wanted<Name extends string>(names: Name[]): Name[] {
  const named = names.filter((name) => words.includes(name));
  return named.length > 0 ? named : names;
}

for (const part of wanted(Object.keys(PARTS) as (keyof typeof PARTS)[])) {
  for (const id of wanted(catalogue.scenarios.map(({ id }) => id))) {
    const faults = await PARTS[part](id, games);
    for (const fault of faults.slice(0, MOST_SHOWN)) console.error(`  FAULT: ${fault}`);
    if (faults.length > 0) process.exitCode = 1;
  }
}
