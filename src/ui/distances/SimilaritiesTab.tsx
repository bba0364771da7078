import type { ReactNode } from 'react';
import type { SoundGroup } from '../../../workers/project/distances.ts';
import type { PmiMatrix } from '../../core/distances/pmi/matrix.ts';
import { trainingOptions, type TrainingOptions } from '../../core/distances/pmi/train.ts';
import { counted } from '../../core/wording.ts';
import { FileButton } from '../components/FileButton.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { useBusy, useTreeOptions } from '../trees/settings.ts';
import { PmiChoice } from './PmiChoice.tsx';
import { PmiHeatMap } from './PmiHeatMap.tsx';
import { SoundPlane } from './SoundPlane.tsx';
import './distances.css';

export function SimilaritiesTab(): ReactNode {
  const [treeOptions, setTreeOptions] = useTreeOptions();
  const [options, setOptions] = usePlace<TrainingOptions>('distances/training', {});
  const [group, setGroup] = usePlace<SoundGroup>('distances/sounds', 'consonants');
  const isOwn = treeOptions.pmi !== undefined;
  const { data: own } = useQuery(project.distances.ownPmi);
  const { data: view } = useQuery(project.distances.soundView, isOwn, group);
  const isBusy = useBusy();
  const adopt = async (made: Promise<PmiMatrix>): Promise<void> => {
    const pmi = await attempt(made);
    if (pmi) setTreeOptions({ ...treeOptions, pmi: { scores: pmi.scores } });
  };
  const train = (asked = options): Promise<void> => adopt(project.distances.trainPmi(asked));
  const { cognatePairs, relatedPairs = 0 } = own?.pmi ?? {};
  return (
    <div className="similarity-panes fill">
      <Panel title="Sound similarities">
        <p className="hint">
          A pair’s PMI score says how much more often than by chance the two classes of sounds
          correspond in probable cognates. Etymon’s matrix was learned from the ASJP database.
        </p>
        <PmiChoice />
        {own && isOwn && (
          <>
            {cognatePairs !== undefined && (
              <p className="hint">
                From {counted(cognatePairs, 'pair')} of words in {counted(relatedPairs, 'pair')} of
                languages.
              </p>
            )}
            <ResultNote provenance={own.provenance} onRerun={() => train(own.provenance.options)} />
          </>
        )}
        <div className="row">
          <button disabled={isBusy} onClick={() => void train()}>
            Train on this list
          </button>
          <FileButton onFiles={(files) => adopt(project.distances.loadPmi(files))}>
            Open a matrix…
          </FileButton>
        </div>
        <details>
          <summary>Training options</summary>
          <div className="stack">
            <OptionsForm schema={trainingOptions} value={options} onChange={setOptions} />
          </div>
        </details>
      </Panel>
      {view && <PmiHeatMap view={view} />}
      {view && <SoundPlane plane={view.plane} group={group} onGroup={setGroup} />}
    </div>
  );
}
