import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import type { Network } from '../../core/trees/network/network.ts';
import { writeSplits } from '../../core/trees/network/write.ts';
import { counted } from '../../core/wording.ts';
import { CsvDownload, FigureDownloads } from '../components/Downloads.tsx';
import { EmptyState } from '../components/EmptyState.tsx';
import { Panel } from '../components/Panel.tsx';
import { ResultNote } from '../components/ResultNote.tsx';
import { useSize } from '../components/use-size.ts';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { optionsOf, useBusy } from './settings.ts';
import { coloursFor } from './view/colouring.ts';
import { useColourColumn, ZoomButtons } from './view/controls.tsx';
import { networkFigure, networkScene } from './view/draw-network.ts';
import { useZoom } from './view/use-zoom.ts';

export function NetworkTab(): ReactNode {
  const { data } = useQuery(project.trees.network);
  const name = useWorkbench((state) => state.project?.name);
  const isBusy = useBusy();
  const [selected, select] = useState<string>();
  if (!data) {
    return (
      <EmptyState title={isBusy ? 'Working…' : 'No network yet'}>
        A NeighborNet shows, as boxes, where the distances fit no single tree, as after borrowing or
        in a chain of dialects. Press Build network at the left.
      </EmptyState>
    );
  }
  const { network, provenance } = data;
  const scores = network.names
    .map((language, at) => [language, network.deltas[at]] as const)
    .sort((one, other) => other[1] - one[1]);
  const csv = (
    <CsvDownload name={`${name}-delta`} rows={() => [['Language', 'Delta'], ...scores]} />
  );
  return (
    <>
      <div className="beside fill">
        <div className="panel">
          <NetworkView network={network} name={`${name}-network`} selected={selected} />
        </div>
        <Panel title="Delta scores" actions={csv}>
          <p className="hint">
            From 0 for a language that fits a tree, to 1 for one that fits none. Mean:{' '}
            {formatted(network.delta)}.
          </p>
          <table className="plain">
            <tbody>
              {scores.map(([language, score]) => (
                <tr key={language}>
                  <td>
                    <button className="link" onClick={() => select(language)}>
                      {language}
                    </button>
                  </td>
                  <td className="number">{formatted(score)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      </div>
      <div className="stack result-notes">
        <ResultNote
          provenance={provenance}
          onRerun={() => attempt(project.trees.buildNetwork(optionsOf(provenance)))}
        />
      </div>
    </>
  );
}

function NetworkView({
  network,
  name,
  selected,
}: {
  network: Network;
  name: string;
  selected?: string;
}): ReactNode {
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const [frame, size] = useSize();
  const zoom = useZoom(svg, size, 40);
  const [values, colourControl] = useColourColumn(network.names);
  const picture = useMemo(() => {
    const colourOf = coloursFor(network.names, values);
    return {
      network,
      selected,
      colourOf: (language: string) => colourOf(values?.get(language) ?? ''),
    };
  }, [network, values, selected]);
  useLayoutEffect(() => {
    if (svg && size.width > 0) networkScene(picture, size, zoom.transform).paint(svg);
  }, [svg, size, picture, zoom.transform]);
  return (
    <div className="tree-view">
      <div className="row toolbar">
        {colourControl}
        <ZoomButtons zoom={zoom} />
        <span className="push">
          <button
            className="quiet"
            title="Download the splits, for SplitsTree"
            onClick={() => download(`${name}.nex`, writeSplits(network))}
          >
            NEXUS
          </button>
          <FigureDownloads name={name} figure={() => networkFigure(picture)} />
        </span>
      </div>
      <div className="drawing fill" ref={frame}>
        <svg
          ref={setSvg}
          role="application"
          aria-label={`Network of ${counted(network.names.length, 'language')}`}
          tabIndex={0}
          onKeyDown={(event) => zoom.takesKey(event) && event.preventDefault()}
        />
      </div>
      <p className="toolbar hint">
        {counted(network.splits.length, 'split')}, which account for{' '}
        {(100 * network.fit).toFixed(2)}% of the squared distances. Parallel edges are one split.
      </p>
    </div>
  );
}

function formatted(score: number): string {
  return Number.isNaN(score) ? 'none' : score.toFixed(3);
}
