import { useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Found } from '../../../workers/project/review/lists.ts';
import { Dialog } from '../components/Dialog.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { moveTo } from './deciding.ts';
import { goToConcept } from './moving.ts';
import { act, changeSpot, type Scene } from './review-state.ts';

interface SearchDialogProps {
  readonly scene: Scene;
  /** Whether the chosen words are to join the set of the word that is found. */
  readonly links: boolean;
  readonly onClose: () => void;
}

export function SearchDialog({ scene, links, onClose }: SearchDialogProps): ReactNode {
  const [text, setText] = useState('');
  const [active, setActive] = useState(0);
  const { data: found = [] } = useQuery(project.review.search, scene.settings, text, links);
  useEffect(
    () => void document.getElementById(`found-${active}`)?.scrollIntoView({ block: 'nearest' }),
    [active],
  );

  const take = (index: number): void => {
    onClose();
    // Asked again, since Enter may come before the answer to the last letter has.
    act(async (now) => {
      const item: Found | undefined = (await project.review.search(now.settings, text, links))[
        index
      ];
      if (!item) return;
      if (links) await moveTo(now, item.set);
      // Within the concept the selection is kept, so that words can be gathered by searching.
      else if (item.key && item.concept === now.view.concept) changeSpot({ cursor: item.key });
      else goToConcept(item.concept, item.key);
    });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowUp: -1, ArrowDown: 1, Enter: 0 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    if (step === 0) take(active);
    else setActive(Math.max(0, Math.min(found.length - 1, active + step)));
  };
  return (
    <Dialog title={links ? 'Move into the set of another word' : 'Search'} onClose={onClose}>
      <input
        data-autofocus
        role="combobox"
        aria-label="Search"
        aria-expanded
        aria-controls="found"
        aria-activedescendant={found[active] && `found-${active}`}
        placeholder="A concept, form, language or set number, or several of them"
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setActive(0);
        }}
        onKeyDown={onKeyDown}
      />
      <div id="found" className="found scroll" role="listbox" aria-label="Found" tabIndex={0}>
        {found.map(({ key, concept, language, form, set }, index) => (
          <div
            key={key ?? `concept ${concept}`}
            id={`found-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => take(index)}
          >
            <strong className="clip">{concept}</strong>
            <span className="clip">{language}</span>
            <span className="ipa clip">{form}</span>
            <span className="muted number">{set && `set ${set}`}</span>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
