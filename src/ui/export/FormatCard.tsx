import { useState, type ReactNode } from 'react';
import type { Exported, Offer } from '../../../workers/project/exporting.ts';
import { EXPORT_FORMATS, type FormatName } from '../../core/formats/export/formats.ts';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { download } from '../shell/download.ts';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, tell, useWorkbench } from '../shell/store.ts';
import { contentsNote, howToUse, LOAN_ADVICE, type Choices } from './advice.ts';

interface FormatCardProps {
  readonly format: FormatName;
  readonly offer: Offer;
}

export function FormatCard({ format, offer }: FormatCardProps): ReactNode {
  const { title, purpose, options: schema } = EXPORT_FORMATS[format];
  const [kept, setChoices] = usePlace<Choices>(`export/${format}`, {});
  const [last, setLast] = useState<Omit<Exported, 'file'> & { name: string }>();
  const [isBusy, setBusy] = useState(false);
  const hasWords = useWorkbench((state) => state.project?.kind === 'words');
  // A column that was chosen earlier may have gone since.
  const { cognates, ...others } = kept;
  const choices = cognates && offer.cognateColumns.includes(cognates) ? kept : others;
  const isShown = (key: string): boolean =>
    key === 'cognates'
      ? offer.cognateColumns.length > 1
      : hasWords || !['loans', 'tree'].includes(key);
  const keys = Object.keys(schema.shape).filter(isShown);

  const save = async (): Promise<void> => {
    setBusy(true);
    const exported = await attempt(project.exporting.file(format, choices));
    setBusy(false);
    if (exported) download(exported.file.name, exported.file.content);
    setLast(
      exported && {
        name: exported.file.name,
        warnings: exported.warnings,
        command: exported.command,
      },
    );
  };
  const copy = (command: string): Promise<void> =>
    navigator.clipboard.writeText(command).then(() => tell(`Copied: ${command}`));
  const note = contentsNote(format, offer, choices);
  const button = (
    <button
      className="primary"
      aria-label={`Download ${title}`}
      disabled={isBusy}
      onClick={() => void save()}
    >
      {isBusy ? 'Writing…' : 'Download'}
    </button>
  );
  return (
    <Panel title={title} actions={button}>
      <p>{purpose}</p>
      {note && <p className={`notice small ${note.isWarning ? 'warning' : ''}`}>{note.text}</p>}
      {keys.map((key) => (
        <div key={key}>
          <OptionsForm
            schema={schema}
            value={choices}
            onChange={setChoices}
            only={[key]}
            columns={offer.cognateColumns}
          />
          {key === 'loans' && <p className="small">{LOAN_ADVICE[choices.loans ?? 'separate']}</p>}
        </div>
      ))}
      <p className="hint">{howToUse(format, choices)}</p>
      {last && (
        <div className="stack export-outcome" role="status">
          <p className="row hint">
            <span className="clip fill">Downloaded as {last.name}</span>
            {last.command && (
              <button className="link" onClick={() => void attempt(copy(last.command))}>
                Copy as command
              </button>
            )}
          </p>
          {last.warnings.map((warning) => (
            <p key={warning} className="notice warning small">
              {warning}
            </p>
          ))}
        </div>
      )}
    </Panel>
  );
}
