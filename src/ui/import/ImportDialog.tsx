import { useEffect, useState, type ReactNode } from 'react';
import type { Found } from '../../../workers/project/importing.ts';
import { messageOf } from '../../core/errors.ts';
import { readOptions, type ReadOptions } from '../../core/formats/tables/options.ts';
import { asCommand } from '../../core/run/options.ts';
import { mergeOptions, type MergeOptions } from '../../core/wordlist/merge.ts';
import { Dialog } from '../components/Dialog.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import './import.css';
import { addFound, dismissQuestion, openFound, type Question } from './open.ts';
import { Counts, Preview } from './Preview.tsx';

const TYPING_PAUSE_MS = 250;

/** Asks where dropped files go and, if that is in doubt or the user wants it, how they are read. */
export default function ImportDialog({ found: first, occasion }: Question): ReactNode {
  const [options, setOptions] = useState(first.options);
  const [found, isReading] = useReading(first, options);
  const [merging, setMerging] = useState<MergeOptions>({});
  const [wantsPreview, setWantsPreview] = useState(
    occasion !== 'beside' || first.doubts.length > 0,
  );
  const [failure, setFailure] = useState<string>();
  const [isLeaving, setLeaving] = useState(false);
  const name = useWorkbench((state) => state.project?.name);
  const {
    data: addition,
    error: refusal,
    current,
  } = useQuery(additionOf, occasion, merging, found.options);
  // A table that is no wordlist may still tell of the project's languages.
  const onlyTells = found.fault !== undefined && addition !== undefined;
  const showsPreview = wantsPreview || (found.fault !== undefined && !onlyTells);
  const mayShareSets =
    merging.sameCognates ||
    (Boolean(found.sample?.cognateSets) && found.layout?.cognateCodes !== 'per-concept');
  const isBusy = isReading || isLeaving || !current;
  const [isKnown, setKnown] = useState(false);
  if (current && !isKnown) setKnown(true);
  if (!isKnown) return null;

  const leave = (work: Promise<void>): void => {
    setLeaving(true);
    const shown = work.catch((error: unknown) => {
      setFailure(messageOf(error));
      setLeaving(false);
      throw error;
    });
    void attempt(shown);
  };
  const footer = (
    <>
      {showsPreview ? (
        <CommandButton name={found.name} options={options} />
      ) : (
        found.excerpt && (
          <button className="link aside" onClick={() => setWantsPreview(true)}>
            Check how it was read
          </button>
        )
      )}
      <button
        className={addition ? undefined : 'primary'}
        disabled={isBusy || !found.kind}
        onClick={() => leave(openFound(found, occasion))}
      >
        {occasion === 'first' ? 'Open' : 'Open as a new project'}
      </button>
      {addition && (
        <button
          className="primary"
          disabled={isBusy}
          onClick={() => leave(addFound(found, merging))}
        >
          Add to this project
        </button>
      )}
    </>
  );
  const destination = (
    <>
      {failure && <p className="notice danger">{failure}</p>}
      {(addition ?? refusal) && (
        <div className="notice addition">
          <div>
            <strong>If added to {name}: </strong>
            {refusal ?? addition?.slice(0, 3).join(' ')}
            {addition?.[3] && (
              <details>
                <summary>Names and numbers that change</summary>
                {addition.slice(3).join(' ')}
              </details>
            )}
          </div>
          {mayShareSets && (
            <OptionsForm schema={mergeOptions} value={merging} onChange={setMerging} />
          )}
        </div>
      )}
      {occasion !== 'first' && (
        <p className="hint">
          {addition && 'Adding can be undone. '}If you open a new project, {name} is kept as it is.
        </p>
      )}
    </>
  );
  return (
    <Dialog
      title={showsPreview ? `How to read ${found.name}` : `Where does ${found.name} go?`}
      wide={showsPreview}
      onClose={dismissQuestion}
      footer={footer}
    >
      {showsPreview ? (
        <Preview found={found} options={options} onChange={setOptions} isBusy={isBusy} />
      ) : (
        <Counts found={found} />
      )}
      {destination}
    </Dialog>
  );
}

/** The last argument makes the question a new one for each reading. */
async function additionOf(
  occasion: Question['occasion'],
  merging: MergeOptions,
  _reading: ReadOptions,
): Promise<readonly string[] | undefined> {
  return occasion === 'beside' ? project.importing.addition(merging) : undefined;
}

/** The files as they were last read, and whether a reading with newer options is on its way. */
function useReading(first: Found, options: ReadOptions): [Found, boolean] {
  const [last, setLast] = useState({ found: first, options });
  useEffect(() => {
    if (options === first.options) return;
    let isWanted = true;
    const pause = setTimeout(async () => {
      const found = await attempt(project.importing.correct(options));
      if (found && isWanted) setLast({ found, options });
    }, TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(pause);
    };
  }, [first, options]);
  return [last.found, last.options !== options];
}

function CommandButton({ name, options }: { name: string; options: ReadOptions }): ReactNode {
  const command = asCommand(['info', name], readOptions, options);
  const [copied, setCopied] = useState('');
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(command).then(() => setCopied(command));
  return (
    <button className="link aside" title={command} onClick={() => void attempt(copy())}>
      {copied === command ? 'Copied' : 'Copy as command'}
    </button>
  );
}
