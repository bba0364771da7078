import { useState, type ReactNode } from 'react';
import type {
  PatternLine,
  PatternWords as Words,
  ShownWord,
} from '../../../workers/project/sounds.ts';
import { isMark } from '../../core/alignment/marks.ts';
import { Panel } from '../components/Panel.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { showConcept } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { Pager } from './parts.tsx';

const ACROSS = 6;
const DOWN = 100;

interface PatternWordsProps {
  readonly cognates: string;
  readonly pattern: PatternLine;
  /** Few languages stand side by side, with a row for each site. Many get a row each. */
  readonly fewLanguages: boolean;
}

export function PatternWords({ cognates, pattern, fewLanguages }: PatternWordsProps): ReactNode {
  const [from, setFrom] = useState(0);
  const [firstLanguage, setFirstLanguage] = useState(0);
  const size = fewLanguages ? DOWN : ACROSS;
  const { data } = useQuery(project.sounds.patternWords, cognates, pattern.number, [
    from,
    from + size,
  ]);
  const showSites = (first: number): void => {
    setFrom(first);
    setFirstLanguage(0);
  };
  const languages = data?.languages ?? [];
  const Table = fewLanguages ? BySite : ByLanguage;
  return (
    <Panel
      title={`Words of pattern ${pattern.number}`}
      flush
      actions={
        <Pager what="sites" from={from} size={size} count={pattern.sites} onChange={showSites} />
      }
      footer={
        languages.length > DOWN && (
          <Pager
            what="languages"
            from={firstLanguage}
            size={DOWN}
            count={languages.length}
            onChange={setFirstLanguage}
          />
        )
      }
    >
      {data && (
        <Table
          sites={data.sites}
          languages={languages.slice(firstLanguage, firstLanguage + DOWN)}
        />
      )}
    </Panel>
  );
}

function BySite({ sites, languages }: Words): ReactNode {
  return (
    <table className="plain sounds-words">
      <thead>
        <tr>
          <th>Concept</th>
          {languages.map(({ name, reflex }) => (
            <th key={name}>
              {name} <SoundChip token={reflex} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sites.map((site, at) => (
          <tr key={at}>
            <td title={placeOf(site)}>{site.concept}</td>
            {languages.map(({ name, words }) => (
              <WordsCell key={name} words={words[at]} column={site.column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ByLanguage({ sites, languages }: Words): ReactNode {
  return (
    <table className="plain sounds-words">
      <thead>
        <tr>
          <th>Language</th>
          <th>Usual</th>
          {sites.map((site, at) => (
            <th key={at} title={placeOf(site)}>
              {site.concept}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {languages.map(({ name, reflex, words }) => (
          <tr key={name}>
            <td>{name}</td>
            <td>
              <SoundChip token={reflex} />
            </td>
            {sites.map(({ column }, at) => (
              <WordsCell key={at} words={words[at]} column={column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function placeOf({ set, column }: Words['sites'][number]): string {
  return `Set ${set}, column ${column + 1}`;
}

function WordsCell(props: {
  words: Words['languages'][number]['words'][number];
  column: number;
}): ReactNode {
  return (
    <td>
      {props.words.map((word, index) => (
        <WordButton key={index} word={word} column={props.column} />
      ))}
    </td>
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
