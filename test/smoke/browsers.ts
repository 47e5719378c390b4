import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, type WebDriver } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import portprober from 'selenium-webdriver/net/portprober.js';
import remote from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../support/programs.ts';

/** Takes what must be done when the browser is no longer wanted. */
export type Defer = (cleanUp: () => unknown) => void;

/** Given no path, Selenium would download the program. */
function required(source: string, ...names: string[]): string {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not on the PATH. Install ${source}.`);
  return path;
}

async function startFirefox(): Promise<WebDriver> {
  const options = new firefox.Options();
  options.setBinary(required('Firefox', 'firefox-esr', 'firefox')).addArguments('-headless');
  const driver = required('conda-forge’s geckodriver', 'geckodriver');
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(driver).build());
}

/** WebKit cannot run without a screen. */
async function display(defer: Defer): Promise<string> {
  const server = spawn(required('Debian’s xvfb', 'Xvfb'), ['-displayfd', '1']);
  defer(() => server.kill());
  const [number] = await once(server.stdout, 'data');
  return `:${String(number).trim()}`;
}

async function startWebKit(defer: Defer): Promise<WebDriver> {
  const port = await portprober.findFreePort();
  const service = new remote.DriverService(
    required('Debian’s webkit2gtk-driver', 'WebKitWebDriver'),
    {
      port,
      loopback: true,
      args: [`--port=${port}`],
      env: { ...process.env, DISPLAY: await display(defer) },
    },
  );
  defer(() => service.kill());
  return new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
}

export const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
