import { useEffect, type ReactNode } from 'react';
import { counted } from '../../core/wording.ts';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, tell, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

/** How the project's own run stands, above both tabs. */
export function RunBar(): ReactNode {
  const id = useWorkbench(({ project: open }) => open?.id);
  useEffect(() => void attempt(project.sampling.restore()), [id]);
  const { data: status } = useQuery(project.sampling.status);
  if (!status) return null;
  const { state, share, stage, samples, seconds, command, stale, isTimed } = status;
  const save = async (extension: 'log' | 'nex'): Promise<void> => {
    const { name, content } = await project.sampling.file(extension);
    download(name, content);
  };
  const copy = (): Promise<void> =>
    navigator.clipboard
      .writeText(command)
      .then(() => tell(`Copied, for the folder of the bundle: ${command}`));
  const time = seconds < 120 ? `${Math.round(seconds)} s` : `${Math.round(seconds / 60)} min`;
  return (
    <section className={stale ? 'notice warning' : 'notice'} aria-label="The run">
      <span>
        <strong>{{ running: stage, paused: 'Paused', done: 'Finished' }[state]}.</strong>{' '}
        {samples > 0 && `${counted(samples, 'sample')} in ${time}. `}
        {state === 'running' &&
          !isTimed &&
          'It stops when the chains agree and every ESS is over 200. '}
        {stale && 'The config or the data has changed since this run began.'}
      </span>
      {state !== 'done' && <progress aria-label="Sampling" value={share} />}
      {state === 'running' && (
        <button onClick={() => void attempt(project.sampling.pause())}>Pause</button>
      )}
      {state === 'paused' && (
        <button onClick={() => void attempt(project.sampling.resume())}>Resume</button>
      )}
      {(['log', 'nex'] as const).map((extension) => (
        <button
          key={extension}
          disabled={samples === 0}
          onClick={() => void attempt(save(extension))}
        >
          Download .{extension}
        </button>
      ))}
      <button className="link" onClick={() => void attempt(copy())}>
        Copy as command
      </button>
      {state !== 'running' && (
        <button className="link" onClick={() => void attempt(project.sampling.discard())}>
          Discard
        </button>
      )}
    </section>
  );
}
