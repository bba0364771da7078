import { useMemo, useRef, useState, type ReactNode } from 'react';
import type { NoteOnTree } from '../../../../workers/project/results.ts';
import { isLeaf, leafNames } from '../../../core/trees/flat.ts';
import { listed } from '../../../core/wording.ts';
import { CsvDownload, FigureDownloads } from '../../components/Downloads.tsx';
import { Panel } from '../../components/Panel.tsx';
import { seriesColour } from '../../components/series.ts';
import { LanguageMap, type MapPoint } from '../../map/LanguageMap.tsx';
import { usePlace } from '../../shell/place.ts';
import { project } from '../../shell/project.ts';
import { useQuery } from '../../shell/use-query.ts';
import { TreeView } from '../../trees/TreeView.tsx';
import type { ViewProps } from './choice.ts';
import { noteDrawing, noteRows } from './note-drawing.ts';

const AT_CLADES = 'States at named clades';
const MOST_ROWS = 1000;
const HINTS = {
  state: 'Each pie gives the probabilities of the states, in the trees that have that clade.',
  number: 'The thicker a branch, the higher its mean.',
  place: 'Click a branch to see where that ancestor was sampled.',
};

export function AncestorsView({
  choice,
  keys,
  atClades,
}: ViewProps & { keys: readonly string[]; atClades: number }): ReactNode {
  const [asked, ask] = usePlace('results/note', '');
  const [node, setNode] = useState(0);
  const options = [...keys, ...(atClades > 0 ? [AT_CLADES] : [])];
  const key = options.includes(asked) ? asked : options[0];
  const { data: note } = useQuery(project.results.note, choice, key, node);
  const drawing = useMemo(() => note && noteDrawing(note), [note]);
  const chooser = (
    <select aria-label="What was logged" value={key} onChange={({ target }) => ask(target.value)}>
      {options.map((each) => (
        <option key={each}>{each}</option>
      ))}
    </select>
  );
  if (key === AT_CLADES) return <CladeStates burnin={choice.burnin} chooser={chooser} />;
  if (!note || !drawing) return null;
  const isPlace = note.kind === 'place';
  const actions = (
    <>
      {chooser}
      <CsvDownload name={`ancestors-${note.key}`} rows={() => noteRows(note)} />
    </>
  );
  return (
    <div className={`${isPlace ? 'halves' : 'stack'} fill`}>
      <Panel title="On the tree" className="fill" actions={actions} flush>
        <p className="row hint padded">
          {HINTS[note.kind]}
          {drawing.legend.map((state, at) => (
            <span key={state} className="state" style={{ borderColor: seriesColour(at) }}>
              {state}
            </span>
          ))}
        </p>
        <TreeView
          tree={note.tree}
          name={`ancestors-${note.key}`}
          marks={drawing.marks}
          overlay={drawing.overlay}
          onSelect={isPlace ? setNode : undefined}
        />
      </Panel>
      {isPlace && <Places note={note} chosen={node} />}
    </div>
  );
}

function Places({
  note,
  chosen,
}: {
  note: Extract<NoteOnTree, { kind: 'place' }>;
  chosen: number;
}): ReactNode {
  const svg = useRef<SVGSVGElement>(null);
  const { points, links } = useMemo(() => {
    const { tree, nodes, draws } = note;
    const nameOf = (node: number): string =>
      tree.names[node] || (node === 0 ? 'Root' : `Ancestor of ${listed(leafNames(tree, node), 2)}`);
    const places = nodes.flatMap((place, node): MapPoint[] => {
      const look = isLeaf(tree, node)
        ? { colour: seriesColour(0) }
        : { colour: seriesColour(node === chosen ? 1 : 7), mark: 'diamond' as const };
      return place
        ? [
            {
              name: nameOf(node),
              ...place,
              ...look,
              unlabelled: !isLeaf(tree, node) && node !== chosen,
            },
          ]
        : [];
    });
    return {
      points: [
        ...draws.map((place, at): MapPoint => ({
          name: `Sample ${at + 1}`,
          ...place,
          colour: seriesColour(4),
          mark: 'speck',
          unlabelled: true,
        })),
        // The chosen ancestor comes last, to lie on top.
        ...places.filter(({ name }) => name !== nameOf(chosen)),
        ...places.filter(({ name }) => name === nameOf(chosen)),
      ],
      links: Array.from(tree.parents.slice(1), (parent, at) => ({
        from: nameOf(parent),
        to: nameOf(at + 1),
      })),
    };
  }, [note, chosen]);
  const legend = [
    { name: 'Languages', colour: seriesColour(0) },
    {
      name: 'Mean place of the chosen ancestor',
      colour: seriesColour(1),
      mark: 'diamond' as const,
    },
    { name: 'Its sampled places', colour: seriesColour(4), mark: 'speck' as const },
  ];
  return (
    <Panel
      title="On the map"
      actions={<FigureDownloads name="ancestors-map" figure={() => svg.current} />}
      flush
    >
      <LanguageMap ref={svg} points={points} links={links} legend={legend} />
    </Panel>
  );
}

function CladeStates({ burnin, chooser }: { burnin: number; chooser: ReactNode }): ReactNode {
  const { data: columns = [] } = useQuery(project.results.cladeStates, burnin);
  const rows = (): (string | number)[][] => [
    ['Column', 'State', 'Probability'],
    ...columns.flatMap(([name, shares]) => shares.map((share) => [name, ...share])),
  ];
  const actions = (
    <>
      {chooser}
      <CsvDownload name="clade-states" rows={rows} />
    </>
  );
  return (
    <Panel title={AT_CLADES} className="fill" actions={actions}>
      <table className="plain in-padding">
        <thead>
          <tr>
            <th>Clade, model and feature</th>
            <th>States, numbered from 0</th>
          </tr>
        </thead>
        <tbody>
          {columns.slice(0, MOST_ROWS).map(([name, shares]) => (
            <tr key={name}>
              <td>{name}</td>
              <td>
                {shares
                  .map(([state, share]) => `${state}: ${(100 * share).toFixed(1)}%`)
                  .join(' · ')}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {columns.length > MOST_ROWS && <p className="hint">The CSV file lists the rest.</p>}
    </Panel>
  );
}
