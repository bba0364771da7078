import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { PatternLine } from '../../../workers/project/sounds.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useRunning } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ChoiceRow } from './ChoiceRow.tsx';
import { Pager, SoundFilter, Switch, type TabProps } from './parts.tsx';
import { PatternWords } from './PatternWords.tsx';

const FINDING = 'Finding correspondence patterns';
const PAGE = 50;
/** With more languages than this, a pattern is shown as a tally of its sounds. */
const MOST_COLUMNS = 24;
const MOST_TALLIED = 6;
const FEW_LANGUAGES = 8;

export function PatternsTab({ languages, cognates, columnChoice }: TabProps): ReactNode {
  const [filter, setFilter] = usePlace('sounds-pattern-filter', {
    sound: '',
    irregularOnly: false,
    single: false,
  });
  const [number, choose] = usePlace('sounds-pattern', 1);
  const [from, setFrom] = useState(0);
  const { data, error, current } = useQuery(project.sounds.patterns, cognates, filter, [
    from,
    from + PAGE,
  ]);
  const running = useRunning(FINDING);
  const find = (): void => void attempt(project.sounds.findPatterns(FINDING, cognates));

  // Found unasked, but once only, so that a run that was cancelled stays cancelled.
  const tried = useRef('');
  useEffect(() => {
    if (data) tried.current = '';
    if (!current || data !== null || running || tried.current === cognates) return;
    tried.current = cognates;
    find();
  });

  const refilter = (change: Partial<typeof filter>): void => {
    setFilter({ ...filter, ...change });
    setFrom(0);
  };
  if (!data) {
    const action = (
      <button className="primary" disabled={running} onClick={find}>
        Find patterns
      </button>
    );
    return (
      <EmptyState title={running ? `${FINDING}…` : 'Correspondence patterns'} action={action}>
        {error ??
          'A pattern gathers the alignment columns in which each language has the same sound.'}
      </EmptyState>
    );
  }
  const chosen = data.lines.find((line) => line.number === number) ?? data.lines[0];
  const inColumns = languages.length <= MOST_COLUMNS;
  const actions = (
    <>
      <Pager what="patterns" from={from} size={PAGE} count={data.count} onChange={setFrom} />
      <CsvDownload name="patterns" rows={() => project.sounds.patternTable(cognates)} />
    </>
  );
  return (
    <>
      <div className="row">
        <SoundFilter value={filter.sound} onChange={(sound) => refilter({ sound })} />
        <Switch
          label="With irregular words"
          hint="Only patterns that some word breaks"
          on={filter.irregularOnly}
          onChange={(irregularOnly) => refilter({ irregularOnly })}
        />
        <Switch
          label="Single cases"
          hint="Also list the columns that fit no other"
          on={filter.single}
          onChange={(single) => refilter({ single })}
        />
        {columnChoice}
      </div>
      <div className="sounds-panes fill" aria-busy={!current}>
        <Panel title="Patterns" flush actions={actions}>
          {!chosen && <EmptyState title="No pattern fits the filters" />}
          {chosen && (
            <table className="plain sounds-table sounds-patterns">
              <thead>
                <tr>
                  <th className="number">No.</th>
                  <th className="number">Sites</th>
                  <th className="number">Irregular</th>
                  {inColumns ? (
                    languages.map((language) => (
                      <th key={language} className="upright" title={language}>
                        <span className="clip">{language}</span>
                      </th>
                    ))
                  ) : (
                    <th>Sounds, with the number of languages</th>
                  )}
                </tr>
              </thead>
              <tbody>
                {data.lines.map((line) => (
                  <ChoiceRow
                    key={line.number}
                    chosen={line === chosen}
                    onChoose={() => choose(line.number)}
                  >
                    <td className="number muted">{line.number}</td>
                    <td className="number">{line.sites}</td>
                    <td className="number">{line.irregular || ''}</td>
                    {inColumns ? (
                      line.reflexes.map((reflex, language) => (
                        <td key={language} className="reflex">
                          {reflex && <SoundChip token={reflex} />}
                        </td>
                      ))
                    ) : (
                      <Tally reflexes={line.reflexes} />
                    )}
                  </ChoiceRow>
                ))}
              </tbody>
            </table>
          )}
        </Panel>
        {chosen && (
          <PatternWords
            key={chosen.number}
            fewLanguages={languages.length <= FEW_LANGUAGES}
            cognates={cognates}
            pattern={chosen}
          />
        )}
      </div>
      <p className="hint">
        A site is one column of a cognate set's alignment. A word is irregular where its language
        has another sound at more of the pattern's sites: a loan, a wrong judgement, or a sound law
        with a condition.
      </p>
      <ResultNote provenance={data.provenance} onRerun={find} />
    </>
  );
}

function Tally({ reflexes }: Pick<PatternLine, 'reflexes'>): ReactNode {
  const counts = new Map<string, number>();
  for (const reflex of reflexes) if (reflex) counts.set(reflex, (counts.get(reflex) ?? 0) + 1);
  const sorted = [...counts].sort((one, other) => other[1] - one[1]);
  return (
    <td className="tally">
      {sorted.slice(0, MOST_TALLIED).map(([reflex, count]) => (
        <span key={reflex}>
          <SoundChip token={reflex} /> {count}
        </span>
      ))}
      {sorted.length > MOST_TALLIED && '…'}
    </td>
  );
}
