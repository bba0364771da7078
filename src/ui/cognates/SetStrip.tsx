import type { ReactNode } from 'react';
import { counted } from '../../core/wording.ts';
import { mergeInto, moveTo } from './deciding.ts';
import { dragSource, dropTarget } from './dragging.ts';
import { clicked } from './keyboard.ts';
import { changeSpot, useReview, type Scene } from './review-state.ts';

/** All the concept's sets at a glance, so that none needs scrolling to be seen or dropped on. */
export function SetStrip({ scene: { view, cursor } }: { scene: Scene }): ReactNode {
  const choose = (set: string, first: string): void =>
    clicked((scene) =>
      useReview.getState().merging && set
        ? mergeInto(scene, [scene.cursor.set], set)
        : changeSpot({ cursor: first }),
    );
  return (
    <div className="set-strip" role="group" aria-label="Sets">
      {view.sets.map(({ set, typical, words }, index) => (
        <button
          key={set}
          title={`${set ? `Set ${set}` : 'Unjudged'}: ${counted(words.length, 'word')}`}
          aria-pressed={set === cursor.set}
          onClick={() => choose(set, words[0].key)}
          {...(set && dragSource({ set }))}
          {...dropTarget(set)}
        >
          {set && index < 9 && <kbd>{index + 1}</kbd>}
          <span className={set ? 'ipa clip' : undefined}>{set ? typical : 'unjudged'}</span>
          <span className="hint">{words.length}</span>
        </button>
      ))}
      <button
        className="new-set"
        title="Drop words here, or click, to split them off"
        disabled={view.previewed !== undefined}
        onClick={() => clicked((scene) => moveTo(scene, undefined))}
        {...dropTarget(undefined)}
      >
        + new
      </button>
    </div>
  );
}
