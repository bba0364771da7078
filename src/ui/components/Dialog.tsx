import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Panel } from './Panel.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** The buttons that end it. */
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

/** A modal dialog, open while it is mounted. A control with `data-autofocus` gets the focus. */
export function Dialog({ title, onClose, wide, footer, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // Closing it, and not just removing it, returns the focus to where it was.
    return () => dialog?.close();
  }, []);
  const close = (
    <button className="quiet" onClick={onClose}>
      Close
    </button>
  );
  return (
    <dialog
      ref={element}
      className={wide ? 'wide' : undefined}
      aria-label={title}
      onCancel={onClose}
    >
      <Panel title={title} actions={close} footer={footer}>
        {children}
      </Panel>
    </dialog>
  );
}
