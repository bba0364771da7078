import { useState, type ReactNode } from 'react';
import type { ConceptLink } from '../../../workers/project/data/concepticon.ts';
import type { ConceptSet } from '../../core/concepticon/catalogue.ts';
import { CONCEPTICON_URLS } from '../../core/concepticon/urls.ts';
import { counted, grouped } from '../../core/wording.ts';
import { FileDrop } from '../components/FileButton.tsx';
import { Panel } from '../components/Panel.tsx';
import { fetchFile } from '../shell/network.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';

/** In the order of the list: what needs the user comes first. */
const STATUSES = {
  doubtful: { title: 'doubtful', look: 'warning' },
  none: { title: 'no match', look: 'danger' },
  sure: { title: 'sure', look: '' },
  linked: { title: 'linked', look: 'good' },
};
const MOST_LISTED = 300;

export function ConcepticonTab(): ReactNode {
  const { data: links } = useQuery(project.data.concepticonLinks);
  const [chosen, choose] = useState<string>();
  const [search, setSearch] = useState('');
  if (links === undefined) return null;
  if (links === null) return <GetConcepticon />;
  const having = (status: string): ConceptLink[] => links.filter((link) => link.status === status);
  const listed = Object.keys(STATUSES)
    .flatMap(having)
    .filter(({ concept }) => concept.toLowerCase().includes(search.toLowerCase()));
  const shown = listed.find(({ concept }) => concept === chosen) ?? listed.at(0);
  const [sure, doubtful] = [having('sure').length, having('doubtful').length];
  const settle = (link: ConceptLink, set?: ConceptSet): void => {
    choose((set && link.status !== 'linked' ? listed[listed.indexOf(link) + 1] : link)?.concept);
    void attempt(project.data.link(link.concept, set));
  };
  return (
    <>
      <div className="row">
        <span role="status">
          {grouped(having('linked').length)} of {counted(links.length, 'concept')} linked
        </span>
        <button
          className="primary push"
          disabled={sure === 0}
          onClick={() => void attempt(project.data.linkAll('sure'))}
        >
          Link the {grouped(sure)} sure
        </button>
        <button
          disabled={doubtful === 0}
          onClick={() => void attempt(project.data.linkAll('doubtful'))}
        >
          Take the first candidate for the {grouped(doubtful)} doubtful
        </button>
      </div>
      <div className="data-split fill">
        <Panel
          title="Concepts"
          flush
          actions={
            <input
              type="search"
              aria-label="Search concepts"
              placeholder="Search"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          }
        >
          <ul className="data-list dense">
            {listed.slice(0, MOST_LISTED).map((link) => (
              <li key={link.concept} className="row" aria-current={link === shown}>
                <button className="link" onClick={() => choose(link.concept)}>
                  {link.concept}
                </button>
                <span className="small muted clip fill">{link.candidates[0]?.gloss}</span>
                <span className={`badge ${STATUSES[link.status].look}`}>
                  {STATUSES[link.status].title}
                </span>
              </li>
            ))}
            {listed.length > MOST_LISTED && (
              <li className="muted">
                Search to see the other {grouped(listed.length - MOST_LISTED)}.
              </li>
            )}
          </ul>
        </Panel>
        {shown && (
          <Candidates key={shown.concept} link={shown} onPick={(set) => settle(shown, set)} />
        )}
      </div>
    </>
  );
}

function Candidates({
  link,
  onPick,
}: {
  link: ConceptLink;
  onPick: (set?: ConceptSet) => void;
}): ReactNode {
  const [wording, setWording] = useState('');
  const { data: found = [] } = useQuery(project.data.searchConcepticon, wording || link.concept);
  const linked = link.status === 'linked' ? link.candidates[0] : undefined;
  const sets = linked ? [linked, ...found.filter(({ id }) => id !== linked.id)] : found;
  const search = (
    <input
      type="search"
      aria-label="Search Concepticon"
      placeholder="Other words, or an ID"
      value={wording}
      onChange={({ target }) => setWording(target.value)}
    />
  );
  return (
    <Panel title={`What does “${link.concept}” mean?`} flush actions={search}>
      <ul className="data-list">
        {sets.map((set) => (
          <li key={set.id} aria-current={set === linked}>
            <div className="row">
              <strong>{set.gloss}</strong>
              <span className="small muted">
                {set.id} {set.category}
              </span>
              <button
                className="push"
                aria-label={set === linked ? 'Unlink' : `Link to ${set.gloss}`}
                onClick={() => onPick(set === linked ? undefined : set)}
              >
                {set === linked ? 'Unlink' : 'Link'}
              </button>
            </div>
            <p>{set.definition}</p>
          </li>
        ))}
        {sets.length === 0 && <li className="muted">Nothing matches. Try other English words.</li>}
      </ul>
    </Panel>
  );
}

function GetConcepticon(): ReactNode {
  const [isFetching, setFetching] = useState(false);
  const fetchIt = async (): Promise<void> => {
    setFetching(true);
    await attempt(Promise.all(CONCEPTICON_URLS.map(fetchFile)).then(project.data.keepConcepticon));
    setFetching(false);
  };
  return (
    <div className="stack data-start">
      <h2>Link concepts to Concepticon</h2>
      <p className="muted">
        Linked concepts match across lists whatever their wording, and CLDF exports carry their IDs.
        Concepticon (List and others, CC BY 4.0) is fetched once and kept in this browser.
      </p>
      <button className="primary" disabled={isFetching} onClick={() => void fetchIt()}>
        {isFetching ? 'Downloading…' : 'Download Concepticon from GitHub (1.3 MB)'}
      </button>
      <FileDrop onFiles={(files) => attempt(project.data.keepConcepticon(files))}>
        Or drop concepticon.tsv and map-en.tsv here
      </FileDrop>
    </div>
  );
}
