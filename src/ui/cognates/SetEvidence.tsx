import { lazy, Suspense, useMemo, type ReactNode } from 'react';
import { counted } from '../../core/wording.ts';
import { EmptyState } from '../components/EmptyState.tsx';
import { Field } from '../components/Field.tsx';
import { seriesColour } from '../components/series.ts';
import { showScreen } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { Facts } from './Facts.tsx';
import { useTrailingScene } from './trailing-scene.ts';

const TreeView = lazy(() =>
  import('../trees/TreeView.tsx').then((module) => ({ default: module.TreeView })),
);
const LanguageMap = lazy(() =>
  import('../map/LanguageMap.tsx').then((module) => ({ default: module.LanguageMap })),
);

const IN_SET = seriesColour(1);

export function SetTree(): ReactNode {
  const { settings, cursor } = useTrailingScene();
  const { data: shown, current } = useQuery(project.trees.shown);
  const { data: spread } = useQuery(project.review.spread, settings, cursor.set);
  const marks = useMemo(
    () => new Map(spread?.languages.map((name) => [name, { colour: IN_SET }])),
    [spread],
  );
  if (!shown) {
    const action = <button onClick={() => showScreen('trees')}>Build one</button>;
    return current && <EmptyState title="There is no tree yet" action={action} />;
  }
  return (
    <>
      <p className="list-note hint">
        {cursor.set
          ? `Set ${cursor.set} is in ${counted(marks.size, 'language')}. `
          : 'The word is in no set. '}
        A set on distant branches may be borrowed, or chance.{' '}
        {shown.provenance?.stale && (
          <span className="badge warning">Tree from before your edits</span>
        )}
      </p>
      <Suspense>
        <TreeView tree={shown.tree} marks={marks} compact />
      </Suspense>
    </>
  );
}

export function SetMap(): ReactNode {
  const { settings, cursor } = useTrailingScene();
  const { data: spread } = useQuery(project.review.spread, settings, cursor.set);
  const points = useMemo(
    () =>
      spread?.points
        .toSorted((one, other) => Number(one.word !== undefined) - Number(other.word !== undefined))
        .map(({ word, ...place }) =>
          word === undefined
            ? { ...place, colour: 'var(--line-strong)' }
            : { ...place, colour: IN_SET, mark: 'diamond' as const, note: word },
        ),
    [spread],
  );
  if (points?.length === 0) {
    return (
      <EmptyState title="No language has a location">
        Enter coordinates on the Data screen, or take them from Glottolog on the Trees screen.
      </EmptyState>
    );
  }
  const legend = [{ name: `Set ${cursor.set}`, colour: IN_SET, mark: 'diamond' as const }];
  return (
    <Suspense>
      {points && <LanguageMap points={points} legend={cursor.set ? legend : []} />}
    </Suspense>
  );
}

export function SetNotes(): ReactNode {
  const { settings, cursor, view } = useTrailingScene();
  const { set } = cursor;
  const { data: spread } = useQuery(project.review.spread, settings, set);
  if (set === '') return <EmptyState title="The word is in no set" />;
  if (spread?.set !== set) return null;
  const { NOTE = '', SOURCE = '', ...others } = spread.facts;
  const keep = (column: string, text: string): void =>
    void attempt(project.review.noteOnSet(settings, set, { [column]: text.trim() }, view.concept));
  return (
    <div className="evidence-body stack fill scroll">
      <Field label={`Note on set ${set}`}>
        {(control) => (
          <textarea
            {...control}
            key={`${set} ${NOTE}`}
            rows={5}
            defaultValue={NOTE}
            onBlur={({ target }) => keep('NOTE', target.value)}
          />
        )}
      </Field>
      <Field
        label="Sources"
        hint="Keys of the bibliography, as in kluge2002[34]; with semicolons between"
      >
        {(control) => (
          <input
            {...control}
            key={`${set} ${SOURCE}`}
            defaultValue={SOURCE}
            onBlur={({ target }) => keep('SOURCE', target.value)}
          />
        )}
      </Field>
      <Facts facts={others} />
    </div>
  );
}
