import type { ReactNode } from 'react';
import { readOptions, type ReadOptions } from '../../core/formats/tables/options.ts';
import { Field } from '../components/Field.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { shapeOf, withoutColumns, type TableProps } from './columns.ts';

/** The options that bear on this table, apart from those about single columns. */
export function Choices({
  excerpt,
  layout,
  options,
  onChange,
  hasFeatures,
}: TableProps): ReactNode {
  const isWide = shapeOf(options, layout) !== 'long';
  const sheets = excerpt?.sheets ?? [];
  const keys: (keyof ReadOptions)[] = ['tableLayout'];
  if (layout?.cognateCodes) keys.push('cognateCodes', 'zeroCode');
  if (isWide && !hasFeatures) keys.push('splitAt', 'keepBrackets');
  keys.push('tableHolds', 'headerRow', 'firstRow');
  if (sheets.length === 0) keys.push('delimiter', 'encoding');
  const change = (next: ReadOptions): void => {
    const isOtherTable = (['tableLayout', 'delimiter'] as const).some(
      (key) => next[key] !== options[key],
    );
    onChange(isOtherTable ? withoutColumns(next) : next);
  };
  return (
    <div className="stack scroll import-choices">
      {sheets.length > 1 && (
        <Field label="Sheet" hint="The sheet of the workbook to read">
          {(control) => (
            <select
              {...control}
              value={options.sheet?.[0] ?? ''}
              onChange={({ target: { value } }) => onChange({ sheet: value ? [value] : undefined })}
            >
              <option value="">Automatic</option>
              {sheets.map((name) => (
                <option key={name}>{name}</option>
              ))}
            </select>
          )}
        </Field>
      )}
      <OptionsForm schema={readOptions} value={options} onChange={change} only={keys} />
    </div>
  );
}
