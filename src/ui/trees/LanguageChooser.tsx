import { useMemo, useState, type ReactNode } from 'react';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import { looseName } from '../../core/glottolog/names.ts';
import type { TreeOptions } from '../../core/trees/options.ts';
import { counted, grouped, listed } from '../../core/wording.ts';
import { foldName } from '../../core/wordlist/names.ts';
import { Dialog } from '../components/Dialog.tsx';
import { FileButton } from '../components/FileButton.tsx';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, tell } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { useTreeOptions } from './settings.ts';

const MOST_ROWS = 150;
const NOBODY: readonly string[] = [];

/** The members of the chosen families and areas, and those of them that are ticked. */
export function useChosenLanguages({ family, area, languages }: TreeOptions): {
  members: readonly string[];
  chosen: readonly string[];
  error?: string;
} {
  const { data: members = NOBODY, error } = useQuery(project.trees.languagesIn, { family, area });
  const ticked = languages && new Set(languages);
  return { members, chosen: members.filter((name) => ticked?.has(name) ?? true), error };
}

export function LanguageChooser({ onClose }: { onClose: () => void }): ReactNode {
  const [options, setOptions] = useTreeOptions();
  const { data: groups } = useQuery(project.trees.groups);
  const { members, chosen, error } = useChosenLanguages(options);
  const rows = useMemo(() => members.map((name) => [name] as const), [members]);
  const tick = (languages?: readonly string[]): void => setOptions({ ...options, languages });
  const tickFromFile = async ([{ file }]: DroppedFile[]): Promise<void> => {
    const known = new Map(members.map((name) => [foldName(name), name]));
    const lines = (await file.text()).match(/\S(.*\S)?/g) ?? [];
    const unknown = lines.filter((line) => !known.has(foldName(line)));
    if (unknown.length > 0) tell(`Not among these languages: ${listed(unknown)}.`, true);
    tick(lines.flatMap((line) => known.get(foldName(line)) ?? []));
  };
  const footer = (
    <>
      <output className="fill">{error ?? `${counted(chosen.length, 'language')} chosen`}</output>
      <button
        onClick={() =>
          setOptions({ ...options, family: undefined, area: undefined, languages: undefined })
        }
      >
        Reset
      </button>
      <button className="primary" onClick={onClose}>
        Done
      </button>
    </>
  );
  return (
    <Dialog title="Choose languages" wide onClose={onClose} footer={footer}>
      <div className="language-chooser fill">
        {(['family', 'area'] as const).map((key) => (
          <TickList
            key={key}
            title={key === 'family' ? 'Families and subgroups' : 'Areas'}
            rows={groups?.[key] ?? []}
            ticked={options[key] ?? []}
            onChange={(ticked) => setOptions({ ...options, [key]: ticked, languages: undefined })}
          >
            {groups?.[key].length === 0 && (
              <p className="hint">The data gives none. Match the languages in the Glottolog tab.</p>
            )}
          </TickList>
        ))}
        <TickList title="Languages" rows={rows} ticked={chosen} onChange={tick}>
          <div className="row">
            <button onClick={() => tick(undefined)}>All</button>
            <button onClick={() => tick([])}>None</button>
            <FileButton onFiles={(files) => attempt(tickFromFile(files))}>From a list…</FileButton>
            <button onClick={() => download('languages.txt', `${chosen.join('\n')}\n`)}>
              Save the list
            </button>
          </div>
        </TickList>
      </div>
    </Dialog>
  );
}

interface TickListProps {
  readonly title: string;
  readonly rows: readonly (readonly [name: string, size?: number])[];
  readonly ticked: readonly string[];
  readonly onChange: (ticked: string[]) => void;
  readonly children?: ReactNode;
}

function TickList({ title, rows, ticked, onChange, children }: TickListProps): ReactNode {
  const [text, setText] = useState('');
  const keys = useMemo(() => rows.map(([name]) => looseName(name)), [rows]);
  const wanted = looseName(text);
  const fitting = rows.filter((_, at) => keys[at].includes(wanted));
  const isTicked = new Set(ticked);
  return (
    <section className="stack" aria-label={title}>
      <h3>{title}</h3>
      <input
        type="search"
        aria-label={`Find in ${title.toLowerCase()}`}
        placeholder="Find"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {children}
      <div className="fill scroll">
        {fitting.slice(0, MOST_ROWS).map(([name, size]) => (
          <label key={name}>
            <input
              type="checkbox"
              checked={isTicked.has(name)}
              onChange={({ target }) =>
                onChange(
                  target.checked ? [...ticked, name] : ticked.filter((each) => each !== name),
                )
              }
            />
            <span className="clip">{name}</span>
            {size !== undefined && <span className="hint push">{grouped(size)}</span>}
          </label>
        ))}
        {fitting.length > MOST_ROWS && (
          <p className="hint">And {grouped(fitting.length - MOST_ROWS)} more. Type to find them.</p>
        )}
      </div>
    </section>
  );
}
