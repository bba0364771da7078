import { placeOf, setPlace } from './place.ts';
import { project } from './project.ts';
import { attempt, tell } from './store.ts';

/** Undoes (negative) or redoes steps, and turns the review to the concept that changed. */
export async function travel(count: number): Promise<void> {
  const step = await attempt(project.projects.travel(count));
  if (!step) return;
  tell(`${count < 0 ? 'Undone' : 'Redone'}: ${step.name}`);
  const { concept } = step;
  if (concept !== undefined && concept !== placeOf<{ concept: string }>('review')?.concept) {
    setPlace('review', { concept });
  }
}
