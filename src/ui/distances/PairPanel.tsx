import { useId, useMemo, useState, type ReactNode } from 'react';
import type { HeatMapOutline, Pair, PairView } from '../../../workers/project/distances.ts';
import type { ConceptComparison } from '../../core/distances/explain.ts';
import { MEASURE_NAMES } from '../../core/distances/options.ts';
import { looseName } from '../../core/glottolog/names.ts';
import { counted } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { ScoreHistogram } from './ScoreHistogram.tsx';
import { tokenOf } from './symbols.ts';

interface PairPanelProps {
  readonly outline: HeatMapOutline;
  readonly pair?: Pair;
  readonly onPick: (pair: Pair) => void;
}

const MOST_SUGGESTIONS = 50;
const ROWS_AT_FIRST = 250;

export function PairPanel({ outline, pair = ['', ''], onPick }: PairPanelProps): ReactNode {
  const { data: view, error } = useQuery(project.distances.pairView, pair);
  const csv = view && view.concepts.length > 0 && (
    <CsvDownload name={view.pair.join('-')} rows={() => report(view)} />
  );
  return (
    <Panel title="Two languages" actions={csv} className="distances-pair">
      <div className="languages">
        {(['First language', 'Second language'] as const).map((label, side) => (
          <LanguageInput
            key={label}
            label={label}
            names={outline.names}
            value={pair[side]}
            onChange={(name) => onPick(side === 0 ? [name, pair[1]] : [pair[0], name])}
          />
        ))}
      </div>
      {view ? (
        <Comparison view={view} measure={outline.measure && MEASURE_NAMES[outline.measure]} />
      ) : (
        <p className="hint">
          {error ?? 'Click a cell, or name two languages, to see how they compare.'}
        </p>
      )}
    </Panel>
  );
}

function LanguageInput(props: {
  label: string;
  names: readonly string[];
  value: string;
  onChange: (name: string) => void;
}): ReactNode {
  const { label, names, value, onChange } = props;
  const list = useId();
  const [typed, setTyped] = useState<string>();
  const isTyping = typed !== undefined;
  const searchable = useMemo(() => (isTyping ? names.map(looseName) : []), [names, isTyping]);
  const wanted = looseName(typed ?? '');
  const suggestions = isTyping ? names.filter((_, at) => searchable[at].includes(wanted)) : names;
  const settle = (): void => {
    const name = names[searchable.indexOf(wanted)] ?? suggestions[0];
    if (wanted !== '' && name !== undefined && typed !== value) onChange(name);
    setTyped(undefined);
  };
  return (
    <>
      <input
        aria-label={label}
        placeholder={label}
        list={list}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          if (names.includes(target.value)) onChange(target.value);
        }}
        onKeyDown={({ key }) => key === 'Enter' && settle()}
        onBlur={settle}
      />
      <datalist id={list}>
        {suggestions.slice(0, MOST_SUGGESTIONS).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}

function Comparison({ view, measure }: { view: PairView; measure?: string }): ReactNode {
  const { distance, concepts, histogram, scoredBy } = view;
  const [shown, show] = useState(ROWS_AT_FIRST);
  const scoreName = scoredBy === 'ldn' ? '1 − LDN' : 'PMI score';
  const shared = concepts.length > 0 ? counted(concepts.length, 'shared concept') : undefined;
  return (
    <>
      <p>
        {Number.isNaN(distance) ? (
          <>No distance: too little in common ({shared ?? 'no shared concept'}).</>
        ) : (
          <>
            Distance <strong>{distance.toFixed(4)}</strong>
            <span className="hint"> {[measure, shared].filter(Boolean).join(' · ')}</span>
          </>
        )}
      </p>
      {histogram && (
        <ScoreHistogram
          histogram={histogram}
          scoreName={scoreName}
          name={`${view.pair.join('-')}-scores`}
        />
      )}
      {concepts.length > 0 && (
        <table className="plain">
          <thead>
            <tr>
              <th>Concept</th>
              <th>{histogram ? 'Words, aligned in ASJP code' : 'Values'}</th>
              {histogram && <th className="number">{scoreName}</th>}
            </tr>
          </thead>
          <tbody>
            {concepts.slice(0, shown).map((each) => (
              <ConceptRow key={each.concept} {...each} />
            ))}
          </tbody>
        </table>
      )}
      {concepts.length > shown && <button onClick={() => show(Infinity)}>Show all</button>}
    </>
  );
}

function ConceptRow({
  concept,
  forms,
  alignment,
  score,
  chance,
  cognate,
}: ConceptComparison): ReactNode {
  return (
    <tr>
      <td>
        {concept}
        {Boolean(cognate) && (
          <div className="hint">
            {!alignment ? 'same' : cognate === 1 ? 'cognate' : 'partly cognate'}
          </div>
        )}
      </td>
      <td>
        <div className="words">
          <div className="ipa">
            {forms.map((form, side) => (
              <div key={side}>{form}</div>
            ))}
          </div>
          {alignment && (
            <div className="columns">
              {[...alignment[0]].map((symbol, column) => (
                <span key={column}>
                  <SoundChip token={tokenOf(symbol)} />
                  <SoundChip token={tokenOf(alignment[1][column])} />
                </span>
              ))}
            </div>
          )}
        </div>
      </td>
      {score !== undefined && (
        <td className="number">
          {score.toFixed(2)}
          {chance !== undefined && (
            <div
              className="hint"
              title="The share of words of different meanings that score as high"
            >
              {(100 * chance).toFixed(chance < 0.1 ? 1 : 0)}%
            </div>
          )}
        </td>
      )}
    </tr>
  );
}

function report({ pair, concepts }: PairView): (string | number | undefined)[][] {
  return [
    [
      'Concept',
      ...pair,
      ...pair.map((name) => `${name}, aligned`),
      'Score',
      'Background as high',
      'Cognate',
    ],
    ...concepts.map(({ concept, forms, alignment = ['', ''], score, chance, cognate }) => [
      concept,
      ...forms,
      // A leading hyphen would be taken for a formula.
      ...alignment.map((row) => row.replaceAll('-', '–')),
      ...[score, chance].map((value) => value && Number(value.toFixed(4))),
      cognate,
    ]),
  ];
}
