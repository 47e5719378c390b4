export interface Layout {
  /** The share of the window in which the map can be seen. */
  readonly share: number;
  /** Controls that cannot be pressed, even with their panel scrolled to them. */
  readonly covered: readonly string[];
}

/** Runs in the page, in any browser. */
export async function measureLayout(): Promise<Layout> {
  // A resize reaches the layout at the end of a frame.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);

  const covered: string[] = [];
  for (const control of document.querySelectorAll('.screen :is(button, a, input, summary)')) {
    // The log's lines scroll under its headings.
    if (!control.checkVisibility() || control.closest('.log')) continue;
    control.scrollIntoView({ block: 'center' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const over = [0.15, 0.5, 0.85]
      .map((part) => document.elementFromPoint(left + width * part, top + height * part))
      .find((element) => !control.contains(element));
    if (over === undefined) continue;
    const name = control.getAttribute('aria-label') ?? control.textContent;
    covered.push(`${name}: ${over?.closest('[class]')?.getAttribute('class') ?? 'off the window'}`);
  }
  for (const panel of document.querySelectorAll('.screen *')) panel.scrollTop &&= 0;

  // Panels that let a press through still hide the map.
  const veils = [...document.querySelectorAll('.tray li, .preview')].map((veil) =>
    veil.getBoundingClientRect(),
  );
  const steps = { across: 12, down: 36 };
  let seen = 0;
  for (let i = 0.5; i < steps.across; i++) {
    for (let j = 0.5; j < steps.down; j++) {
      const [x, y] = [(innerWidth * i) / steps.across, (innerHeight * j) / steps.down];
      if (veils.some((box) => x > box.left && x < box.right && y > box.top && y < box.bottom))
        continue;
      if (document.elementFromPoint(x, y)?.closest('.battle-map')) seen++;
    }
  }
  return { share: seen / (steps.across * steps.down), covered };
}
