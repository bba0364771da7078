import type { Sound } from '../phonetics/sound.ts';
import { segmentsOf } from '../wordlist/segments.ts';
import { languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { codesOf } from './sounds.ts';

/** One sound of a language, however it is spelled. */
export interface InventoryEntry {
  readonly sound: Sound;
  /** How often it occurs. */
  readonly count: number;
}

/** The sounds and tones in one language's words, the commonest first. */
export function inventoryOf(wordlist: Wordlist, language: string): InventoryEntry[] {
  const segments = segmentsOf(wordlist);
  const { rowsOf, codeOf } = languagesOf(wordlist);
  const entries = new Map<string, { sound: Sound; count: number }>();
  for (const row of rowsOf(codeOf(language))) {
    for (const code of codesOf(segments, row)) {
      const sound = segments.sounds[code];
      const entry = entries.get(sound.symbol);
      if (entry) entry.count++;
      else if (sound.kind !== 'boundary') entries.set(sound.symbol, { sound, count: 1 });
    }
  }
  return [...entries.values()].sort((one, other) => other.count - one.count);
}
