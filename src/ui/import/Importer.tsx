import { lazy, Suspense, type ReactNode } from 'react';
import { Dialog } from '../components/Dialog.tsx';
import { useImporting } from './open.ts';

const ImportDialog = lazy(() => import('./ImportDialog.tsx'));

/** Always mounted, so that the preview can open over any screen. */
export function Importer(): ReactNode {
  const { question, download } = useImporting();
  // What is at the page's own address, as the example is, comes at once.
  if (download && URL.canParse(download.address)) {
    const cancel = <button onClick={download.cancel}>Cancel</button>;
    return (
      <Dialog title="Downloading" onClose={download.cancel} footer={cancel}>
        <p className="clip">{download.address}</p>
        <progress aria-label="Downloading" />
      </Dialog>
    );
  }
  return <Suspense>{question && <ImportDialog key={question.id} {...question} />}</Suspense>;
}
