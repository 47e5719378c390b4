import { useId, useRef, type ComponentProps, type ReactNode } from 'react';
import { place } from './popover.ts';

interface Props extends ComponentProps<'button'> {
  /** Shown on hover and focus, and on a tap if the button does nothing else. */
  readonly tip: ReactNode;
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
    place(popover.current, anchor.current.getBoundingClientRect());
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
