import { useEffect, useState, type ReactNode } from 'react';
import { openFiles } from '../import/open.ts';
import { droppedFiles } from './dropped.ts';
import { attempt } from './store.ts';

/** Makes the whole window a drop zone, except where a `FileDrop` has taken the event. */
export function DropAnywhere(): ReactNode {
  const [over, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void): void =>
      window.addEventListener(
        type,
        (event) => event.dataTransfer?.types.includes('Files') && act(event),
        { signal: listening.signal },
      );
    on('dragover', (event) => {
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    on('dragleave', ({ relatedTarget }) => relatedTarget ?? setOver(false));
    on('drop', (event) => {
      setOver(false);
      if (event.defaultPrevented) return;
      event.preventDefault();
      void attempt(droppedFiles(event.dataTransfer as DataTransfer).then(openFiles));
    });
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className="drop-anywhere">
        <span>Drop to open</span>
      </div>
    )
  );
}
