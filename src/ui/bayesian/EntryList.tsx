import { useId, useState, type FormEvent, type ReactNode } from 'react';
import { withOption, type Entry } from '../../core/bayesian/config/ini.ts';
import { Field } from '../components/Field.tsx';
import type { Editing } from './config-editing.ts';

interface EntryListProps extends Editing {
  readonly heading: string;
  readonly entries: readonly Entry[];
  /** The label and hint of a key, and of its value. */
  readonly names: readonly [string, string];
  readonly values: readonly [string, string];
  readonly suggestions?: readonly string[];
  readonly action: string;
}

/** A section whose keys are the user's own, such as the dates. */
export function EntryList({
  text,
  onChange,
  heading,
  entries,
  names,
  values,
  suggestions = [],
  action,
}: EntryListProps): ReactNode {
  const list = useId();
  const add = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onChange(
      withOption(text, heading, String(form.get('key')).trim(), String(form.get('value')).trim()),
    );
    event.currentTarget.reset();
  };
  return (
    <>
      {entries.map(({ key, value }) => (
        <div key={key} className="entry">
          <Field label={key}>
            {(control) => (
              <ValueInput
                {...control}
                value={value}
                onChange={(next) => onChange(withOption(text, heading, key, next))}
              />
            )}
          </Field>
          <button
            className="quiet"
            aria-label={`Remove ${key}`}
            onClick={() => onChange(withOption(text, heading, key))}
          >
            ×
          </button>
        </div>
      ))}
      <form className="stack" aria-label={action} onSubmit={add}>
        <Field label={names[0]} hint={names[1]}>
          {(control) => (
            <input
              {...control}
              name="key"
              list={list}
              required
              pattern="[^#;=:\[ ][^=:]*"
              autoComplete="off"
            />
          )}
        </Field>
        <datalist id={list}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
        <Field label={values[0]} hint={values[1]}>
          {(control) => <input {...control} name="value" required autoComplete="off" />}
        </Field>
        <button>{action}</button>
      </form>
    </>
  );
}

interface ValueInputProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly placeholder?: string;
  readonly 'aria-label'?: string;
}

/** Keeps the spaces being typed, which the config's value is without. */
export function ValueInput({ value, onChange, ...control }: ValueInputProps): ReactNode {
  const [typed, setTyped] = useState(value);
  return (
    <input
      {...control}
      spellCheck={false}
      value={typed.trim() === value ? typed : value.replaceAll('\n', ', ')}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value.trim());
      }}
    />
  );
}
