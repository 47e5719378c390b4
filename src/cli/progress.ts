const CLEAR_LINE = '\r\x1b[K';
const MS_BETWEEN_UPDATES = 100;

/** A line on standard error that rewrites itself, and only if that is a terminal. */
export class ProgressLine {
  readonly #total: number;
  readonly #start = performance.now();
  #shownAt = 0;

  constructor(total: number) {
    this.#total = total;
  }

  get seconds(): number {
    return (performance.now() - this.#start) / 1000;
  }

  show(done: number): void {
    const now = performance.now();
    if (now - this.#shownAt < MS_BETWEEN_UPDATES) return;
    this.#shownAt = now;
    const rate = done / this.seconds;
    const left = Math.ceil((this.#total - done) / rate);
    this.#write(`${done} of ${this.#total} games, ${Math.round(rate)} a second, ${left} s to go`);
  }

  clear(): void {
    this.#write('');
  }

  #write(text: string): void {
    if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
  }
}
