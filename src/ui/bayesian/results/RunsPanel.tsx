import type { ReactNode } from 'react';
import type { Contents, OpenFile } from '../../../../workers/project/results.ts';
import { summaryOptions } from '../../../core/bayesian/results/options.ts';
import { counted } from '../../../core/wording.ts';
import { Field } from '../../components/Field.tsx';
import { FileButton } from '../../components/FileButton.tsx';
import { OptionsForm } from '../../components/OptionsForm.tsx';
import { Panel } from '../../components/Panel.tsx';
import { download } from '../../shell/download.ts';
import { showScreen } from '../../shell/navigation.ts';
import { setPlace } from '../../shell/place.ts';
import { project } from '../../shell/project.ts';
import { attempt, tell, useWorkbench } from '../../shell/store.ts';
import { useChoice, type ViewProps } from './choice.ts';

const SAMPLED_TREES = 1000;

export function RunsPanel({ contents }: { contents: Contents }): ReactNode {
  const { files, trees, thin } = contents;
  const [choice, choose] = useChoice();
  const percent = Math.round(100 * choice.burnin);
  const copy = async (): Promise<void> => {
    const command = await project.results.command(choice);
    await navigator.clipboard.writeText(command);
    tell(`Copied: ${command}`);
  };
  const actions = (
    <>
      <FileButton className="quiet" onFiles={(added) => attempt(project.results.open(added))}>
        Add
      </FileButton>
      <button className="quiet" onClick={() => void attempt(project.results.close())}>
        Close all
      </button>
    </>
  );
  return (
    <Panel title="Runs" actions={actions}>
      <ul className="files">
        {files.map((file) => (
          <FileRow
            key={file.name}
            file={file}
            canBePrior={files.filter(({ kind }) => kind === file.kind).length > 1}
          />
        ))}
      </ul>
      {thin > 1 && <p className="notice small">To fit in memory, one tree in {thin} is used.</p>}
      <Field label={`Burn-in: ${percent}%`} hint="The start of each run, which is left out">
        {(control) => (
          <input
            {...control}
            type="range"
            max={95}
            value={percent}
            onChange={({ target }) => choose({ burnin: target.valueAsNumber / 100 })}
          />
        )}
      </Field>
      {trees && (
        <OptionsForm
          schema={summaryOptions}
          value={choice}
          onChange={choose}
          only={['summary', 'heights']}
        />
      )}
      {trees && <UseTrees choice={choice} />}
      <button className="link small" onClick={() => void attempt(copy())}>
        Copy as command
      </button>
    </Panel>
  );
}

function FileRow({ file, canBePrior }: { file: OpenFile; canBePrior: boolean }): ReactNode {
  const { name, kind, samples, isPrior, remarks } = file;
  return (
    <li>
      <div className="row">
        <span className="clip fill" title={name}>
          {name}
        </span>
        <button
          className="quiet"
          aria-label={`Close ${name}`}
          onClick={() => void attempt(project.results.close(name))}
        >
          ×
        </button>
      </div>
      <div className="row hint">
        {counted(samples, kind === 'trees' ? 'tree' : 'sample')}
        {(canBePrior || isPrior) && (
          <label className="push" title="A run that ignored the data, to set beside the posterior">
            <input
              type="checkbox"
              aria-label={`${name} is of the prior`}
              checked={isPrior}
              onChange={({ target }) =>
                void attempt(project.results.markPrior(name, target.checked))
              }
            />{' '}
            prior
          </label>
        )}
      </div>
      {remarks.map((remark) => (
        <p key={remark} className="notice warning small">
          {remark}
        </p>
      ))}
    </li>
  );
}

function UseTrees({ choice }: ViewProps): ReactNode {
  const hasFeatures = useWorkbench(({ project: open }) => open?.kind === 'features');
  const sample = (): Promise<string> => project.results.sampleText(choice.burnin, SAMPLED_TREES);
  const keep = async (withSample: boolean): Promise<void> => {
    const place = await project.results.keepTrees(choice, withSample);
    setPlace('trees/tab', 'tree');
    setPlace('trees/shown', `given/${place}`);
    showScreen('trees');
  };
  const toTraits = async (): Promise<void> => {
    const name = 'Bayesian trees.nwk';
    await project.traits.addTrees([{ name, file: new File([await sample()], name) }]);
    showScreen('traits');
  };
  const save = async (): Promise<void> => download('tree-sample.nwk', await sample());
  return (
    <div className="field uses" role="group" aria-label="Use the trees">
      <strong>Use the trees</strong>
      <button className="link" onClick={() => void attempt(keep(false))}>
        Keep the summary in the project
      </button>
      <button className="link" onClick={() => void attempt(keep(true))}>
        Keep it with 100 sampled trees
      </button>
      {hasFeatures && (
        <button className="link" onClick={() => void attempt(toTraits())}>
          Use 1,000 sampled trees in Traits
        </button>
      )}
      <button className="link" onClick={() => void attempt(save())}>
        Download 1,000 sampled trees
      </button>
    </div>
  );
}
