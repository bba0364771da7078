import type { ReactNode } from 'react';
import { describeSound } from '../../core/phonetics/describe.ts';
import { soundOf } from '../../core/phonetics/sound.ts';
import './sound.css';

/** One segment or gap, as a chip coloured by its Dolgopolsky class. */
export function SoundChip({
  token,
  className = '',
}: {
  token: string;
  className?: string;
}): ReactNode {
  if (token === '-') return <span className={`sound gap ${className}`}>–</span>;
  const sound = soundOf(token);
  const look = sound.kind === 'consonant' ? `class-${sound.dolgopolsky}` : sound.kind;
  // Of `source/sound`, the left side is the one to show.
  const [shown] = token.split('/');
  return (
    <span className={`sound ${look} ${className}`} title={`${token}: ${describeSound(token)}`}>
      {shown || token}
    </span>
  );
}

interface SoundRowProps {
  readonly tokens: readonly string[];
  /** From `columnWidths`, for the rows of an alignment. Without it, all chips have one width. */
  readonly widths?: string;
  readonly classOf?: (column: number) => string;
}

/** A word, or one row of an alignment. */
export function SoundRow({ tokens, widths, classOf }: SoundRowProps): ReactNode {
  return (
    <span className={widths ? 'sounds fitted' : 'sounds'} style={{ gridTemplateColumns: widths }}>
      {tokens.map((token, column) => (
        <SoundChip key={column} token={token} className={classOf?.(column)} />
      ))}
    </span>
  );
}

/** Grid columns wide enough for the longest segment in each. */
export function columnWidths(rows: readonly (readonly string[])[]): string {
  const letters: number[] = [];
  for (const row of rows) {
    row.forEach((token, column) => {
      const length = token.length > 2 ? token.replace(/\/.*|\p{Mn}/gu, '').length : 1;
      letters[column] = Math.max(letters[column] ?? 0, length);
    });
  }
  return letters.map((count) => `${Math.max(26, 8 * count + 6)}px`).join(' ');
}
