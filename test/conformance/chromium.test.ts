import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { writeRecord } from '../../src/session/index.ts';
import { launchChromium } from '../support/chromium.ts';
import { gamesOfEveryScenario } from './games.ts';

let browser;
let page;

beforeAll(async () => {
  const lib = { entry: 'src/index.ts', name: 'wyrdtable', formats: ['iife'] };
  const [bundle] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { lib, write: false },
  });
  browser = await launchChromium();
  page = await browser.newPage();
  await page.addScriptTag({ content: bundle.output[0].code });
});

afterAll(() => browser?.close());

test.each(gamesOfEveryScenario(1).filter(({ bot }) => bot === 'quick'))(
  '$id is the same game in Chromium as in Node, to the last bit',
  async ({ setups: [setup] }) => {
    const inChromium = await page.evaluate((given) => {
      const { recordGame, writeRecord, catalogue } = globalThis.wyrdtable;
      return writeRecord(recordGame(given, catalogue).record);
    }, setup);
    expect(JSON.parse(inChromium)).toEqual(
      JSON.parse(writeRecord(recordGame(setup, catalogue).record)),
    );
  },
);
