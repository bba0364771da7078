import type { ReactNode } from 'react';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import type { Scope, Settings } from '../../../workers/project/protoforms.ts';
import type { TreeId } from '../../../workers/project/trees.ts';
import { reconstructOptions } from '../../core/reconstruction/options.ts';
import { Dialog } from '../components/Dialog.tsx';
import { FileButton, FileDrop } from '../components/FileButton.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { setPlace, usePlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { attempt, useRunning } from '../shell/store.ts';
import { TreeSelect } from '../trees/TreeSelect.tsx';

const RUNNING = 'Reconstructing';
const TREE_PLACE = 'protoforms/tree';

interface Setup {
  readonly settings: Settings;
  readonly setSettings: (settings: Settings) => void;
  readonly tree?: TreeId;
  readonly running: boolean;
  readonly run: () => void;
}

interface SetupProps {
  readonly scope: Scope;
  readonly setup: Setup;
}

/** What the next run will use. A choice that no longer exists gives way to the default. */
export function useSetup({ trees, columns, provenance }: Scope): Setup {
  const { tree: usedTree, ...used } = provenance?.options ?? {};
  const [kept, setSettings] = usePlace<Settings>('protoforms/settings', used);
  const [chosen] = usePlace(TREE_PLACE, trees.find(({ title }) => title === usedTree)?.id);
  const tree = (trees.find(({ id }) => id === chosen) ?? trees.at(0))?.id;
  const settings = {
    ...kept,
    cognates: columns.find((each) => each === kept.cognates) ?? columns[0],
  };
  const run = (): void => void attempt(project.protoforms.run(RUNNING, settings, tree));
  return { settings, setSettings, tree, running: useRunning(RUNNING), run };
}

async function addTree(files: DroppedFile[]): Promise<void> {
  if (files.length > 0) setPlace(TREE_PLACE, await project.protoforms.addTree(files));
}

export function TreeChoice({ scope, setup }: SetupProps): ReactNode {
  return (
    <>
      {setup.tree ? (
        <TreeSelect
          label="Tree"
          trees={scope.trees}
          value={setup.tree}
          onChange={(id) => setPlace(TREE_PLACE, id)}
        />
      ) : (
        <span className="muted">A tree will be built from the words.</span>
      )}
      <FileButton onFiles={(files) => attempt(addTree(files))}>Add a tree file</FileButton>
    </>
  );
}

export function SettingsDialog({
  scope,
  setup,
  onClose,
}: SetupProps & { onClose: () => void }): ReactNode {
  const { settings, setSettings, running, run } = setup;
  const start = (): void => {
    run();
    onClose();
  };
  const footer = (
    <button className="primary" disabled={running} onClick={start}>
      Reconstruct
    </button>
  );
  const addKnown = (files: DroppedFile[]): unknown =>
    files.length > 0 && attempt(project.protoforms.addKnown(settings.cognates as string, files));
  return (
    <Dialog title="Settings of the reconstruction" onClose={onClose} footer={footer}>
      <OptionsForm
        schema={reconstructOptions}
        value={settings}
        onChange={setSettings}
        columns={scope.columns}
      />
      <FileDrop onFiles={addKnown}>
        Protoforms that you already have, as a table with COGID and TOKENS. They are kept and
        learned from.
      </FileDrop>
    </Dialog>
  );
}
