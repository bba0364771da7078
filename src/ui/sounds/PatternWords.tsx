import { useState, type ReactNode } from 'react';
import type { PatternLine, ShownWord } from '../../../workers/project/sounds.ts';
import { isMark } from '../../core/alignment/marks.ts';
import { Panel } from '../components/Panel.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { showConcept } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { Pager } from './parts.tsx';

const SITES = 6;
const LANGUAGES = 100;

export function PatternWords({
  cognates,
  pattern,
}: {
  cognates: string;
  pattern: PatternLine;
}): ReactNode {
  const [from, setFrom] = useState(0);
  const [firstLanguage, setFirstLanguage] = useState(0);
  const { data } = useQuery(project.sounds.patternWords, cognates, pattern.number, [
    from,
    from + SITES,
  ]);
  const showSites = (first: number): void => {
    setFrom(first);
    setFirstLanguage(0);
  };
  const languages = data?.languages ?? [];
  return (
    <Panel
      title={`Words of pattern ${pattern.number}`}
      flush
      actions={
        <Pager what="sites" from={from} size={SITES} count={pattern.sites} onChange={showSites} />
      }
      footer={
        languages.length > LANGUAGES && (
          <Pager
            what="languages"
            from={firstLanguage}
            size={LANGUAGES}
            count={languages.length}
            onChange={setFirstLanguage}
          />
        )
      }
    >
      {data && (
        <table className="plain sounds-words">
          <thead>
            <tr>
              <th>Language</th>
              <th>Usual</th>
              {data.sites.map(({ set, concept, column }) => (
                <th key={`${set} ${column}`} title={`Set ${set}, column ${column + 1}`}>
                  {concept}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {languages
              .slice(firstLanguage, firstLanguage + LANGUAGES)
              .map(({ name, reflex, words }) => (
                <tr key={name}>
                  <td>{name}</td>
                  <td>
                    <SoundChip token={reflex} />
                  </td>
                  {words.map((some, site) => (
                    <td key={site}>
                      {some.map((word, index) => (
                        <WordButton key={index} word={word} column={data.sites[site].column} />
                      ))}
                    </td>
                  ))}
                </tr>
              ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}

function WordButton({
  word,
  column,
}: {
  word: ShownWord & { irregular: boolean };
  column: number;
}): ReactNode {
  const { id, concept, row, irregular } = word;
  const spelled = (tokens: readonly string[]): string =>
    tokens
      .filter((token) => !isMark(token))
      .map((token) => token.split('/')[0] || token)
      .join('');
  return (
    <button
      className={`link ipa ${irregular ? 'irregular' : ''}`}
      title={irregular ? 'Irregular here. Review this word' : 'Review this word'}
      onClick={() => showConcept(concept, id)}
    >
      {spelled(row.slice(0, column))}
      <mark>{spelled([row[column]]) || '–'}</mark>
      {spelled(row.slice(column + 1))}
      {irregular && (
        <span className="flag" role="img" aria-label="irregular">
          ▲
        </span>
      )}
    </button>
  );
}
