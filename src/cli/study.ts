import { InputError, named } from '../engine/errors.ts';
import type { Force, Scenario } from '../engine/scenario.ts';
import { findVariable, type Change } from '../lab/changes.ts';
import {
  batchStudy,
  comparison,
  grid,
  sweep,
  usualGrid,
  type StudyRequest,
  type Study,
} from '../lab/study.ts';
import { BOT_NAMES, type Catalogue, type SetupRequest } from '../session/setup.ts';
import { keyAndValue, optionsFrom } from './arguments.ts';
import { isPath } from './module.ts';
import type { FileForce } from './roster.ts';

export interface StudyFlags {
  readonly force?: readonly string[];
  readonly bot?: readonly string[];
  readonly option?: readonly string[];
  readonly compare?: readonly string[];
  readonly sweep?: readonly string[];
  readonly grid?: boolean;
  readonly games?: number;
  readonly seed: number;
  readonly first: number;
  readonly swap?: boolean;
}

/** Turns the flags into a study, reading the roster files that they name. */
export class StudyReader {
  readonly #scenario: Scenario;
  readonly #catalogue: Catalogue;
  readonly #files = new Map<string, FileForce>();

  constructor(scenario: Scenario, catalogue: Catalogue) {
    this.#scenario = scenario;
    this.#catalogue = catalogue;
  }

  /** What is amiss in the files, which play all the same. */
  get notices(): string[] {
    return [...this.#files.values()].flatMap(({ notices }) => notices);
  }

  async read(flags: StudyFlags): Promise<Study> {
    const catalogue = this.#catalogue;
    if (flags.grid) return this.#grid(flags);
    const plan = await this.#plan(flags, flags.force ?? this.#scenario.defaultForces);
    if (flags.sweep) return this.#sweep(plan, flags.sweep);
    if (!flags.compare) return batchStudy(plan, catalogue);
    const changes: Change[] = [];
    for (const text of flags.compare)
      changes.push(await this.#change(...keyAndValue('--compare', text)));
    return comparison(plan, changes, catalogue);
  }

  /** A file is read once, however many seats it fills; the readers load only if there is one. */
  async #force(name: string): Promise<Force> {
    if (!isPath(name)) return named('force', name, this.#scenario.forces, ({ id }) => id);
    const file =
      this.#files.get(name) ??
      (await (await import('./roster.ts')).forceFrom(name, this.#scenario));
    this.#files.set(name, file);
    return file.force;
  }

  async #forces(names: readonly string[]): Promise<Force[]> {
    const forces: Force[] = [];
    for (const name of names) forces.push(await this.#force(name));
    return forces;
  }

  async #change(key: string, value: string): Promise<Change> {
    return { key, value: /^\s*force\d*\s*$/i.test(key) ? await this.#force(value) : value };
  }

  async #plan(flags: StudyFlags, names: readonly string[]): Promise<StudyRequest> {
    const { bot = ['quick'], option, seed, first, games, swap } = flags;
    const bots = bot.map((name) => named('bot', name, BOT_NAMES, String));
    if (bots.length > 1 && bots.length !== names.length) {
      throw new InputError(
        `Give --bot once, or once per side; it came ${bots.length} times, for ${names.length} sides.`,
      );
    }
    const forces = await this.#forces(names);
    const request: SetupRequest = {
      scenario: this.#scenario.id,
      seed,
      game: first,
      options: optionsFrom(option),
      seats: forces.map((force, seat) => ({ force, player: bots[seat] ?? bots[0]! })),
    };
    return { request, games, swap };
  }

  async #grid(flags: StudyFlags): Promise<Study> {
    if (flags.bot && flags.bot.length > 1) throw new InputError('With --grid, give --bot once.');
    const forces = flags.force ? await this.#forces(flags.force) : usualGrid(this.#scenario);
    return grid(await this.#plan(flags, this.#scenario.defaultForces), forces, this.#catalogue);
  }

  async #sweep(plan: StudyRequest, texts: readonly string[]): Promise<Study> {
    const variables = texts.map((text) =>
      findVariable(text.split('=')[0]!, plan.request, this.#catalogue),
    );
    const { key, values: usual } = variables[0]!;
    const other = variables.find((variable) => variable.key !== key);
    if (other)
      throw new InputError(`--sweep varies one setting, not both ${key} and ${other.key}.`);
    const whyNot = this.#scenario.options.find((option) => option.key === key)?.whyNot;
    const given = texts.flatMap((text) => {
      if (!text.includes('=')) return usual;
      const [, list] = keyAndValue('--sweep', text);
      // A repeated flag gives each value whole, since some have commas of their own.
      return whyNot && texts.length > 1 ? list : list.split(',');
    });
    const values: Change['value'][] = [];
    for (const value of given) values.push((await this.#change(key, value)).value);
    return sweep(plan, key, values, this.#catalogue);
  }
}
