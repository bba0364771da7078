import { useState, type ReactNode } from 'react';
import type { ShownCorrespondence } from '../../../workers/project/sounds.ts';
import { soundOf } from '../../core/phonetics/sound.ts';
import { counted } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { LanguagePicker } from '../data/LanguagePicker.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { CorrespondenceTable, keyOf } from './CorrespondenceTable.tsx';
import { SoundFilter, Switch, type TabProps } from './parts.tsx';
import { WordPairs } from './WordPairs.tsx';

interface Pair {
  readonly first: string;
  readonly second: string;
}

export function PairTab(props: TabProps): ReactNode {
  const { languages, cognates } = props;
  const [pair, setPair] = usePlace<Pair>('sounds-pair', { first: '', second: '' });
  const first = languages.includes(pair.first) ? pair.first : languages[0];
  const { data: nearest } = useQuery(project.sounds.nearest, first, cognates);
  const second = [pair.second, nearest].find(
    (name) => name && name !== first && languages.includes(name),
  );
  return second && <Comparison {...props} first={first} second={second} setPair={setPair} />;
}

function Comparison(props: TabProps & Pair & { setPair: (pair: Pair) => void }): ReactNode {
  const { cognates, columnChoice, first, second, setPair } = props;
  const [view, setView] = usePlace('sounds-view', {
    classes: false,
    positions: true,
    single: false,
    differing: false,
  });
  const [chosenKey, choose] = usePlace('sounds-correspondence', '');
  const [sound, setSound] = useState('');
  const languages = props.languages.toSorted((one, other) => one.localeCompare(other));
  const others = languages.filter((language) => language !== first);
  const options = {
    first,
    second,
    cognates,
    unit: view.classes ? 'classes' : 'sounds',
    positions: view.positions,
  } as const;
  const { data, error, current } = useQuery(project.sounds.correspondences, options);

  const wanted = sound.trim() && soundOf(sound.trim()).symbol;
  const isShown = (row: ShownCorrespondence): boolean =>
    (view.single || row.attested > 1) &&
    !(view.differing && row.first.some((own) => row.second.includes(own))) &&
    (!wanted || row.first.includes(wanted) || row.second.includes(wanted));
  const rows = data?.rows.filter(isShown) ?? [];
  const chosen = rows.find((row) => keyOf(row) === chosenKey) ?? rows[0];
  // The headings follow the answer, which may be for the pair before.
  const names = [data?.provenance.options.first, data?.provenance.options.second].map(String);

  return (
    <>
      <div className="row">
        <LanguageSelect
          label="First language"
          names={languages}
          value={first}
          onChange={(name) => setPair({ first: name, second: name === second ? first : second })}
        />
        <button
          className="quiet"
          aria-label="Swap the languages"
          title="Swap the languages"
          onClick={() => setPair({ first: second, second: first })}
        >
          ⇄
        </button>
        <LanguageSelect
          label="Second language"
          names={others}
          value={second}
          onChange={(name) => setPair({ first, second: name })}
        />
        <SoundFilter value={sound} onChange={setSound} />
        <Switch
          label="By position"
          hint="Count initial, medial and final sounds apart"
          on={view.positions}
          onChange={(positions) => setView({ ...view, positions })}
        />
        <Switch
          label="Sound classes"
          hint="Pool similar sounds, such as t and d, which helps in a short list"
          on={view.classes}
          onChange={(classes) => setView({ ...view, classes })}
        />
        <Switch
          label="Differences"
          hint="Leave out the sounds that are the same in both languages"
          on={view.differing}
          onChange={(differing) => setView({ ...view, differing })}
        />
        <Switch
          label="Single cases"
          hint="Also list correspondences that only one cognate set shows"
          on={view.single}
          onChange={(single) => setView({ ...view, single })}
        />
        {columnChoice}
      </div>
      <div className="sounds-panes fill" aria-busy={!current}>
        <Panel
          title="Correspondences"
          flush
          actions={
            data && (
              <>
                <span className="small muted">in {counted(data.sets, 'shared cognate set')}</span>
                <CsvDownload
                  name={`correspondences ${first} ${second}`}
                  rows={() => project.sounds.correspondenceTable(options)}
                />
              </>
            )
          }
        >
          {error && <EmptyState title="No correspondences">{error}</EmptyState>}
          {data?.sets === 0 && (
            <EmptyState title="No shared cognates">
              No cognate set has words of both {names[0]} and {names[1]}. Choose another pair.
            </EmptyState>
          )}
          {data && data.sets > 0 && !chosen && (
            <EmptyState title="No correspondence fits the filters">
              {!view.single && 'Those that only one cognate set shows are under Single cases.'}
            </EmptyState>
          )}
          {chosen && (
            <CorrespondenceTable names={names} rows={rows} chosen={chosen} onChoose={choose} />
          )}
        </Panel>
        <WordPairs key={chosen && keyOf(chosen)} names={names} correspondence={chosen} />
      </div>
      <p className="hint">
        Attested: the cognate sets that show it. Expected: how many would if the words were paired
        at random. A score of 2 means twice as often as by chance, 4 four times, and 6 eight times.
      </p>
      {data && <ResultNote provenance={data.provenance} onRerun={() => undefined} />}
    </>
  );
}

interface LanguageSelectProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly value: string;
  readonly onChange: (name: string) => void;
}

function LanguageSelect({ label, names, value, onChange }: LanguageSelectProps): ReactNode {
  return (
    <span className="row" role="group" aria-label={label}>
      <LanguagePicker names={names} value={value} onChange={onChange} />
    </span>
  );
}
