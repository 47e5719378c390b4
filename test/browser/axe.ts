import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The page asks for reduced motion, so nothing on it may move either, though things may fade. */
export async function checkAccess(page: Page, screen: string): Promise<void> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(SOURCE);
  const faults = await page.evaluate(async () => {
    const moving = document
      .getAnimations()
      .filter(({ effect }) => (effect as KeyframeEffect).getKeyframes().some((k) => !k['opacity']))
      .map(({ effect }) => `moves: ${(effect as KeyframeEffect).target!.getAttribute('class')}`);
    // Text that is halfway through fading has too little contrast.
    for (const fade of document.getAnimations())
      if (fade.effect!.getComputedTiming().endTime !== Infinity) fade.finish();
    const { violations } = await window['axe'].run({ resultTypes: ['violations'] });
    const grave = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    return [...moving, ...grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
  });
  expect.soft(faults, screen).toEqual([]);
}
