import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Listed } from '../../../workers/project/review/lists.ts';
import { counted, grouped } from '../../core/wording.ts';
import { Tabs } from '../components/Tabs.tsx';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { EvaluationDialog } from './EvaluationDialog.tsx';
import { clicked } from './keyboard.ts';
import { goToConcept } from './moving.ts';
import type { Scene } from './review-state.ts';
import { useTrailingScene } from './trailing-scene.ts';

const REVIEW_SIGNS = { open: '○', begun: '◐', confirmed: '✓' };

/** The left pane: three ways to choose what to look at next. */
export const ListsPanel = memo(function ListsPanel(): ReactNode {
  return (
    <section className="panel lists" aria-label="What to review">
      <Tabs
        place="review-list"
        label="Lists"
        tabs={[
          { id: 'concepts', title: 'Concepts', content: <Concepts /> },
          { id: 'queue', title: 'Queue', content: <Queue /> },
          { id: 'differences', title: 'Compare', content: <Differences /> },
        ]}
      />
    </section>
  );
});

function Concepts(): ReactNode {
  const { settings, view } = useTrailingScene();
  const { data: concepts = [] } = useQuery(project.review.concepts, settings);
  const confirmed = concepts.filter(({ review }) => review === 'confirmed').length;
  return (
    <>
      <div className="list-note hint">
        {grouped(confirmed)} of {grouped(concepts.length)} confirmed
        <progress aria-label="Confirmed concepts" value={confirmed} max={concepts.length || 1} />
      </div>
      <List
        count={concepts.length}
        current={view.position - 1}
        height={26}
        onPick={(index) => goToConcept(concepts[index].name)}
      >
        {(index) => {
          const { name, review, sets, doubtful } = concepts[index];
          return (
            <>
              <span className={`review-sign ${review}`} role="img" aria-label={review}>
                {REVIEW_SIGNS[review]}
              </span>
              <span className="clip fill">{name || '(no concept)'}</span>
              {doubtful > 0 && (
                <span className="badge warning" title={counted(doubtful, 'doubtful word')}>
                  ?
                </span>
              )}
              <span className="hint" title={counted(sets, 'set')}>
                {sets}
              </span>
            </>
          );
        }}
      </List>
    </>
  );
}

function Queue(): ReactNode {
  const scene = useTrailingScene();
  const { data } = useQuery(project.review.queue, scene.settings);
  const isMeasured = data?.weighsSounds;
  useEffect(() => {
    if (isMeasured === false)
      void attempt(project.review.measureIrregularity({ partial: scene.settings.partial }));
  }, [isMeasured, scene.settings.partial]);
  if (!data) return null;
  return (
    <>
      <p className="list-note hint">
        {data.count > 0
          ? `${counted(data.count, 'word')}, the likeliest errors first. `
          : 'Nothing is waiting. '}
        <kbd>K</kbd> keeps a word and moves on; <kbd>Q</kbd> skips.
      </p>
      <Words words={data.words} scene={scene} />
    </>
  );
}

function Differences(): ReactNode {
  const scene = useTrailingScene();
  const { column, against } = scene.view;
  const { data } = useQuery(project.review.differences, scene.settings, undefined);
  const [showsScores, setShowsScores] = useState(false);
  if (against === undefined) {
    return (
      <p className="list-note hint">
        Choose a column above to set beside {column}: a colleague’s, or the one that Detect cognates
        writes.
      </p>
    );
  }
  return (
    <>
      <div className="list-note hint">
        {data && `${counted(data.count, 'open difference')}. `}
        <kbd>T</kbd> takes {against}’s set; <kbd>K</kbd> keeps yours.{' '}
        <button className="link" onClick={() => setShowsScores(true)}>
          Scores…
        </button>
      </div>
      <Words words={data?.words ?? []} scene={scene} />
      {showsScores && (
        <EvaluationDialog gold={column} test={against} onClose={() => setShowsScores(false)} />
      )}
    </>
  );
}

function Words({ words, scene }: { words: readonly Listed[]; scene: Scene }): ReactNode {
  return (
    <List
      count={words.length}
      current={words.findIndex(({ key }) => key === scene.cursor.key)}
      height={44}
      onPick={(index) => goToConcept(words[index].concept, words[index].key)}
    >
      {(index) => (
        <span className="listed-word fill">
          <span className="ipa clip">{words[index].form}</span>
          <span className="hint">{words[index].why}</span>
          <span className="hint clip">
            {words[index].concept} · {words[index].language}
          </span>
        </span>
      )}
    </List>
  );
}

interface ListProps {
  readonly count: number;
  readonly current: number;
  readonly height: number;
  readonly onPick: (index: number) => void;
  readonly children: (index: number) => ReactNode;
}

function List({ count, current, height, onPick, children }: ListProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const items = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => height,
    scrollPaddingEnd: 3 * height,
  });
  useEffect(() => {
    if (current >= 0 && current < count) items.scrollToIndex(current);
  }, [items, current, count]);
  return (
    <div ref={scroller} className="pick-list fill scroll" tabIndex={0}>
      <div style={{ height: items.getTotalSize() }}>
        {items.getVirtualItems().map(({ index, start }) => (
          <button
            key={index}
            tabIndex={-1}
            aria-current={index === current}
            style={{ top: start, height }}
            onClick={() => clicked(() => onPick(index))}
          >
            {children(index)}
          </button>
        ))}
      </div>
    </div>
  );
}
