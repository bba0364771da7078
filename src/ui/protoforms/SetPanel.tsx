import { useState, type FormEvent, type ReactNode } from 'react';
import type { ShownSet } from '../../../workers/project/protoforms.ts';
import { protoText } from '../../core/reconstruction/spelling.ts';
import { percent } from '../../core/wording.ts';
import { IpaInput } from '../components/IpaInput.tsx';
import { Panel } from '../components/Panel.tsx';
import { columnWidths, SoundRow } from '../components/Sound.tsx';
import { showConcept } from '../shell/navigation.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';

const UNSURE = 0.7;

/** A set's protoform over its aligned reflexes. */
export function SetPanel({ set }: { set: ShownSet }): ReactNode {
  const { label, concept, ancestor, tokens, row, columns, reflexes, unused, atRoot } = set;
  const widths = columnWidths([row, ...reflexes.map((reflex) => reflex.row)]);
  return (
    <Panel
      title={`*${tokens.join('')} ‘${concept}’`}
      className="protoforms-set"
      flush
      actions={<span className="small muted">Set {label}</span>}
    >
      <div className="stack protoforms-editor">
        <Editor key={`${label} ${tokens.join()}`} set={set} />
        {atRoot && (
          <p className="hint">
            Found only in {ancestor}. If it goes back to {atRoot.name}:{' '}
            <span className="ipa">*{atRoot.tokens.join('')}</span>.
          </p>
        )}
      </div>
      <div className="fill scroll">
        <table className="plain protoforms-reflexes">
          <thead>
            <tr>
              <th scope="row" title={ancestor}>
                <span className="clip">{ancestor}</span>
              </th>
              <th>
                <SoundRow
                  tokens={row}
                  widths={widths}
                  classOf={(at) => (columns && columns[at].chance < UNSURE ? 'unsure' : '')}
                />
                {columns && <Chances columns={columns} row={row} widths={widths} />}
              </th>
              <th>{set.isFixed ? <span className="badge good">fixed</span> : 'Word'}</th>
            </tr>
          </thead>
          <tbody>
            {reflexes.map((reflex) => (
              <WordLine key={reflex.id} word={reflex}>
                <SoundRow tokens={reflex.row} widths={widths} />
              </WordLine>
            ))}
            {unused.map((word) => (
              <WordLine key={word.id} word={word}>
                <span
                  className="small muted"
                  title="Of a language's words, the one nearest to the others is compared. Loans are not."
                >
                  not compared
                </span>
              </WordLine>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}

function Editor({ set }: { set: ShownSet }): ReactNode {
  const { label, tokens, isFixed, alternatives } = set;
  const [text, setText] = useState(protoText(tokens));
  const fix = (event: FormEvent): void => {
    event.preventDefault();
    void attempt(project.protoforms.fix(label, text));
  };
  return (
    <>
      <form className="row" onSubmit={fix}>
        <IpaInput aria-label="Protoform" value={text} onChange={setText} />
        <button
          title="Keep this form, and learn from it in the next run"
          disabled={isFixed && text === protoText(tokens)}
        >
          Fix
        </button>
        {isFixed && (
          <button
            type="button"
            title="Let the method choose again"
            onClick={() => void attempt(project.protoforms.release(label))}
          >
            Release
          </button>
        )}
      </form>
      {alternatives.length > 0 && (
        <div className="row small muted" role="group" aria-label="Alternatives">
          Or
          {alternatives.map((other) => (
            <span key={other.tokens.join()}>
              <button
                className="link ipa"
                title="Put this form in the field"
                onClick={() => setText(protoText(other.tokens))}
              >
                *{other.tokens.join('')}
              </button>{' '}
              {percent(other.confidence)}
            </span>
          ))}
        </div>
      )}
    </>
  );
}

/** Under each sound its chance, and under that the runner-up. */
function Chances({
  columns,
  row,
  widths,
}: Required<Pick<ShownSet, 'columns' | 'row'>> & { widths: string }): ReactNode {
  const shown = (token: string): string => (token === '-' ? '∅' : token);
  return (
    <span className="protoforms-chances" style={{ gridTemplateColumns: widths }}>
      {columns.map(({ chance, others }, at) => (
        <span
          key={at}
          title={[[row[at], chance] as const, ...others]
            .map(([token, own]) => `${shown(token)} ${percent(own)}`)
            .join(', ')}
        >
          {Math.round(100 * chance)}
          {others[0]?.[1] >= 0.1 && <span className="ipa">{shown(others[0][0])}</span>}
        </span>
      ))}
    </span>
  );
}

function WordLine({
  word,
  children,
}: {
  word: ShownSet['unused'][number];
  children: ReactNode;
}): ReactNode {
  return (
    <tr>
      <td title={word.language}>
        <span className="clip">{word.language}</span>
      </td>
      <td>{children}</td>
      <td>
        {word.written && (
          <button
            className="link ipa"
            title="Review this word"
            onClick={() => showConcept(word.concept, word.id)}
          >
            {word.written}
          </button>
        )}
      </td>
    </tr>
  );
}
