import { useState, type ReactNode } from 'react';
import type { MatchReport, MatchRow, ShownLanguoid } from '../../../workers/project/glottolog.ts';
import type { DroppedFile } from '../../../workers/project/importing.ts';
import { GLOTTOLOG_RELEASES } from '../../core/glottolog/releases.ts';
import { counted, grouped } from '../../core/wording.ts';
import { Dialog } from '../components/Dialog.tsx';
import { CsvDownload } from '../components/Downloads.tsx';
import { FileDrop } from '../components/FileButton.tsx';
import { Panel } from '../components/Panel.tsx';
import { fetchFile } from '../shell/network.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

const MOST_ROWS = 200;
const MATCHED_BY = { glottocode: 'Glottocode', iso: 'ISO code', name: 'name', person: 'you' };

export function GlottologTab(): ReactNode {
  const [text, setText] = useState('');
  const [isReplacing, setReplacing] = useState(false);
  const [settling, setSettling] = useState<string>();
  const { data: report, current } = useQuery(project.trees.matches, text, MOST_ROWS);
  if (!report || isReplacing)
    return (
      (report || current) && <Loader onEnd={() => setReplacing(false)} canCancel={isReplacing} />
    );
  const rows = async (): Promise<(string | undefined)[][]> => [
    ['Language', 'Glottocode', 'Name in Glottolog', 'Classification', 'Matched by'],
    ...((await project.trees.matches('', report.languages))?.rows ?? []).map(
      ({ language, languoid, by }) => [
        language,
        languoid?.glottocode,
        languoid?.name,
        languoid?.groups.join(' > '),
        by,
      ],
    ),
  ];
  const actions = (
    <>
      <input
        type="search"
        aria-label="Find a language"
        placeholder="Find a language"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button className="quiet" onClick={() => setReplacing(true)}>
        Another release…
      </button>
      <CsvDownload name="glottolog-matches" rows={rows} />
    </>
  );
  return (
    <Panel title={`Glottolog ${report.release}`} className="fill" actions={actions}>
      <Summary report={report} />
      <table className="plain">
        <thead>
          <tr>
            {['Language', 'In Glottolog', 'Classification', 'Matched by', 'Match'].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.rows.map((row) => (
            <Row key={row.language} row={row} onSettle={() => setSettling(row.language)} />
          ))}
        </tbody>
      </table>
      {report.fitting > MOST_ROWS && (
        <p className="hint">
          And {grouped(report.fitting - MOST_ROWS)} more. Type a name to find it.
        </p>
      )}
      <p className="hint">
        Glottolog is by Hammarström, Forkel, Haspelmath and Bank (glottolog.org), under CC BY 4.0.
        Cite the release that you use.
      </p>
      {settling && <Settler language={settling} onClose={() => setSettling(undefined)} />}
    </Panel>
  );
}

function Loader({ onEnd, canCancel }: { onEnd: () => void; canCancel: boolean }): ReactNode {
  const [isLoading, setLoading] = useState(false);
  const load = async (
    files: Promise<DroppedFile[]> | DroppedFile[],
    title?: string,
  ): Promise<void> => {
    setLoading(true);
    await attempt(
      Promise.resolve(files)
        .then((found) => project.trees.loadGlottolog(found, title))
        .then(onEnd),
    );
    setLoading(false);
  };
  return (
    <div className="empty-state" aria-busy={isLoading}>
      <h2>
        {isLoading
          ? 'Loading Glottolog…'
          : canCancel
            ? 'Load another release'
            : 'Glottolog is not loaded'}
      </h2>
      <p className="muted">
        It gives your languages their families, areas and locations, and a classification to compare
        trees with. It is about 3 MB, comes from raw.githubusercontent.com, and is kept in this
        browser.
      </p>
      <div className="row">
        {Object.entries(GLOTTOLOG_RELEASES).map(([title, urls], at) => (
          <button
            key={title}
            className={at === 0 ? 'primary' : undefined}
            disabled={isLoading}
            onClick={() => void load(Promise.all(urls.map(fetchFile)), title)}
          >
            Download Glottolog {title}
          </button>
        ))}
        {canCancel && <button onClick={onEnd}>Keep the loaded one</button>}
      </div>
      <FileDrop onFiles={load}>Or drop languages.csv and classification.nex here.</FileDrop>
    </div>
  );
}

function Summary({
  report: { languages, matched, unsettled, isWritten },
}: {
  report: MatchReport;
}): ReactNode {
  return (
    <div className={`notice ${unsettled === 0 && isWritten ? 'good' : ''}`}>
      <span>
        {grouped(matched)} of {counted(languages, 'language')} matched
        {unsettled > 0 && `, and ${grouped(unsettled)} left for you to settle`}.{' '}
        {isWritten
          ? 'What Glottolog knows of them is in the language table, beside your own entries.'
          : 'Adding them fills only the empty cells of the language table.'}
      </span>
      {!isWritten && (
        <button className="primary" onClick={() => void attempt(project.trees.writeMatches())}>
          Add to the language table
        </button>
      )}
    </div>
  );
}

function Row({ row, onSettle }: { row: MatchRow; onSettle: () => void }): ReactNode {
  const { language, languoid, by, candidates } = row;
  const verb = by ? 'Change' : 'Choose';
  const open = candidates > 0 ? counted(candidates, 'namesake') : 'not found';
  return (
    <tr>
      <td>{language}</td>
      <td>
        {languoid ? (
          <Named languoid={languoid} />
        ) : by ? (
          'none'
        ) : (
          <span className="badge warning">{open}</span>
        )}
      </td>
      <td className="muted">{languoid && outline(languoid)}</td>
      <td>{by && MATCHED_BY[by]}</td>
      <td>
        <button className="link" aria-label={`${verb} the match of ${language}`} onClick={onSettle}>
          {verb}
        </button>
      </td>
    </tr>
  );
}

function Settler({ language, onClose }: { language: string; onClose: () => void }): ReactNode {
  const [text, setText] = useState(language);
  const { data: found = [] } = useQuery(project.trees.searchGlottolog, text);
  const settle = (glottocode: string): void =>
    void attempt(project.trees.settleMatch(language, glottocode).then(onClose));
  const footer = <button onClick={() => settle('')}>It is not in Glottolog</button>;
  return (
    <Dialog title={`Which is ${language}?`} onClose={onClose} footer={footer}>
      <input
        type="search"
        data-autofocus
        aria-label="Name, Glottocode or ISO code"
        placeholder="Name, Glottocode or ISO code"
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {found.map((languoid) => (
        <div key={languoid.glottocode}>
          <button className="link" onClick={() => settle(languoid.glottocode)}>
            <Named languoid={languoid} />
          </button>
          <p className="hint">
            {[languoid.level, outline(languoid), languoid.macroarea].filter(Boolean).join(' · ')}
          </p>
        </div>
      ))}
      {found.length === 0 && (
        <p className="hint">Nothing has that name. Try a part of it, or another spelling.</p>
      )}
    </Dialog>
  );
}

function Named({ languoid: { name, glottocode } }: { languoid: ShownLanguoid }): ReactNode {
  return (
    <>
      {name} <code className="muted">{glottocode}</code>
    </>
  );
}

function outline({ groups }: ShownLanguoid): string {
  return (groups.length > 3 ? [groups[0], '…', ...groups.slice(-2)] : groups).join(' › ');
}
