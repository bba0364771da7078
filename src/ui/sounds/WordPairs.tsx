import { useState, type ReactNode } from 'react';
import type { ShownCorrespondence } from '../../../workers/project/sounds.ts';
import { Panel } from '../components/Panel.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { showConcept } from '../shell/navigation.ts';
import { keyOf } from './CorrespondenceTable.tsx';
import { Pager } from './parts.tsx';

interface WordPairsProps {
  readonly names: readonly string[];
  readonly correspondence?: ShownCorrespondence;
}

const PAGE = 60;

export function WordPairs({ names, correspondence }: WordPairsProps): ReactNode {
  const [page, setPage] = useState(0);
  const examples = correspondence?.examples ?? [];
  const from = page < examples.length ? page : 0;
  const actions = correspondence && (
    <>
      <span className="small muted clip">{names.join(' above ')}</span>
      <span className="ipa">{keyOf(correspondence).replace(', any', '')}</span>
      <Pager what="pairs" from={from} size={PAGE} count={examples.length} onChange={setPage} />
    </>
  );
  return (
    <Panel title="Word pairs" actions={actions}>
      <ul className="sounds-pairs">
        {examples.slice(from, from + PAGE).map(({ words, columns }, index) => (
          <li key={index}>
            <button
              className="link"
              title="Review this concept"
              onClick={() => showConcept(words[0].concept, words[0].id)}
            >
              {[...new Set(words.map(({ concept }) => concept))].join(' / ')}
            </button>
            {words.map(({ row }, side) => (
              <div key={side} role="group" aria-label={names[side]}>
                <span className="sounds">
                  {row.map((token, column) => (
                    <SoundChip
                      key={column}
                      token={token}
                      className={columns.includes(column) ? 'in-question' : ''}
                    />
                  ))}
                </span>
              </div>
            ))}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
