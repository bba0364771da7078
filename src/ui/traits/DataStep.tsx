import type { ReactNode } from 'react';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import type { TraitPreview, TraitSources } from '../../../workers/project/traits.ts';
import {
  familyTreeOptions,
  traitOptions,
  type FamilyTreeOptions,
} from '../../core/traits/options.ts';
import { counted, listed } from '../../core/wording.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { FileButton, FileDrop } from '../components/FileButton.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { download } from '../shell/download.ts';
import { usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { GroupingPanel } from './GroupingPanel.tsx';
import type { Setup } from './setup.ts';

export interface SetupProps {
  readonly setup: Setup;
  readonly preview?: TraitPreview;
  /** Why there is no preview. */
  readonly obstacle?: string;
}

const addTrees = (files: DroppedFile[]): unknown => attempt(project.traits.addTrees(files));
const saveTrees = (): unknown =>
  attempt(project.traits.newick().then((text) => download('trees.nwk', text)));

export function DataStep({
  setup,
  sources,
  preview,
  obstacle,
}: SetupProps & { sources: TraitSources }): ReactNode {
  const [building, setBuilding] = usePlace<FamilyTreeOptions>('traits/building', {});
  const actions = sources.trees > 0 && (
    <>
      <span className="hint">
        {counted(sources.trees, 'tree')} of {counted(sources.lineages, 'family', 'families')}
      </span>
      <button className="quiet" onClick={saveTrees}>
        Newick
      </button>
      <button className="quiet" onClick={() => void attempt(project.traits.removeTrees())}>
        Remove
      </button>
    </>
  );
  return (
    <div className="step two-columns">
      {setup.pair.map((feature, at) => (
        <GroupingPanel key={at} setup={setup} feature={feature} />
      ))}
      <Panel title="Trees" actions={actions}>
        <div className="two-columns">
          <section className="stack" aria-label="Tree samples">
            <FileDrop onFiles={addTrees}>
              <strong>Drop tree samples</strong>
              <span className="hint">
                Rooted trees with branch lengths, in Newick or NEXUS: one or many for each family
              </span>
            </FileDrop>
            <div className="row">
              <FileButton folder onFiles={addTrees}>
                Choose a folder
              </FileButton>
              {sources.given > 0 && (
                <button onClick={() => void attempt(project.traits.addGivenTrees())}>
                  Use the data’s own trees
                </button>
              )}
            </div>
            <OptionsForm
              schema={traitOptions}
              value={setup.options}
              onChange={setup.setOptions}
              only={['burnin']}
            />
          </section>
          <section className="stack" aria-label="Word lists">
            <FileDrop onFiles={(files) => attempt(project.traits.buildTrees(files, building))}>
              <strong>Or drop word lists</strong>
              <span className="hint">
                Such as ASJP. Each family gets a rooted bootstrap sample, joined by Glottocode, ISO
                or WALS code
              </span>
            </FileDrop>
            <OptionsForm
              schema={familyTreeOptions}
              value={building}
              onChange={setBuilding}
              only={['replicates']}
            />
          </section>
        </div>
        {sources.warnings.map((warning) => (
          <p key={warning} className="notice small">
            {warning}
          </p>
        ))}
      </Panel>
      <Panel title="Languages in the study">
        {preview ? (
          <Matches preview={preview} />
        ) : (
          obstacle && (
            <p className="notice warning" role="status">
              {obstacle}
            </p>
          )
        )}
        <OptionsForm
          schema={traitOptions}
          value={setup.options}
          onChange={setup.setOptions}
          only={['isolates']}
        />
      </Panel>
    </div>
  );
}

function Matches({ preview }: { preview: TraitPreview }): ReactNode {
  const { description, unmatchedTips, withoutTree, warnings } = preview;
  const { languages, lineages, families } = description;
  const lists = [
    { title: 'Tips that are not in the table', names: unmatchedTips },
    { title: 'Languages that are in no tree', names: withoutTree },
  ];
  return (
    <>
      <p className="notice good" role="status">
        Both features are known for {counted(languages, 'language')}:{' '}
        {counted(families, 'family', 'families')} and {counted(lineages - families, 'lineage')} of
        one language.
      </p>
      {warnings.map((warning) => (
        <p key={warning} className="notice warning small">
          {warning}
        </p>
      ))}
      {lists
        .filter(({ names }) => names.length > 0)
        .map(({ title, names }) => (
          <details key={title}>
            <summary>
              {title} ({names.length})
            </summary>
            <p className="small">{listed(names, Infinity)}</p>
            <CsvDownload name="left-out" rows={() => [[title], ...names.map((name) => [name])]} />
          </details>
        ))}
    </>
  );
}
