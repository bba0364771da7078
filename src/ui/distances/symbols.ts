import { segmentAsjp } from '../../core/phonetics/asjp-code.ts';

/** An ASJP symbol as a chip's token: it shows as itself, and is described as its usual sound. */
export function tokenOf(symbol: string): string {
  const [sound] = segmentAsjp(symbol);
  return sound === symbol ? symbol : `${symbol}/${sound}`;
}
