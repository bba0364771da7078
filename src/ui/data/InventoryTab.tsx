import { useState, type ReactNode } from 'react';
import { describeSound } from '../../core/phonetics/describe.ts';
import { BACKNESSES, HEIGHTS, PLACES } from '../../core/phonetics/features.ts';
import type { InventoryEntry } from '../../core/quality/inventory.ts';
import { counted } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';
import { SoundChip } from '../components/Sound.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';
import { LanguagePicker } from './LanguagePicker.tsx';
import { ScopedSheet } from './Sheet.tsx';

const MANNERS = [
  'stop',
  'implosive',
  'click',
  'affricate',
  'nasal',
  'trill',
  'tap',
  'fricative',
  'approximant',
  'lateral',
];
const OTHERS = ['diphthongs', 'clusters', 'tones', 'unknown'];

export function InventoryTab(): ReactNode {
  const { data: { names = [], column = '' } = {} } = useQuery(project.data.languageNames);
  const [asked, ask] = usePlace('data-inventory', '');
  const language = names.includes(asked) ? asked : (names[0] ?? '');
  const { data: entries = [] } = useQuery(project.data.inventory, language);
  const [symbol, setSymbol] = useState<string>();
  const sound = entries.find((entry) => entry.sound.symbol === symbol)?.sound.symbol;
  const chart = { entries, sound, onPick: setSymbol };
  const table = (): (string | number)[][] => [
    ['Sound', 'Count', 'Description'],
    ...entries.map((entry) => [entry.sound.symbol, entry.count, describeSound(entry.sound.symbol)]),
  ];
  const actions = (
    <>
      <LanguagePicker names={names} value={language} onChange={ask} />
      <CsvDownload name={`${language}-inventory`} rows={table} />
    </>
  );
  return (
    <>
      <Panel
        title={`${language}: ${counted(entries.length, 'sound')}`}
        className="fill inventory"
        actions={actions}
      >
        <p className="hint">
          The sounds as they are transcribed in this list, with their counts. Choose one to see its
          words: a rare one may be a slip.
        </p>
        <div className="row charts">
          <Chart {...chart} title="Consonants" rows={MANNERS} columns={PLACES} />
          <Chart {...chart} title="Vowels" rows={HEIGHTS} columns={BACKNESSES} />
          <Chart {...chart} title="Others" rows={OTHERS} columns={['']} />
        </div>
      </Panel>
      {sound !== undefined && (
        <ScopedSheet
          key={`${language}/${sound}`}
          sheet="form"
          sound={sound}
          filters={{ [column]: `=${language}` }}
        />
      )}
    </>
  );
}

interface ChartProps {
  readonly title: string;
  readonly rows: readonly string[];
  readonly columns: readonly string[];
  readonly entries: readonly InventoryEntry[];
  readonly sound?: string;
  readonly onPick: (symbol?: string) => void;
}

/** A part of the IPA chart, without the rows and columns that the language leaves empty. */
function Chart({ title, rows, columns, entries, sound, onPick }: ChartProps): ReactNode {
  const placed = entries
    .map((entry) => ({ ...entry, ...cellOf(entry) }))
    .filter(({ row }) => rows.includes(row))
    .sort(
      (one, other) =>
        Number(isMarked(one)) - Number(isMarked(other)) ||
        (one.sound.symbol < other.sound.symbol ? -1 : 1),
    );
  const usedColumns = columns.filter((name) => placed.some(({ column }) => column === name));
  if (placed.length === 0) return null;
  return (
    <table className="plain" aria-label={title}>
      <thead>
        <tr>
          <th scope="col" colSpan={usedColumns[0] === '' ? 2 : 1}>
            {title}
          </th>
          {usedColumns.filter(Boolean).map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows
          .filter((name) => placed.some(({ row }) => row === name))
          .map((row) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {usedColumns.map((column) => (
                <td key={column}>
                  {placed
                    .filter((each) => each.row === row && each.column === column)
                    .map(({ sound: { symbol }, count }) => (
                      <button
                        key={symbol}
                        className="quiet"
                        aria-pressed={symbol === sound}
                        onClick={() => onPick(symbol === sound ? undefined : symbol)}
                      >
                        <SoundChip token={symbol} /> <span className="small muted">{count}</span>
                      </button>
                    ))}
                </td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );
}

/** As on the IPA chart, voiced consonants and rounded vowels stand on the right. */
function isMarked({ sound: { features } }: InventoryEntry): boolean {
  return features.kind === 'vowel'
    ? features.rounded
    : features.kind === 'consonant' && features.voiced;
}

function cellOf({ sound: { features, parts } }: InventoryEntry): { row: string; column: string } {
  if (parts.length > 1)
    return { row: features.kind === 'vowel' ? 'diphthongs' : 'clusters', column: '' };
  if (features.kind === 'vowel') return { row: features.height, column: features.backness };
  if (features.kind === 'consonant')
    return { row: features.lateral ? 'lateral' : features.manner, column: features.place };
  return { row: features.kind === 'tone' ? 'tones' : 'unknown', column: '' };
}
