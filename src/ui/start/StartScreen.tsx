import { useEffect, type FormEvent, type ReactNode } from 'react';
import { VERSION } from '../../core/version.ts';
import { FileButton } from '../components/FileButton.tsx';
import { openFiles, openPasted, openUrl } from '../import/open.ts';
import { isTyping } from '../shell/keys.ts';
import { RecentProjects } from './RecentProjects.tsx';
import './start.css';

export function StartScreen(): ReactNode {
  useEffect(() => {
    window.addEventListener('paste', onPaste);
    return () => window.removeEventListener('paste', onPaste);
  }, []);
  return (
    <div className="start scroll">
      <div className="stack">
        <h1>From a wordlist to cognates, alignments and trees</h1>
        <p className="muted">Everything happens in this browser. Nothing is uploaded.</p>
        <div className="file-drop">
          <h2>Drop a wordlist anywhere on this page</h2>
          <p className="muted">
            A spreadsheet, CSV, LingPy or EDICTOR file, CLDF dataset or ASJP list. You can also
            paste cells, or drop a tree, a distance matrix, BEAST’s logs or an Etymon project.
          </p>
          <div className="row">
            <FileButton className="primary" onFiles={openFiles}>
              Choose files
            </FileButton>
            <FileButton folder onFiles={openFiles}>
              Choose a folder
            </FileButton>
            <button onClick={() => void openUrl('example.tsv')}>Open the example</button>
          </div>
          <p className="hint">
            The example, 100 words in 12 languages, is model-written and not meant for research.
          </p>
        </div>
        <form className="row" onSubmit={onAddress}>
          <input
            className="fill"
            type="url"
            name="address"
            required
            aria-label="Address of a file"
            placeholder="https://… the address of a wordlist, a zip or a CLDF metadata file"
          />
          <button>Open from URL</button>
        </form>
        <RecentProjects />
        <p className="hint">Etymon {VERSION}</p>
      </div>
    </div>
  );
}

function onAddress(event: FormEvent<HTMLFormElement>): void {
  event.preventDefault();
  void openUrl(String(new FormData(event.currentTarget).get('address')));
}

function onPaste(event: ClipboardEvent): void {
  const cells = event.clipboardData?.getData('text/plain');
  if (cells && !isTyping(event)) void openPasted(cells);
}
