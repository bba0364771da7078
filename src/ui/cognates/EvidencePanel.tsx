import { memo, type ReactNode } from 'react';
import { percent } from '../../core/wording.ts';
import { Tabs } from '../components/Tabs.tsx';
import { PERSON } from '../../core/wordlist/judgements.ts';
import type { Scene } from './review-state.ts';
import { SetMap, SetNotes, SetTree } from './SetEvidence.tsx';
import { WordEvidence } from './WordEvidence.tsx';
import { useTrailingScene } from './trailing-scene.ts';

/** The right pane: what speaks for the word's place, and where its set is found. */
export const EvidencePanel = memo(function EvidencePanel(): ReactNode {
  return (
    <section className="panel evidence" aria-label="Evidence">
      <WordHead />
      <Tabs
        place="review-evidence"
        label="Evidence"
        tabs={[
          { id: 'why', title: 'Why', content: <WordEvidence /> },
          { id: 'tree', title: 'Tree', content: <SetTree /> },
          { id: 'map', title: 'Map', content: <SetMap /> },
          { id: 'notes', title: 'Set notes', content: <SetNotes /> },
        ]}
      />
    </section>
  );
});

function WordHead(): ReactNode {
  const scene = useTrailingScene();
  const { language, form, cells } = scene.cursor;
  return (
    <div className="word-head">
      <h2>
        {language} <span className="ipa">{form}</span>
      </h2>
      <p className="hint">{standing(scene)}</p>
      {cells.comment && <p>{cells.comment}</p>}
    </div>
  );
}

function standing({ cursor: { set, by, confidence, loan }, view }: Scene): string {
  if (set === '') return by === PERSON ? 'Left unjudged by you' : 'Unjudged';
  const place = `${loan ? 'A loan in' : 'In'} set ${set}`;
  if (by === PERSON) return `${place}, confirmed`;
  if (view.previewed !== undefined) return `${place}, at threshold ${view.previewed}`;
  if (by === '') return `${place}, as the data came`;
  return `${place}, proposed by ${by}${confidence === undefined ? '' : `, ${percent(confidence)} sure`}`;
}
