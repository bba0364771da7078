import { placeOf, setPlace } from './place.ts';
import { project } from './project.ts';
import { tell } from './store.ts';
import { inTurn } from './turns.ts';

/** Rises with each undo or redo as soon as it is done, which may be before the worker's news comes. */
export let travels = 0;

/** Undoes (negative) or redoes steps, and turns the review to the concept that changed. */
export function travel(count: number): void {
  inTurn(async () => {
    const step = await project.projects.travel(count);
    if (!step) return;
    travels++;
    tell(`${count < 0 ? 'Undone' : 'Redone'}: ${step.name}`);
    const { concept } = step;
    if (concept !== undefined && concept !== placeOf<{ concept: string }>('review')?.concept) {
      setPlace('review', { concept });
    }
  });
}
