import { useMemo, type ReactNode } from 'react';
import { optionFields, type OptionField, type OptionSchema } from '../../core/run/options.ts';
import { Field } from './Field.tsx';

interface OptionsFormProps<Options> {
  readonly schema: OptionSchema;
  /** Only what the user has set. The rest shows its default. */
  readonly value: Options;
  readonly onChange: (value: Options) => void;
  /** The options to show, in this order. By default, all. */
  readonly only?: readonly (keyof Options & string)[];
  /** What an option that names a column can be. */
  readonly columns?: readonly string[];
}

/** The controls for an analysis's options, from the schema that also gives its flags. */
export function OptionsForm<Options extends object>(props: OptionsFormProps<Options>): ReactNode {
  const { schema, value, onChange, only, columns = [] } = props;
  const fields = useMemo(() => optionFields(schema), [schema]);
  const shown = only?.flatMap((key) => fields.filter((field) => field.key === key)) ?? fields;
  return shown.map((field) => (
    <Field
      key={field.key}
      label={field.title}
      hint={field.description}
      isSwitch={field.kind === 'switch'}
    >
      {(control) => (
        <Control
          {...control}
          field={field}
          choices={field.kind === 'column' ? columns : field.choices}
          value={(value as Record<string, unknown>)[field.key]}
          onChange={(next) => onChange({ ...value, [field.key]: next })}
        />
      )}
    </Field>
  ));
}

interface ControlProps {
  readonly field: OptionField;
  readonly choices: readonly string[];
  readonly value: unknown;
  readonly onChange: (value: unknown) => void;
}

function Control({ field, choices, value, onChange, ...control }: ControlProps): ReactNode {
  const placeholder = String(field.default ?? 'automatic');
  switch (field.kind) {
    case 'switch':
      return (
        <input
          {...control}
          type="checkbox"
          checked={Boolean(value ?? field.default)}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case 'choice':
    case 'column':
      return (
        <select
          {...control}
          value={String(value ?? field.default ?? '')}
          onChange={({ target }) => onChange(target.value || undefined)}
        >
          {field.default === undefined && (
            <option value="">{field.kind === 'column' ? 'Not chosen' : 'Automatic'}</option>
          )}
          {choices.map((choice) => (
            <option key={choice} value={choice}>
              {field.labels[choice] ?? choice}
            </option>
          ))}
        </select>
      );
    case 'number':
    case 'integer':
      return (
        <input
          {...control}
          type="number"
          min={field.minimum}
          max={field.maximum}
          step={field.kind === 'integer' ? 1 : 'any'}
          placeholder={placeholder}
          value={(value as number | undefined) ?? ''}
          onChange={({ target }) =>
            onChange(target.value === '' ? undefined : Number(target.value))
          }
        />
      );
    case 'list':
      return (
        <textarea
          {...control}
          rows={2}
          placeholder="one to a line"
          defaultValue={(value as string[] | undefined)?.join('\n')}
          onChange={({ target }) => onChange(target.value.match(/\S(.*\S)?/g) ?? undefined)}
        />
      );
    case 'text':
      return (
        <input
          {...control}
          placeholder={placeholder}
          value={(value as string | undefined) ?? ''}
          onChange={({ target }) => onChange(target.value || undefined)}
        />
      );
  }
}
