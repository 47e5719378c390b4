import { GUIDES } from '../../src/companion/index.ts';
import { launchApp } from '../../test/browser/launch.ts';
import { monkeyInGame, monkeyOnPage, type Findings } from '../../test/browser/monkey.ts';

const USUAL_GAMES = 10;
const PRESSES = 300;

const BUILDERS = [
  ['warbands', ['New warband', 'Reikland']],
  ['armies', ['New army', 'Slayer']],
] as const;

/** Has the monkey play a scenario, referee it and use a builder, on a desktop and a phone by turns. */
export async function soakScreen(id: string, games = USUAL_GAMES): Promise<string[]> {
  const app = await launchApp();
  const refereed = GUIDES.find(({ scenario }) => scenario.id === id)?.scenario.title;
  const faults: string[] = [];
  async function run(where: string, outing: Promise<Findings>): Promise<void> {
    faults.push(...(await outing).faults.map((fault) => `${id}, ${where}, ${fault}`));
    await app.leave();
  }
  try {
    for (let seed = 1; seed <= games; seed++) {
      const outing = { seed, presses: PRESSES, phone: seed % 4 > 1 };
      await run('game', monkeyInGame(app, id, outing));
      if (refereed)
        await run('referee', monkeyOnPage(app, 'referee', [refereed, 'Set up the table'], outing));
      else {
        const [route, links] = BUILDERS[seed % BUILDERS.length]!;
        await run(route, monkeyOnPage(app, route, links, { ...outing, seed: seed * id.length }));
      }
    }
  } finally {
    await app.close();
  }
  console.log(`${id}: ${games} games through the screen, ${faults.length} faults`);
  return faults;
}
