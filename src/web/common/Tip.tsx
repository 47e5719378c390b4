import { useId, useRef, type ComponentProps, type ReactNode } from 'react';

interface Props extends ComponentProps<'button'> {
  /** Shown on hover and focus, and on a tap if the button does nothing else. */
  readonly tip: ReactNode;
}

const GAP = 4;

/** Below the button if there is room, else above it, and never off the window. */
function place(popover: HTMLElement, button: HTMLElement): void {
  const { left, top, bottom } = button.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = popover;
  popover.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
  popover.style.top = `${bottom + height < innerHeight ? bottom : Math.max(GAP, top - height)}px`;
}

/** A button with an explanation that no panel can clip. */
export function TipButton({ tip, onClick, ...button }: Props): ReactNode {
  const id = useId();
  const anchor = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLSpanElement>(null);
  const hide = (): void => popover.current?.hidePopover();
  const show = (): void => {
    if (!popover.current || !anchor.current) return;
    popover.current.togglePopover(true);
    place(popover.current, anchor.current);
  };
  return (
    <span
      className="tipped"
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && show()}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && hide()}
      onFocus={({ target }) => target.matches(':focus-visible') && show()}
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || hide()}
    >
      <button
        {...button}
        ref={anchor}
        type="button"
        aria-describedby={tip ? id : undefined}
        onClick={onClick ?? show}
      />
      {tip && (
        <span ref={popover} id={id} className="tip" role="tooltip" popover="auto">
          {tip}
        </span>
      )}
    </span>
  );
}
