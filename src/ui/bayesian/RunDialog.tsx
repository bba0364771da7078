import type { ReactNode } from 'react';
import { inferOptions, type InferOptions } from '../../core/bayesian/sampler/options.ts';
import { listed } from '../../core/wording.ts';
import { Dialog } from '../components/Dialog.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

export function RunDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [options, setOptions] = usePlace<InferOptions>('bayesian/sampler', {});
  const { data: obstacles } = useQuery(project.sampling.obstacles);
  const { data: earlier } = useQuery(project.sampling.status);
  const start = async (): Promise<void> => {
    await project.sampling.start(options);
    onClose();
    setPlace('bayesian/tab', 'results');
  };
  const footer = (
    <button
      className="primary"
      disabled={obstacles?.length !== 0}
      onClick={() => void attempt(start())}
    >
      Start
    </button>
  );
  return (
    <Dialog title="Run here" onClose={onClose} footer={footer}>
      {obstacles?.length ? (
        <p className="notice warning" role="alert">
          Only BEAST can run {listed(obstacles)}. Download the analysis for BEAST, or leave that
          out.
        </p>
      ) : (
        <>
          <p>The same model as in the XML, sampled in this tab. You can go on working meanwhile.</p>
          <OptionsForm schema={inferOptions} value={options} onChange={setOptions} />
          {earlier && (
            <p className="notice warning">
              This replaces the earlier run. Download its files first to keep them.
            </p>
          )}
        </>
      )}
    </Dialog>
  );
}
