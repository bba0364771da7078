import { soundOf, type Sound } from './sound.ts';

/**
 * The positions of a prosodic string: a consonant that is initial (`#`), in rising sonority (`C`),
 * in falling sonority (`c`) or final (`$`); a vowel (`V`), a final vowel (`>`), a tone (`T`), and a
 * boundary (`_`). Boundaries and tones count as the edges of a word.
 */
export const PROSODIC_POSITIONS = '#Cc$V>T_';

/** One of `PROSODIC_POSITIONS` for each segment: `t ɔ x t ə r` gives `#VcCV$`. */
export function prosodyOf(tokens: readonly string[]): string {
  return prosodyOfSounds(tokens.map(soundOf));
}

export function prosodyOfSounds(sounds: readonly Sound[]): string {
  let prosody = '';
  let afterPeak = false;
  for (let at = 0; at < sounds.length; at++) {
    const { kind, sonority } = sounds[at];
    const next = at + 1 < sounds.length ? sounds[at + 1].sonority : 0;
    if (sonority === 0) prosody += kind === 'tone' ? 'T' : '_';
    else if (sonority === 7) prosody += next === 0 ? '>' : 'V';
    else if (at === 0 || sounds[at - 1].sonority === 0) prosody += '#';
    else if (next === 0) prosody += '$';
    else prosody += !afterPeak || (next > sonority && peakFollows(sounds, at)) ? 'C' : 'c';
    afterPeak = sonority === 7 || (afterPeak && sonority !== 0);
  }
  return prosody;
}

function peakFollows(sounds: readonly Sound[], from: number): boolean {
  for (let at = from; at < sounds.length && sounds[at].sonority !== 0; at++) {
    if (sounds[at].sonority === 7) return true;
  }
  return false;
}
