import type { ReactNode } from 'react';
import type { Provenance } from '../../core/project/result.ts';
import { keyInWords } from '../../core/wording.ts';
import { attempt, tell } from '../shell/store.ts';

interface ResultNoteProps {
  readonly provenance: Provenance & { readonly stale: boolean };
  readonly onRerun: () => unknown;
}

/** Says how a result was made, what it warned of, and whether the data has changed under it. */
export function ResultNote({ provenance, onRerun }: ResultNoteProps): ReactNode {
  const { stale, warnings, options, version, command } = provenance;
  const settings = Object.entries(options)
    .flatMap(([key, value]) => {
      const name = keyInWords(key);
      if (typeof value === 'string' || typeof value === 'number') return `${name}: ${value}`;
      return value === true ? name : [];
    })
    .concat(`Etymon ${version}`)
    .join(' · ');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(command).then(() => tell(`Copied: ${command}`));
  return (
    <>
      {stale && (
        <div className="notice warning">
          <span>Out of date: the data has changed since this was made.</span>
          <button onClick={() => void onRerun()}>Update</button>
        </div>
      )}
      {warnings.map((warning) => (
        <p key={warning} className="notice small">
          {warning}
        </p>
      ))}
      <p className="row hint">
        <span className="clip fill" title={settings}>
          {settings}
        </span>
        {command && (
          <button className="link" onClick={() => void attempt(copy())}>
            Copy as command
          </button>
        )}
      </p>
    </>
  );
}
