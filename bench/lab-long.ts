// Some minutes, so it runs only by name: npm run bench -- lab-long
import { oneAndTwoWorkers, twoWorkers } from './lab.ts';

export default function labLong(): void {
  console.log('\nThe lab, long runs: Betrayal, reikland mirror, start-up included');
  oneAndTwoWorkers(20_000);
  twoWorkers(100_000);
}
