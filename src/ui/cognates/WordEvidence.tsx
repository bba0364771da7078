import type { ReactNode } from 'react';
import type { Evidence } from '../../../workers/project/review/evidence.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { moveTo, settle } from './deciding.ts';
import { Facts } from './Facts.tsx';
import { clicked } from './keyboard.ts';
import { Parallels } from './Parallels.tsx';
import { changeSpot, useReview, type Scene } from './review-state.ts';
import { useTrailingScene } from './trailing-scene.ts';

export function WordEvidence(): ReactNode {
  const scene = useTrailingScene();
  const { settings, cursor, view } = scene;
  const { data } = useQuery(project.review.evidence, settings, cursor.key);
  const decide = (choice: 'take' | 'keep'): void =>
    clicked((now) => settle({ ...now, chosen: [now.cursor] }, choice));
  return (
    <div className="evidence-body stack fill scroll" tabIndex={0}>
      {cursor.suggested !== undefined && (
        <div className="notice">
          <span>
            {view.against} puts it{' '}
            {cursor.suggested ? `in set ${cursor.suggested}` : 'in a set that you do not have'}.
          </span>
          <button onClick={() => decide('take')}>
            Take that <kbd>T</kbd>
          </button>
          <button onClick={() => decide('keep')}>
            Keep mine <kbd>K</kbd>
          </button>
        </div>
      )}
      {cursor.likelyLoan && (
        <p className="notice warning">
          It resembles words of an unrelated family: a loan, or chance.
        </p>
      )}
      {data?.measured && <Distances measured={data.measured} scene={scene} />}
      {data && !data.measured && (
        <p className="hint">
          <button className="link" onClick={() => useReview.setState({ dialog: 'detect' })}>
            Detect cognates
          </button>{' '}
          to see how near this word is to each set.
        </p>
      )}
      {data && (
        <Parallels
          scene={scene}
          nearest={data.measured?.sets.map(({ nearest }) => nearest.key) ?? []}
        />
      )}
      {data && (
        <section>
          <h3>In the file</h3>
          <Facts facts={data.cells} />
        </section>
      )}
    </div>
  );
}

function Distances({
  measured,
  scene,
}: {
  measured: NonNullable<Evidence['measured']>;
  scene: Scene;
}): ReactNode {
  const { method, threshold, sets } = measured;
  const { cursor, view } = scene;
  const runnerUp = sets.find(({ set }) => set !== cursor.set);
  return (
    <section>
      <h3
        title={`The mean distance by ${method} to each set’s words. The line is the threshold, ${threshold}`}
      >
        Distance to the sets, by {method}
      </h3>
      {sets.map(({ set, distance, nearest }) => (
        <div key={set} className="nearness">
          <span className="clip">
            <strong>{set}</strong>{' '}
            <span className="hint">
              {set === cursor.set ? 'its set' : set === runnerUp?.set && 'runner-up'}
            </span>
          </span>
          <span className="scale" aria-hidden>
            <span className="within" style={{ width: `${100 * threshold}%` }} />
            <span className="dot" style={{ left: `${100 * Math.min(1, distance)}%` }} />
          </span>
          <span className="number">{distance.toFixed(2)}</span>
          <button
            className="link clip small"
            title="The nearest of its words"
            onClick={() => clicked(() => changeSpot({ cursor: nearest.key }))}
          >
            {nearest.language} <span className="ipa">{nearest.form}</span>
          </button>
          {set !== cursor.set && view.previewed === undefined && (
            <button
              className="link small"
              aria-label={`Move to set ${set}`}
              onClick={() => clicked((now) => moveTo(now, set, [now.cursor]))}
            >
              Move
            </button>
          )}
        </div>
      ))}
    </section>
  );
}
