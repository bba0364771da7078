import { useState, type ReactNode } from 'react';
import { cognateOptions, type CognateOptions } from '../../core/cognates/options.ts';
import { Dialog } from '../components/Dialog.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, tell } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import type { Scene, Settings } from './review-state.ts';

interface DetectDialogProps {
  readonly scene: Scene;
  readonly onSettings: (settings: Settings) => void;
  readonly onClose: () => void;
}

export function DetectDialog({
  scene: { settings, view },
  onSettings,
  onClose,
}: DetectDialogProps): ReactNode {
  const [remembered, remember] = usePlace<CognateOptions>('detection-options', {});
  const [chosen, setChosen] = useState<CognateOptions>({ ...remembered, partial: view.partial });
  const partial = chosen.partial ?? false;
  const { data: plan } = useQuery(project.detection.plan, partial);
  const { data: columns } = useQuery(project.review.columns, { partial });
  // A column that the user has begun is learnt from, unless they choose otherwise.
  const options = { confirmed: plan?.unfinished, ...chosen };
  const detect = async (): Promise<void> => {
    remember({ ...chosen, confirmed: undefined, threshold: undefined });
    onClose();
    const column = await attempt(project.detection.detect(options));
    if (column === undefined) return;
    onSettings({ ...settings, partial, against: undefined });
    tell(`The proposed sets are in ${column}.`);
  };
  const own = columns?.all.filter((each) => each.partial === partial && each.name !== plan?.column);
  const footer = (
    <button className="primary" data-autofocus onClick={() => void detect()}>
      Detect
    </button>
  );
  return (
    <Dialog title="Detect cognates" onClose={onClose} footer={footer}>
      <p className="notice">
        <span>
          Proposals go into the column <strong>{plan?.column}</strong>. No other column changes, and
          concepts in which you have decided anything are left as they are.
        </span>
      </p>
      <OptionsForm
        schema={cognateOptions}
        value={options}
        onChange={setChosen}
        columns={own?.map(({ name }) => name)}
      />
      {plan?.provenance && (
        <>
          <h3>The last run</h3>
          <ResultNote provenance={plan.provenance} onRerun={detect} />
        </>
      )}
    </Dialog>
  );
}
