import { useRef, type ReactNode } from 'react';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import { FileButton, FileDrop } from '../components/FileButton.tsx';
import { Panel } from '../components/Panel.tsx';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import type { Editing } from './config-editing.ts';

export type SetupShown = Awaited<ReturnType<typeof project.bayesian.setup>>;

export function ConfigText({
  text,
  onChange,
  setup,
  fault,
}: Editing & { setup: SetupShown; fault?: string }): ReactNode {
  const numbers = useRef<HTMLDivElement>(null);
  const faulty = Number(/^line (\d+)/.exec(fault ?? '')?.[1]);
  const add = (files: DroppedFile[]): unknown => attempt(project.bayesian.addFiles(files));
  const actions = (
    <>
      <FileButton className="quiet" onFiles={(files) => attempt(project.bayesian.open(files))}>
        Open
      </FileButton>
      <button className="quiet" onClick={() => download('analysis.conf', text)}>
        Save
      </button>
    </>
  );
  return (
    <Panel title="Config" actions={actions} flush>
      <div className="config-text fill">
        <div ref={numbers} aria-hidden>
          {text.split('\n').map((_, at) => (
            <div key={at} className={at + 1 === faulty ? 'faulty' : undefined}>
              {at + 1}
            </div>
          ))}
        </div>
        <textarea
          aria-label="Config text"
          aria-invalid={fault !== undefined}
          spellCheck={false}
          wrap="off"
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
        />
      </div>
      <div className="config-files stack">
        {setup.previous !== undefined && (
          <button className="link" onClick={() => void attempt(project.bayesian.restore())}>
            Go back to the config that this one replaced
          </button>
        )}
        {setup.files.length > 0 && (
          <ul aria-label="Files of the config">
            {setup.files.map((name) => (
              <li key={name} className="row">
                <code className="clip fill">{name}</code>
                <button
                  className="link"
                  aria-label={`Remove ${name}`}
                  onClick={() => void attempt(project.bayesian.removeFile(name))}
                >
                  Remove
                </button>
              </li>
            ))}
          </ul>
        )}
        <FileDrop onFiles={add}>
          <span className="hint">Drop here the data, trees and lists that the config names.</span>
        </FileDrop>
      </div>
    </Panel>
  );
}
