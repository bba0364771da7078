import type { ReactNode } from 'react';

interface PanelProps {
  readonly title: string;
  /** Shown at the right of the title. */
  readonly actions?: ReactNode;
  /** No padding, for a table or a figure that fills the panel. */
  readonly flush?: boolean;
  readonly className?: string;
  readonly footer?: ReactNode;
  readonly children?: ReactNode;
}

/** A titled card. Its body is a column that scrolls; give a child `fill` to have it take the rest. */
export function Panel({
  title,
  actions,
  flush,
  className = '',
  footer,
  children,
}: PanelProps): ReactNode {
  return (
    <section className={`panel ${className}`} aria-label={title}>
      <header className="row">
        <h2>{title}</h2>
        {actions && <div className="row push">{actions}</div>}
      </header>
      <div
        className={`panel-body stack scroll ${flush ? 'flush' : ''}`}
        tabIndex={flush ? undefined : 0}
      >
        {children}
      </div>
      {footer && <footer className="row">{footer}</footer>}
    </section>
  );
}
