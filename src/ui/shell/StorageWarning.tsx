import type { ReactNode } from 'react';
import { downloadProject } from './download.ts';
import { project } from './project.ts';
import { attempt, useWorkbench } from './store.ts';

const CLOSING = 'Close the project? What you have not downloaded will be lost.';

/** Stays for as long as some work is in this tab alone. */
export function StorageWarning(): ReactNode {
  const saving = useWorkbench((state) => state.project?.saving);
  if (saving?.state !== 'failed') return null;
  return (
    <div className="notice danger storage-warning" role="alert">
      <span>
        <strong>Your work is not being saved.</strong> {saving.cause} You can go on, but download
        the project before you leave.
      </span>
      <button className="primary" onClick={() => void downloadProject()}>
        Download the project
      </button>
      <button onClick={() => void attempt(project.projects.storeAgain())}>Try again</button>
      <button onClick={() => confirm(CLOSING) && void project.projects.close()}>Close it</button>
    </div>
  );
}
