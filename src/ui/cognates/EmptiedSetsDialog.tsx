import type { ReactNode } from 'react';
import { Dialog } from '../components/Dialog.tsx';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { Facts } from './Facts.tsx';
import type { Scene } from './review-state.ts';

export function EmptiedSetsDialog({
  scene,
  onClose,
}: {
  scene: Scene;
  onClose: () => void;
}): ReactNode {
  const { settings, cursor, view } = scene;
  const { data: emptied = [] } = useQuery(project.review.emptied, settings);
  return (
    <Dialog title="Notes of emptied sets" onClose={onClose}>
      {emptied.map(({ set, facts: { MERGED_INTO: mergedInto, ...facts } }) => (
        <section key={set}>
          <div className="row">
            <h3>
              Set {set}
              {mergedInto && `, merged into ${mergedInto}`}
            </h3>
            {cursor.set && cursor.set !== mergedInto && (
              <button
                className="link push"
                onClick={() =>
                  void attempt(project.review.merge(settings, [set], cursor.set, view.concept))
                }
              >
                Give its notes to set {cursor.set}
              </button>
            )}
          </div>
          <Facts facts={facts} />
        </section>
      ))}
    </Dialog>
  );
}
