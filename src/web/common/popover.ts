const GAP = 4;

/** Puts an open popover below its control if there is room, else above it, and never off the window. */
export function place(popover: HTMLElement, { left, top, bottom }: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = popover;
  const y = bottom + height < innerHeight ? bottom : Math.min(top, innerHeight) - height;
  popover.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  popover.style.top = `${Math.max(GAP, y)}px`;
}
