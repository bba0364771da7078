import { useState, type ReactNode } from 'react';
import type { Found } from '../../../workers/project/importing.ts';
import type { ReadOptions } from '../../core/formats/tables/options.ts';
import { counted, listed } from '../../core/wording.ts';
import { Choices } from './Choices.tsx';
import { Cells } from './Cells.tsx';

interface PreviewProps {
  readonly found: Found;
  readonly options: ReadOptions;
  readonly onChange: (options: ReadOptions) => void;
  readonly isBusy: boolean;
}

/** The file's cells above what Etymon makes of them, with the choices that lead from one to the other. */
export function Preview({ found, options, onChange, isBusy }: PreviewProps): ReactNode {
  // While a correction is half made the reading may fail, and the table must stay in sight.
  const [last, setLast] = useState({ excerpt: found.excerpt, layout: found.layout });
  const { excerpt = last.excerpt, layout = last.layout, sample, fault, doubts, notes } = found;
  if (excerpt !== last.excerpt || layout !== last.layout) setLast({ excerpt, layout });
  const table = { excerpt, layout, options, onChange };
  return (
    <div className="import fill with-sidebar" aria-busy={isBusy}>
      <Choices {...table} hasFeatures={sample?.hasFeatures === true} />
      <div className="stack">
        {fault && (
          <p className="notice danger" role="alert">
            {fault}
          </p>
        )}
        {doubts.map((doubt) => (
          <p key={doubt} className="notice warning">
            {doubt}
          </p>
        ))}
        {excerpt && (
          <Cells {...table} excerpt={excerpt} hasFeatures={sample?.hasFeatures === true} />
        )}
        {sample && (
          <section className="import-result stack fill" aria-label="What is read">
            <Counts found={found} />
            <div
              className="fill scroll framed"
              tabIndex={0}
              role="group"
              aria-label="First entries"
            >
              {notes.map((note) => (
                <p key={note} className="hint note">
                  {note}
                </p>
              ))}
              <table className="plain">
                <thead>
                  <tr>
                    {sample.header.map((title) => (
                      <th key={title}>{title}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {sample.rows.map((cells, row) => (
                    <tr key={row}>
                      {cells.map((cell, column) => (
                        <td key={column} className={column > 1 ? 'clip ipa' : 'clip'}>
                          {cell}
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </table>
            </div>
          </section>
        )}
      </div>
    </div>
  );
}

const OTHER_KINDS = {
  trees: 'It holds trees.',
  distances: 'It holds distances between languages, which make a project of their own.',
};

export function Counts({ found: { sample, kind } }: { found: Found }): ReactNode {
  if (!sample) return (kind === 'trees' || kind === 'distances') && <p>{OTHER_KINDS[kind]}</p>;
  const { languages, concepts, forms, cognateSets, hasFeatures, firstLanguages, format } = sample;
  const counts = hasFeatures
    ? [counted(concepts, 'feature'), counted(forms, 'value')]
    : [counted(concepts, 'concept'), counted(forms, 'form'), counted(cognateSets, 'cognate set')];
  const names = firstLanguages.join(', ');
  return (
    <div>
      <p role="status">
        <strong>{listed([counted(languages, 'language'), ...counts])}</strong>, read as {format}.
      </p>
      <p className="hint clip" title={names}>
        {names}
      </p>
    </div>
  );
}
