import { useLayoutEffect, useRef, type FormEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { WordView } from '../../../workers/project/review/concept-view.ts';
import type { WordDraft } from '../../../workers/project/review/word-edits.ts';
import { segmentIpa } from '../../core/phonetics/segment.ts';
import { Field } from '../components/Field.tsx';
import { IpaInput } from '../components/IpaInput.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { clicked, focusGrid } from './keyboard.ts';
import { changeSpot, type Spot } from './review-state.ts';

interface WordEditorProps {
  readonly draft: NonNullable<Spot['draft']>;
  readonly word: WordView;
  readonly top: number;
}

/** Opens under the word's row. Enter, or a click on another word, keeps what was typed. */
export function WordEditor({ draft, word, top }: WordEditorProps): ReactNode {
  const form = useRef<HTMLFormElement>(null);
  const { data: concepts } = useQuery(project.review.conceptNames);
  useLayoutEffect(() => {
    form.current
      ?.querySelector<HTMLElement>(`[name=${draft.field}]`)
      ?.focus({ preventScroll: true });
    form.current?.scrollIntoView({ block: 'nearest' });
  }, [draft.field]);

  const change = (changed: Partial<WordDraft>): void =>
    changeSpot({ draft: { ...draft, ...changed } });
  const segmented = (text: string): string => segmentIpa(text).join(' ');
  // Segments that merely spelt out the old form follow it. Any others are the user's own.
  const changeForm = (text: string): void =>
    change({
      form: text,
      ...(draft.segments &&
        draft.segments === segmented(draft.form) && { segments: segmented(text) }),
    });
  const keep = (event: FormEvent): void => {
    event.preventDefault();
    clicked(() => undefined);
  };
  const discard = (): void => {
    changeSpot({ draft: undefined });
    focusGrid();
  };
  return (
    <form
      ref={form}
      className="word-editor"
      aria-label={`Edit the word of ${word.language}`}
      style={{ top }}
      onSubmit={keep}
      onKeyDown={({ key }: KeyboardEvent) => key === 'Escape' && discard()}
    >
      <Field label="Form">
        {(control) => (
          <IpaInput {...control} name="form" value={draft.form} onChange={changeForm} />
        )}
      </Field>
      <Field label="Segments">
        {(control) => (
          <IpaInput
            {...control}
            name="segments"
            placeholder={segmented(draft.form)}
            value={draft.segments}
            onChange={(segments) => change({ segments })}
          />
        )}
      </Field>
      <Field label="Concept">
        {(control) => (
          <input
            {...control}
            name="concept"
            list="review-concepts"
            value={draft.concept}
            onChange={({ target }) => change({ concept: target.value })}
          />
        )}
      </Field>
      <Field label="Comment">
        {(control) => (
          <input
            {...control}
            name="comment"
            autoComplete="off"
            value={draft.comment}
            onChange={({ target }) => change({ comment: target.value })}
          />
        )}
      </Field>
      <datalist id="review-concepts">
        {concepts?.map((concept) => (
          <option key={concept} value={concept} />
        ))}
      </datalist>
      <div className="row">
        <span className="hint fill">Segments go between spaces, with + between morphemes.</span>
        <button type="button" onClick={discard}>
          Cancel <kbd>Esc</kbd>
        </button>
        <button className="primary">
          Keep <kbd>Enter</kbd>
        </button>
      </div>
    </form>
  );
}
