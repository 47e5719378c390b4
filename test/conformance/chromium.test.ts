import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { nthSetup } from '../../src/cli/conformance/trials.ts';
import { recordGame } from '../../src/lab/play.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { writeRecord } from '../../src/session/index.ts';
import { launchChromium } from '../support/chromium.ts';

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

test.each(catalogue.scenarios)(
  '$id is the same game in Chromium as in Node, to the last bit',
  async (scenario) => {
    const setup = nthSetup(scenario, 'quick', 1, catalogue);
    const inChromium = await page.evaluate((given) => {
      const { recordGame, writeRecord, catalogue } = globalThis.wyrdtable;
      return writeRecord(recordGame(given, catalogue).record);
    }, setup);
    expect(JSON.parse(inChromium)).toEqual(
      JSON.parse(writeRecord(recordGame(setup, catalogue).record)),
    );
  },
);
