/** Tokens that come back at a steady rate. It may be overdrawn, and then takes longer to recover. */
export class Allowance {
  readonly #perSecond: number;
  readonly #most: number;
  #tokens: number;
  #countedAt = performance.now();

  constructor(perSecond: number, most: number) {
    this.#perSecond = perSecond;
    this.#most = this.#tokens = most;
  }

  /** Gives the share that is left: 1 when full, and under 0 when overdrawn. */
  spend(tokens: number): number {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#perSecond;
    this.#tokens = Math.min(this.#most, this.#tokens + earned) - tokens;
    this.#countedAt = now;
    return this.#tokens / this.#most;
  }
}
