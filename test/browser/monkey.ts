import type { Page } from 'playwright-core';
import { Random } from '../../src/engine/random.ts';
import { catalogue } from '../../src/session/catalogue.ts';
import { Session, writeRecord } from '../../src/session/index.ts';
import { link } from './app.ts';
import { INSTANT, type App, type Visit } from './launch.ts';
import { importText, PHONE } from './staged.ts';

export interface Outing {
  readonly seed: number;
  readonly presses: number;
  readonly phone?: boolean;
}

export interface Findings {
  /** Each names the presses that led to it. */
  readonly faults: readonly string[];
  /** The phases that were played in, or the buttons that were pressed. */
  readonly reached: ReadonlySet<string>;
}

/** These leave the page, end the game at once, or take the computer seconds. */
const SHUNNED =
  /^(Export|Import|Concede|Hint|Pause|Slow|Normal|Fast|Rematch|Play a battle|Post-battle|Fight the larger|Use these values|Offer a draw|Agree a draw|An? \w+ concedes)/;
/** What a program says, and a player should never read. */
const RAW =
  /.{0,40}(\bundefined\b|\bNaN\b|\[object |\{\w+\}|Too (small|big): |Invalid input|could not be (played|saved)).{0,80}/;
const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Enter',
  'Escape',
  'n',
  'u',
  '1',
  '2',
];
const TYPED = ['', '0', '7', '-3', '4000', '1.5'];
/** Presses in one phase, before the computer is left to finish it. */
const PATIENCE = 5;
const TRAIL = 6;
/** A link opens a blank tab first, which has no storage. */
const SCRIPT = `if (location.host) ${INSTANT}`;

type Pixel = [x: number, y: number];

/** Presses at random, through the browser's own input, and watches for anything that goes wrong. */
class Monkey {
  readonly trail: string[] = [];
  readonly random: Random;
  readonly page: Page;
  readonly #phone: boolean;

  constructor(page: Page, { seed, phone = false }: Outing) {
    this.page = page;
    this.random = Random.seeded(seed, 1, 'bots');
    this.#phone = phone;
  }

  async press(what: string, at: Pixel): Promise<void> {
    const clickCount = this.random.chance(0.3) ? 2 : 1;
    this.trail.push(`${what} ×${clickCount}`);
    if (!this.#phone) return this.page.mouse.click(...at, { clickCount });
    for (let i = 0; i < clickCount; i++) await this.page.touchscreen.tap(...at);
  }

  /** Any control that is on offer, or one of those in a dialog that is open. Gives its name. */
  async useControl(selector: string): Promise<string | undefined> {
    const found = await this.page.evaluate(
      ([wanted, shunned, lot]) => {
        const within = [...document.querySelectorAll('dialog[open]')].at(-1);
        const offered = [
          ...(within ?? document).querySelectorAll<HTMLElement>(within ? 'button, input' : wanted),
        ]
          .filter((each) => each.checkVisibility() && !each.matches(':disabled'))
          .map((each) => ({
            each,
            name: each.ariaLabel ?? (each.closest('label') ?? each).innerText,
          }))
          .filter(({ name }) => !new RegExp(shunned).test(name));
        const chosen = offered[lot % offered.length];
        if (!chosen) return undefined;
        chosen.each.scrollIntoView({ block: 'center' });
        const { x, y, width, height } = chosen.each.getBoundingClientRect();
        const isField = chosen.each.matches('textarea, [type=number], [type=text], .name-field');
        return { name: chosen.name, isField, at: [x + width / 2, y + height / 2] as Pixel };
      },
      [selector, SHUNNED.source, this.random.int(0, 1e6)] as const,
    );
    if (!found) return undefined;
    await this.press(found.name.replace(/\s+/g, ' '), found.at);
    if (found.isField) {
      await this.key('ControlOrMeta+a');
      await this.key('Backspace');
      await this.page.keyboard.type(this.random.pick(TYPED));
    }
    return found.name;
  }

  async key(key: string): Promise<void> {
    this.trail.push(`key ${key}`);
    await this.page.keyboard.press(key);
  }

  /** Presses or drags somewhere in the part of the map that shows. */
  async useMap(): Promise<void> {
    const { x, y, width, height } = (await this.page.locator('.stage > .clear').boundingBox())!;
    const share = (): number => this.random.int(15, 85) / 100;
    const spot = (): Pixel => [x + width * share(), y + height * share()];
    const [from, to] = [spot(), spot()];
    if (this.#phone || this.random.chance(0.7)) return this.press(`map ${from}`, from);
    this.trail.push(`drag ${from} to ${to}`);
    const { mouse } = this.page;
    await mouse.move(...from);
    await mouse.down();
    await mouse.move(...to, { steps: 2 });
    await mouse.up();
  }

  /** In the page, since a round trip for each would be most of the run. */
  async selectEveryModel(): Promise<void> {
    this.trail.push('select every model');
    await this.page.evaluate(async (raw) => {
      for (const model of document.querySelectorAll<HTMLElement>('.roll-call button')) {
        model.click();
        // React draws the outcome of a click in a microtask.
        await Promise.resolve();
        const [leak] =
          new RegExp(raw).exec(document.querySelector('.card')?.textContent ?? '') ?? [];
        if (leak) throw new Error(`The card of ${model.ariaLabel} says: ${leak}`);
      }
    }, RAW.source);
  }

  async check(errors: string[]): Promise<void> {
    const problem = await this.page.evaluate(
      (raw) =>
        document.querySelector<HTMLElement>('.error-page')?.innerText ??
        new RegExp(raw).exec(document.body.innerText)?.[0],
      RAW.source,
    );
    if (problem ?? errors[0])
      throw new Error([problem, ...errors.splice(0)].filter(Boolean).join('\n'));
  }
}

/** `step` gives false once there is no more to do. */
async function roam(
  app: App,
  outing: Outing,
  visit: Visit,
  open: (page: Page) => Promise<void>,
  step: (monkey: Monkey, reached: Set<string>) => Promise<boolean>,
): Promise<Findings> {
  const page = await app.visit({
    ...(outing.phone && PHONE),
    script: SCRIPT,
    hasty: true,
    ...visit,
  });
  const monkey = new Monkey(page, outing);
  const reached = new Set<string>();
  try {
    await open(page);
    for (let left = outing.presses; left > 0 && (await step(monkey, reached)); left--)
      await monkey.check(app.errors);
    return { faults: [], reached };
  } catch (error) {
    const trail = monkey.trail.slice(-TRAIL).join('; ');
    return { faults: [`${JSON.stringify(outing)} after ${trail}: ${String(error)}`], reached };
  }
}

/** A game against the computer, with forces chosen by the seed. */
export function monkeyInGame(app: App, scenario: string, outing: Outing): Promise<Findings> {
  const { forces, defaultForces } = catalogue.scenarios.find(({ id }) => id === scenario)!;
  const { seed } = outing;
  const seats = defaultForces.map((usual, seat) => ({
    // An army must be of the scenario's size and list.
    force: 'cards' in forces[0]! ? forces[(seed + seat * 3) % forces.length]!.id : usual,
    player: seat === seed % defaultForces.length ? 'person' : 'quick',
  }));
  let [phase, spent] = ['', 0];
  const open = (page: Page): Promise<void> =>
    importText(page, writeRecord(Session.start({ scenario, seed, seats }, catalogue).record()));

  return roam(app, outing, {}, open, async (monkey, reached) => {
    const { page, random } = monkey;
    const waited = await page.waitForFunction(
      () => {
        if (document.querySelector('.ending, .error-page')) return { now: 'the end' };
        const prompt = document.querySelector<HTMLElement>('[data-asking]');
        const isOver = [...document.querySelectorAll('.bar button')].some(
          ({ textContent }) => textContent === 'The result',
        );
        const clock = document.querySelector('.clock span')?.textContent;
        const inDialog = document.querySelector('dialog[open]') !== null;
        return isOver
          ? { now: 'the end' }
          : prompt && { now: `${clock}: ${prompt.dataset['asking']}`, inDialog };
      },
      null,
      { polling: 10 },
    );
    const { now, inDialog } = (await waited.jsonValue())!;
    reached.add(now);
    if (now === 'the end') return monkey.check(app.errors).then(() => false);
    if (now !== phase) {
      [phase, spent] = [now, 0];
      await monkey.selectEveryModel();
      await monkey.useControl('.roll-call .waits');
    } else if (inDialog)
      await (random.chance(0.5) ? monkey.useControl('button') : monkey.key('Escape'));
    else if (++spent > PATIENCE) await monkey.key('d');
    else if (random.chance(0.4)) await monkey.useMap();
    else if (random.chance(0.25)) await monkey.key(random.pick(KEYS));
    else await monkey.useControl(random.chance(0.8) ? '.btn' : 'button');
    return true;
  });
}

/** A page of buttons and fields, reached from a route by following links or pressing buttons. */
export function monkeyOnPage(
  app: App,
  route: string,
  links: readonly string[],
  outing: Outing,
): Promise<Findings> {
  async function open(page: Page): Promise<void> {
    for (const name of links)
      await link(page, name).or(page.getByRole('button', { name })).first().click();
    await page.locator('[data-save]').waitFor({ state: 'attached' });
  }
  return roam(app, outing, { route }, open, async (monkey, reached) => {
    const likely = monkey.random.chance(0.3) && (await monkey.useControl('button.primary'));
    reached.add(likely || ((await monkey.useControl('button, input, textarea, summary')) ?? ''));
    return true;
  });
}
