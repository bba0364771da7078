import { useId, useState, type ReactNode } from 'react';
import type { SheetName } from '../../../workers/project/data/sheets.ts';
import type { View } from '../../../workers/project/data/views.ts';
import { counted, grouped } from '../../core/wording.ts';
import { download } from '../shell/download.ts';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { Grid } from './Grid.tsx';
import { ColumnDialog, KeysDialog } from './SheetDialogs.tsx';
import { useGrid } from './use-grid.ts';

/** What the user chooses of a view. */
export type Choices = Pick<View, 'search' | 'filters' | 'sort'>;

type Scope = Pick<View, 'sheet' | 'problem' | 'sound' | 'filters'>;

/** A sheet whose search, filters and order outlast a reload. */
export function RememberedSheet({ sheet }: { sheet: SheetName }): ReactNode {
  const [choices, choose] = usePlace<Choices>(`data-${sheet}`, {});
  return <SheetPanel scope={{ sheet }} choices={choices} onChoose={choose} />;
}

/** The rows of a sheet that one problem or sound concerns. */
export function ScopedSheet({ filters, ...scope }: Scope): ReactNode {
  const [choices, choose] = useState<Choices>({ filters });
  return <SheetPanel scope={scope} choices={choices} onChoose={choose} />;
}

function SheetPanel({
  scope,
  choices,
  onChoose,
}: {
  scope: Scope;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}): ReactNode {
  const view = { ...scope, ...choices, visit: useId() };
  const grid = useGrid(view);
  const [dialog, setDialog] = useState<'column' | 'keys'>();
  const { page, selection } = grid;
  const { sheet } = scope;
  const selected = selection.last - selection.first + 1;
  const isNarrowed = Boolean(choices.search) || Object.values(choices.filters ?? {}).some(Boolean);
  const choose = (next: Choices): void => {
    grid.moveTo({ position: 0 });
    onChoose(next);
  };
  const save = async (): Promise<void> =>
    download(`${sheet}s.csv`, await project.data.sheetFile(view));
  return (
    <section className="panel fill" aria-label={`Table of ${sheet}s`}>
      <header className="row">
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={choices.search ?? ''}
          onChange={({ target }) => choose({ ...choices, search: target.value })}
        />
        <span className="muted" role="status">
          {page && page.matches !== page.size && `${grouped(page.matches)} of `}
          {page && counted(page.size, sheet)}
        </span>
        {isNarrowed && (
          <button className="link" onClick={() => choose({ sort: choices.sort })}>
            Clear filters
          </button>
        )}
        <div className="row push">
          <button onClick={grid.addRow}>Add {sheet}</button>
          <button disabled={!page?.matches} onClick={grid.deleteRows}>
            Delete {selected > 1 ? counted(selected, sheet) : sheet}
          </button>
          <button className="quiet" onClick={() => setDialog('column')}>
            Add column
          </button>
          <button className="quiet" onClick={() => setDialog('keys')}>
            Keys
          </button>
          <button
            className="quiet"
            title="Download these rows as CSV"
            onClick={() => void attempt(save())}
          >
            CSV
          </button>
        </div>
      </header>
      <Grid grid={grid} label={`${sheet}s`} choices={choices} choose={choose} />
      {dialog === 'column' && <ColumnDialog sheet={sheet} onClose={() => setDialog(undefined)} />}
      {dialog === 'keys' && <KeysDialog onClose={() => setDialog(undefined)} />}
    </section>
  );
}
