import { useRef, type DragEvent, type ReactNode } from 'react';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import { chosenFiles, droppedFiles } from '../shell/dropped.ts';
import { attempt } from '../shell/store.ts';

interface FileProps {
  readonly onFiles: (files: DroppedFile[]) => unknown;
  readonly children: ReactNode;
}

export function FileButton(props: FileProps & { folder?: boolean; className?: string }): ReactNode {
  const { onFiles, folder, className, children } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        {...(folder && { webkitdirectory: '' })}
        onChange={({ target }) => {
          onFiles(chosenFiles(target.files ?? []));
          // So that choosing the same file again counts as a change.
          target.value = '';
        }}
      />
    </>
  );
}

/** A drop zone for files that are not a wordlist, which the rest of the window would open. */
export function FileDrop({ onFiles, children }: FileProps): ReactNode {
  const onDrop = (event: DragEvent): void => {
    event.preventDefault();
    void attempt(droppedFiles(event.dataTransfer).then(onFiles));
  };
  return (
    <div className="file-drop" onDragOver={(event) => event.preventDefault()} onDrop={onDrop}>
      {children}
      <FileButton onFiles={onFiles}>Choose files</FileButton>
    </div>
  );
}
