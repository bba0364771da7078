import { useState, type ReactNode } from 'react';
import type { Preview } from '../../../workers/project/bayesian.ts';
import { Panel } from '../components/Panel.tsx';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ConfigForm } from './ConfigForm.tsx';
import { ConfigText, type SetupShown } from './ConfigText.tsx';
import { PreviewTabs } from './PreviewTabs.tsx';
import { RunDialog } from './RunDialog.tsx';

export function AnalysisTab(): ReactNode {
  const { data: setup } = useQuery(project.bayesian.setup);
  return setup ? <Editor key={setup.edition} setup={setup} /> : <div aria-busy />;
}

/** The text is the one record of the analysis. The form reads it, and writes into it. */
function Editor({ setup }: { setup: SetupShown }): ReactNode {
  const [text, setText] = useState(setup.text);
  const { data: answer, current } = useQuery(project.bayesian.preview);
  const fault = answer && 'fault' in answer ? answer.fault : undefined;
  // While a line is half typed, the last analysis that made sense stays in view.
  const [preview, keepPreview] = useState<Preview>();
  if (answer && !('fault' in answer) && answer !== preview) keepPreview(answer);
  const [isSaving, setSaving] = useState(false);
  const [isStarting, setStarting] = useState(false);

  const write = (next: string): void => {
    setText(next);
    void attempt(project.bayesian.write(next));
  };
  const save = async (what: 'xml' | 'bundle'): Promise<void> => {
    setSaving(true);
    const file = await attempt(project.bayesian.file(what));
    setSaving(false);
    if (file) download(file.name, file.content);
  };
  const isBlocked = !preview || fault !== undefined || isSaving;
  const actions = (
    <>
      <button
        disabled={isBlocked}
        title="The XML with the data, a report, a methods paragraph, and scripts for your computer and for Slurm"
        onClick={() => void save('bundle')}
      >
        Download bundle
      </button>
      <button disabled={isBlocked} onClick={() => void save('xml')}>
        Download for BEAST
      </button>
      <button className="primary" disabled={isBlocked} onClick={() => setStarting(true)}>
        Run here
      </button>
    </>
  );
  return (
    <div className="analysis fill" aria-busy={!current || setup.text !== text}>
      <ConfigForm text={text} onChange={write} groups={preview?.groups ?? []} />
      <ConfigText text={text} onChange={write} setup={setup} fault={fault} />
      <Panel title="The analysis" actions={actions}>
        {fault !== undefined && (
          <p className="notice danger" role="alert">
            {fault}
          </p>
        )}
        {preview && (
          <PreviewTabs
            preview={preview}
            text={text}
            onChange={write}
            isValid={fault === undefined}
          />
        )}
      </Panel>
      {isStarting && <RunDialog onClose={() => setStarting(false)} />}
    </div>
  );
}
