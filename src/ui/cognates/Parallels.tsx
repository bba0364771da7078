import { useState, type ReactNode } from 'react';
import type { WordView } from '../../../workers/project/review/concept-view.ts';
import { counted } from '../../core/wording.ts';
import { SoundRow } from '../components/Sound.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { clicked } from './keyboard.ts';
import { goToConcept } from './moving.ts';
import type { Scene } from './review-state.ts';

const MOST = 40;

interface ParallelsProps {
  readonly scene: Scene;
  /** The keys of the nearest word of each nearby set, the word's own set first. */
  readonly nearest: readonly string[];
}

/** The word against another, sound by sound, with the other cognates that show each pair. */
export function Parallels({ scene, nearest }: ParallelsProps): ReactNode {
  const [choice, setChoice] = useState<{ of: string; key: string }>();
  const { cursor, settings } = scene;
  const partners = partnersOf(scene, nearest);
  const partner =
    partners.find(({ key }) => choice?.of === cursor.key && choice.key === key) ?? partners[0];
  if (!partner) return null;
  return (
    <section className="parallels">
      <h3>Sound by sound, beside</h3>
      <select
        aria-label="Word to compare with"
        value={partner.key}
        onChange={({ target }) => setChoice({ of: cursor.key, key: target.value })}
      >
        {partners.map(({ key, language, form, set }) => (
          <option key={key} value={key}>
            {language} {form} ({set ? `set ${set}` : 'unjudged'})
          </option>
        ))}
      </select>
      <Pairs settings={settings} own={cursor.key} other={partner.key} />
    </section>
  );
}

function Pairs({
  settings,
  own,
  other,
}: {
  settings: Scene['settings'];
  own: string;
  other: string;
}): ReactNode {
  const { data: parallels = [] } = useQuery(project.review.parallels, settings, own, other);
  return parallels.map(({ sounds, count, examples }, column) => (
    <details key={`${own} ${column}`} name="parallel">
      <summary>
        <SoundRow tokens={sounds} />{' '}
        {count > 0 ? (
          `in ${counted(count, 'other set')}`
        ) : (
          <span className="badge warning">no parallel</span>
        )}
      </summary>
      {examples.map(({ key, concept, forms }) => (
        <button key={key} className="link" onClick={() => clicked(() => goToConcept(concept, key))}>
          <span className="ipa">{forms.join(' ~ ')}</span> ‘{concept}’
        </button>
      ))}
    </details>
  ));
}

/** Words of other languages: the nearest of each nearby set, then the rest of its own set, then one of every other. */
function partnersOf({ words, cursor, view }: Scene, nearest: readonly string[]): WordView[] {
  const near = nearest.flatMap((key) => words.find((word) => word.key === key) ?? []);
  const fellows = words.filter(({ set }) => set === cursor.set).slice(0, MOST);
  const others = view.sets.slice(0, MOST).map((set) => set.words[0]);
  return [...new Set([...near, ...fellows, ...others])].filter(
    ({ language }) => language !== cursor.language,
  );
}
