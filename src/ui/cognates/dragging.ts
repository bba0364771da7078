import type { DragEvent, HTMLAttributes } from 'react';
import { mergeInto, moveTo } from './deciding.ts';
import { clicked } from './keyboard.ts';

const TYPE = 'application/x-etymon-cognates';

/** A word takes the rest of the selection along if it is part of it. A set is merged. */
type Load = { word: string } | { set: string };

export function dragSource(load: Load): HTMLAttributes<HTMLElement> {
  return {
    draggable: true,
    onDragStart(event) {
      event.stopPropagation();
      event.dataTransfer.setData(TYPE, JSON.stringify(load));
      event.dataTransfer.effectAllowed = 'move';
    },
  };
}

/** For a set; for '', the unjudged words; for undefined, a new set. */
export function dropTarget(set: string | undefined): HTMLAttributes<HTMLElement> {
  const over = (event: DragEvent<HTMLElement>): void => {
    if (!event.dataTransfer.types.includes(TYPE)) return;
    event.preventDefault();
    event.currentTarget.toggleAttribute('data-drop', event.type === 'dragover');
  };
  return {
    onDragOver: over,
    onDragLeave: over,
    onDrop(event) {
      over(event);
      const carried = event.dataTransfer.getData(TYPE);
      if (carried) deliver(JSON.parse(carried) as Load, set);
    },
  };
}

function deliver(load: Load, target: string | undefined): void {
  clicked((scene) => {
    if (scene.view.previewed !== undefined) return undefined;
    if ('set' in load) return target && load.set !== target && mergeInto(scene, [load.set], target);
    const word = scene.words.find(({ key }) => key === load.word);
    if (!word) return undefined;
    const words = scene.chosen.includes(word) ? scene.chosen : [word];
    return (
      words.some(({ set }) => set !== target) && moveTo({ ...scene, cursor: word }, target, words)
    );
  });
}
