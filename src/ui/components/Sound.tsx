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

/** A word, or one row of an alignment. Chips have one width, so rows above each other line up. */
export function SoundRow({ tokens }: { tokens: readonly string[] }): ReactNode {
  return (
    <span className="sounds">
      {tokens.map((token, column) => (
        <SoundChip key={column} token={token} />
      ))}
    </span>
  );
}
