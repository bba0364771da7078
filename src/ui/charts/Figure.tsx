import { useRef, type ReactNode } from 'react';
import { FigureDownloads } from '../components/Downloads.tsx';
import { useSize } from '../components/use-size.ts';
import './charts.css';

interface FigureProps {
  readonly title: ReactNode;
  /** Of the downloaded file. */
  readonly name: string;
  /** Draws one SVG of that width. */
  readonly children: (width: number) => ReactNode;
}

/** A chart as wide as its place, with a caption and downloads. The class `figures` makes a grid. */
export function Figure({ title, name, children }: FigureProps): ReactNode {
  const figure = useRef<HTMLElement>(null);
  const [frame, { width }] = useSize();
  return (
    <figure className="chart" ref={figure}>
      <figcaption>
        <span className="fill">{title}</span>
        <FigureDownloads name={name} figure={() => figure.current?.querySelector('svg') ?? null} />
      </figcaption>
      <div ref={frame}>{width > 0 && children(Math.floor(width))}</div>
    </figure>
  );
}
