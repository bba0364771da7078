import { useState, type ReactNode } from 'react';
import { profileOptions, type ProfileOptions } from '../../core/quality/profile-options.ts';
import { counted, listed } from '../../core/wording.ts';
import { Dialog } from '../components/Dialog.tsx';
import { FileDrop } from '../components/FileButton.tsx';
import { OptionsForm } from '../components/OptionsForm.tsx';
import { Panel } from '../components/Panel.tsx';
import { SoundRow } from '../components/Sound.tsx';
import { download } from '../shell/download.ts';
import { isTyping } from '../shell/keys.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { LanguagePicker } from './LanguagePicker.tsx';
import { ScopedSheet } from './Sheet.tsx';

export function ProfileTab(): ReactNode {
  const [options, setOptions] = useState<ProfileOptions>({});
  const [text, setText] = useState('');
  const [isDiscarding, setDiscarding] = useState(false);
  const { data, error } = useQuery(project.data.profilePreview, options, text);
  if (error)
    return (
      <p className="notice danger">
        {error} <button onClick={() => setOptions({})}>Reset the choices</button>
      </p>
    );
  if (!data) return null;
  const complete = (): void => void attempt(project.data.completeProfile(options));
  const save = async (): Promise<void> =>
    download('orthography.tsv', await project.data.profileFile());
  const choices = (
    <>
      <OptionsForm
        schema={profileOptions}
        value={options}
        onChange={setOptions}
        only={['from']}
        columns={data.columns}
      />
      <LanguagePicker
        names={data.languages}
        value={options.only ?? ''}
        none="All languages"
        onChange={(only) => setOptions({ ...options, only: only || undefined })}
      />
    </>
  );
  if (!data.hasProfile) {
    return (
      <div className="stack data-start">
        <h2>Turn a spelling into sounds</h2>
        <p className="muted">
          An orthography profile lists the graphemes of a source, such as{' '}
          <span className="ipa">sch</span>, with the sound that each stands for.
        </p>
        {choices}
        <button className="primary" onClick={complete}>
          Draft a profile from the data
        </button>
        <FileDrop onFiles={([file]) => file && attempt(project.data.openProfile(file))}>
          Or drop a profile here
        </FileDrop>
      </div>
    );
  }
  const undo = (): void => void attempt(project.data.undoProfile());
  const actions = (
    <>
      <button
        className="quiet"
        aria-label="Take back the last change to the profile"
        title="Take back the last change to the profile"
        disabled={!data.canUndo}
        onClick={undo}
      >
        Take back
      </button>
      <button className="quiet" aria-label="Download profile" onClick={() => void attempt(save())}>
        Download
      </button>
      <button className="quiet" onClick={() => setDiscarding(true)}>
        Discard
      </button>
    </>
  );
  const discard = (): void => {
    setDiscarding(false);
    void attempt(project.data.discardProfile());
  };
  return (
    <div className="data-split fill">
      <Panel title="Preview" actions={actions}>
        {choices}
        <OptionsForm
          schema={profileOptions}
          value={options}
          onChange={setOptions}
          only={['replace']}
        />
        <button
          className="primary"
          disabled={data.affected === 0}
          onClick={() => void attempt(project.data.segmentByProfile(options))}
        >
          Segment {counted(data.affected, 'form')}
        </button>
        {data.unmatched.length > 0 && (
          <p className="notice warning">
            <span>
              The profile lacks <span className="ipa">{listed(data.unmatched, 12)}</span>
            </span>
            <button onClick={complete}>Add missing graphemes</button>
          </p>
        )}
        <input
          type="search"
          aria-label="Preview the forms that hold"
          placeholder="Preview the forms that hold…"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <table className="plain" aria-label="Segmented forms">
          <tbody>
            {data.examples.map(({ form, segments }) => (
              <tr key={form}>
                <td className="ipa">{form}</td>
                <td>
                  <SoundRow tokens={segments} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
      <div
        className="stack"
        onKeyDown={(event) => {
          if (!(event.ctrlKey || event.metaKey) || event.key !== 'z' || isTyping(event.nativeEvent))
            return;
          // Here the key must not reach the history of the wordlist.
          event.stopPropagation();
          undo();
        }}
      >
        <ScopedSheet sheet="grapheme" />
        <p className="hint">
          The longest grapheme wins. ^ and $ are the edges of a word, spaces part sounds, and NULL
          deletes.
        </p>
      </div>
      {isDiscarding && (
        <Dialog
          title="Discard the profile?"
          onClose={() => setDiscarding(false)}
          footer={
            <button className="primary" onClick={discard}>
              Discard
            </button>
          }
        >
          <p>
            Undo cannot bring it back, so download it first if you may need it. Segments that it
            made stay.
          </p>
        </Dialog>
      )}
    </div>
  );
}
