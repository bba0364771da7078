import { useRef, useState, type ReactNode } from 'react';
import type { Counts } from '../../../workers/project/data/figures.ts';
import { counted, grouped } from '../../core/wording.ts';
import { CsvDownload, FigureDownloads } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { CountMatrix } from './CountMatrix.tsx';

export function CoverageTab(): ReactNode {
  const { data } = useQuery(project.data.coverage);
  const [isMutual, setMutual] = usePlace('data-mutual', false);
  const [pointed, setPointed] = useState('');
  const figure = useRef<SVGSVGElement>(null);
  if (!data) return null;
  const counts = isMutual ? data.mutual : data.forms;
  const name = isMutual ? 'mutual-coverage' : 'coverage';
  const isSample =
    data.forms.rows.length < data.languages || data.forms.columns.length < data.concepts;
  const actions = (
    <>
      <button aria-pressed={!isMutual} onClick={() => setMutual(false)}>
        Languages by concepts
      </button>
      <button aria-pressed={isMutual} onClick={() => setMutual(true)}>
        Mutual coverage
      </button>
      <FigureDownloads name={name} figure={() => figure.current} />
      <CsvDownload name={name} rows={() => tableOf(counts)} />
    </>
  );
  return (
    <Panel title="Coverage" className="fill" actions={actions}>
      <p>
        <strong>{percent(data.filled)}</strong> of {counted(data.languages, 'language')} ×{' '}
        {counted(data.concepts, 'concept')} have a form. Two languages share{' '}
        <strong>{percent(data.averageMutual)}</strong> of the concepts on average, or{' '}
        {grouped(Math.round(data.averageMutual * data.concepts))}.{' '}
        {isSample && (
          <span className="muted">
            The figure shows {data.forms.rows.length} languages and {data.forms.columns.length}{' '}
            concepts, evenly spaced from the best covered to the worst. The Languages and Concepts
            tables have them all.
          </span>
        )}
      </p>
      <p className="hint">
        {pointed ||
          (isMutual
            ? 'The stronger the colour, the more concepts two languages share.'
            : 'An empty cell is a gap, and a stronger colour means synonyms.')}
      </p>
      <div
        className="scroll fill"
        tabIndex={0}
        role="group"
        aria-label="Figure"
        onPointerLeave={() => setPointed('')}
      >
        <CountMatrix
          ref={figure}
          counts={counts}
          most={isMutual ? Math.max(1, counts.values[0]) : 3}
          onPoint={(row, column, count) =>
            setPointed(`${row}, ${column}: ${counted(count, isMutual ? 'shared concept' : 'form')}`)
          }
        />
      </div>
    </Panel>
  );
}

function tableOf({ rows, columns, values }: Counts): (string | number)[][] {
  const lines = rows.map((name, row) => [
    name,
    ...values.subarray(row * columns.length, (row + 1) * columns.length),
  ]);
  return [['', ...columns], ...lines];
}

/** Rounded down, so that only a full list has 100%. */
function percent(share: number): string {
  return `${Math.floor(share * 1000 + 1e-6) / 10}%`;
}
