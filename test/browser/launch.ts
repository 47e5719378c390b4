import { resolve } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import type { OnlineOptions } from '../../src/server/online.ts';
import { createServer } from '../../src/server/server.ts';
import { launchChromium } from '../support/chromium.ts';

export interface Visit extends Pick<
  BrowserContextOptions,
  'hasTouch' | 'isMobile' | 'serviceWorkers' | 'reducedMotion'
> {
  readonly viewport?: { width: number; height: number };
  /** Scenery is always built, but painting it with no graphics card is most of a page's work. */
  readonly painted?: boolean;
  /** Presses count as coming when they do. Otherwise the page takes each as long after the last. */
  readonly hasty?: boolean;
  /** Runs before each load of the page. */
  readonly script?: string;
  /** The address's hash, if not the title screen's. */
  readonly route?: string;
}

export interface App {
  readonly browser: Browser;
  /** Everything that any page has logged as an error, thrown, or been refused by its policy. */
  readonly errors: string[];
  /** The title screen, in a browser profile that has nothing stored. */
  visit(options?: Visit): Promise<Page>;
  /** Stops the server, does something meanwhile, and starts it again on the same port and data. */
  restart(meanwhile: () => Promise<void>): Promise<void>;
  /** Ends every visit. Its window is wiped and kept, since a new one costs more than most tests. */
  leave(): Promise<void>;
  close(): Promise<void>;
}

/** A blank page has no storage. */
export const INSTANT = `if (origin !== 'null') localStorage.setItem('wyrdtable.speed', 'instant');`;

export const UNPAINTED = `
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(
    '.backdrop, .cover-picture, .map-scenery, .map-fog { display: none } .battle-map { background: none }');`;

const UNHURRIED = `{
  let time = 1e9;
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', { configurable: true, get: () => (time += 1000) });
}`;

const POLICED = `addEventListener('securitypolicyviolation', (e) => console.error(e.violatedDirective))`;

/** The built app (or the build in the folder WEB_BUILD), served on loopback with its real headers. */
export async function launchApp(
  options?: OnlineOptions,
  build = resolve(process.env['WEB_BUILD'] ?? 'dist/web'),
): Promise<App> {
  let server = await createServer(build, options);
  const origin = await server.listen({ host: '127.0.0.1', port: 0 });
  const browser = await launchChromium();
  const errors: string[] = [];
  /** By the kind of device. */
  const spare: Record<string, Page[]> = {};
  const leavings: (() => Promise<void>)[] = [];

  async function openWindow(device: BrowserContextOptions): Promise<Page> {
    const context = await browser.newContext({ serviceWorkers: 'block', ...device });
    context.on('weberror', (thrown) => errors.push(String(thrown.error())));
    context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
    await context.addInitScript(POLICED);
    return context.newPage();
  }

  async function wipe(page: Page): Promise<void> {
    const context = page.context();
    for (const tab of context.pages()) if (tab !== page) await tab.close();
    await page.goto('about:blank');
    const devtools = await context.newCDPSession(page);
    await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' });
    await devtools.detach();
    await page.mouse.move(0, 0);
  }

  return {
    browser,
    errors,
    async visit({
      viewport,
      reducedMotion = 'reduce',
      painted,
      hasty,
      script = '',
      route,
      ...device
    } = {}) {
      const like = (spare[JSON.stringify(device)] ??= []);
      const page = like.pop() ?? (await openWindow(device));
      await page.setViewportSize(viewport ?? { width: 1280, height: 720 });
      await page.emulateMedia({ reducedMotion, media: null });
      const prelude = await page
        .context()
        .addInitScript((painted ? '' : UNPAINTED) + (hasty ? '' : UNHURRIED) + script);
      leavings.push(async () => {
        await prelude.dispose();
        await wipe(page);
        like.push(page);
      });
      await page.goto(route ? `${origin}/#/${route}` : origin);
      return page;
    },
    async restart(meanwhile) {
      await server.close();
      try {
        await meanwhile();
      } finally {
        server = await createServer(build, options);
        await server.listen({ host: '127.0.0.1', port: Number(new URL(origin).port) });
      }
    },
    async leave() {
      await Promise.all(leavings.splice(0).map((leave) => leave()));
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}
