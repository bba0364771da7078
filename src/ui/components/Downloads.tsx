import type { ReactNode } from 'react';
import { download } from '../shell/download.ts';
import { attempt } from '../shell/store.ts';
import { pngOf, svgText } from './figure-files.ts';

type Later<Value> = Value | Promise<Value>;

interface FigureDownloadsProps {
  /** Without the extension. */
  readonly name: string;
  /**
   * The SVG on the screen, or one drawn for the purpose, with a `viewBox`. Style it by attributes,
   * such as `stroke="var(--line)"`, since a style sheet's rules do not go with it.
   */
  readonly figure: () => Later<SVGSVGElement | null>;
}

export function FigureDownloads({ name, figure }: FigureDownloadsProps): ReactNode {
  const save = async (format: 'svg' | 'png'): Promise<void> => {
    const svg = await figure();
    if (svg) download(`${name}.${format}`, format === 'svg' ? svgText(svg) : await pngOf(svg));
  };
  return (['svg', 'png'] as const).map((format) => (
    <button
      key={format}
      className="quiet"
      title={`Download the figure as ${format.toUpperCase()}`}
      onClick={() => void attempt(save(format))}
    >
      {format.toUpperCase()}
    </button>
  ));
}

interface CsvDownloadProps {
  readonly name: string;
  /** The header first. Give numbers as numbers: text that looks like a formula is escaped. */
  readonly rows: () => Later<readonly (readonly (string | number | undefined)[])[]>;
}

export function CsvDownload({ name, rows }: CsvDownloadProps): ReactNode {
  const save = async (): Promise<void> => {
    const [{ default: Papa }, table] = await Promise.all([import('papaparse'), rows()]);
    // The byte order mark makes Excel read UTF-8.
    download(
      `${name}.csv`,
      `\ufeff${Papa.unparse(table as unknown[][], { escapeFormulae: true })}`,
    );
  };
  return (
    <button
      className="quiet"
      title="Download the table as CSV"
      onClick={() => void attempt(save())}
    >
      CSV
    </button>
  );
}
