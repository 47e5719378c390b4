import './scrolling.css';

/** Less than this is only padding. */
const SLACK = 16;

/**
 * A ref for a list that may not fit. A phone hides scroll bars, so `data-more` says whether there is
 * more to come, and the style sheet draws an arrow.
 */
export function showsMore(list: HTMLElement | null): (() => void) | undefined {
  if (!list) return undefined;
  const look = (): void => {
    const hidden = list.scrollHeight - list.clientHeight - Math.abs(list.scrollTop);
    list.dataset['more'] = String(hidden > SLACK);
  };
  const [resized, changed] = [new ResizeObserver(look), new MutationObserver(look)];
  resized.observe(list);
  changed.observe(list, { childList: true, subtree: true, attributeFilter: ['open'] });
  list.addEventListener('scroll', look);
  return () => {
    resized.disconnect();
    changed.disconnect();
    list.removeEventListener('scroll', look);
  };
}
