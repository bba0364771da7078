import { useId, type ReactNode } from 'react';

interface FieldProps {
  readonly label: string;
  /** One line, in the linguist's words. */
  readonly hint?: string;
  /** For a checkbox, which stands before its label. */
  readonly isSwitch?: boolean;
  /** Gets the props that tie the control to its label and hint. */
  readonly children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

export function Field({ label, hint, isSwitch, children }: FieldProps): ReactNode {
  const id = useId();
  const control = children({ id, 'aria-describedby': hint ? `${id}-hint` : undefined });
  return (
    <div className={isSwitch ? 'field switch' : 'field'}>
      {isSwitch && control}
      <label htmlFor={id}>{label}</label>
      {!isSwitch && control}
      {hint && (
        <span className="hint" id={`${id}-hint`}>
          {hint}
        </span>
      )}
    </div>
  );
}
