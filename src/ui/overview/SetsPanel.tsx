import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import type { Overview } from '../../../workers/project/overview.ts';
import { counted, listed } from '../../core/wording.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { columnWidths, SoundRow } from '../components/Sound.tsx';
import { showConcept, showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_WORDS = 12;
const MOST_SETS = 6;
const USUAL_HEIGHT = 340;

export function SetsPanel({
  summary,
  isPreparing,
}: {
  summary: Overview;
  isPreparing: boolean;
}): ReactNode {
  const { column, method, judgedShare, cognateSets, conceptNames } = summary;
  const judged = judgedShare < 1 ? `, ${Math.floor(100 * judgedShare)}% of words judged` : '';
  const actions = cognateSets > 0 && (
    <>
      <span className="hint">
        {method ? `Proposed by ${method}, in ${column}` : `From ${column}${judged}`}
      </span>
      <button className="primary" onClick={() => showScreen('cognates')}>
        Review
      </button>
    </>
  );
  const detect = (
    <button onClick={() => void attempt(project.detection.detect({}, true))}>
      Detect cognates
    </button>
  );
  return (
    <Panel title="Cognate sets" flush actions={actions}>
      {cognateSets > 0 && <Concepts names={conceptNames} />}
      {cognateSets === 0 && isPreparing && <EmptyState title="The sets are on their way…" />}
      {cognateSets === 0 && !isPreparing && (
        <EmptyState title="There are no cognate sets yet" action={summary.forms > 0 && detect}>
          They are found among the words that languages have for one concept.
        </EmptyState>
      )}
    </Panel>
  );
}

function Concepts({ names }: { names: readonly string[] }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: names.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => USUAL_HEIGHT,
  });
  return (
    <div ref={scroller} className="fill scroll" tabIndex={0}>
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={list.measureElement}
            data-index={index}
            className="concept-card"
            style={{ top: start }}
          >
            <Concept name={names[index]} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Concept({ name }: { name: string }): ReactNode {
  const { data: sets } = useQuery(project.overview.sets, name, MOST_WORDS);
  if (!sets) return <div style={{ height: USUAL_HEIGHT }} />;
  const drawn = sets.filter(({ set, size }) => set !== '' && size > 1).slice(0, MOST_SETS);
  const others = sets.filter((set) => !drawn.includes(set));
  return (
    <>
      <h3>
        <button className="link" onClick={() => showConcept(name)}>
          {name || '(no concept)'}
        </button>
      </h3>
      {drawn.map(({ set, words, size }) => {
        const widths = columnWidths(words.map(({ tokens }) => tokens));
        return (
          <div key={set} className="matrix" role="group" aria-label={`Set ${set}`}>
            {words.map(({ key, language, tokens }) => (
              <div key={key}>
                <span className="clip">{language}</span>
                <SoundRow tokens={tokens} widths={widths} />
              </div>
            ))}
            {size > words.length && (
              <p className="hint">and {counted(size - words.length, 'more word')}</p>
            )}
          </div>
        );
      })}
      {others.length > 0 && (
        <p className="muted">
          {drawn.length > 0 ? 'Also' : 'Each on its own'}:{' '}
          <span className="ipa">{listed(others.map(({ typical }) => typical))}</span>
        </p>
      )}
    </>
  );
}
