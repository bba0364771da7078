import type { Consonant, Vowel } from './features.ts';
import { soundOf } from './sound.ts';

/** A segment in a phonetician's words, such as "aspirated voiceless alveolar stop". */
export function describeSound(token: string): string {
  const { features, parts, modifiers } = soundOf(token);
  if (features.kind === 'unknown') return 'unknown sound';
  if (features.kind === 'boundary') return `${features.of} boundary`;
  if (features.kind === 'tone') return describeTone(features.levels);
  const names = parts.map(describeLetter);
  if (parts.length === 1) {
    return [...modifiers, names[0], ...(features.kind === 'vowel' ? ['vowel'] : [])].join(' ');
  }
  const vowels = parts.every((part) => part.kind === 'vowel');
  const whole = vowels ? (parts.length === 2 ? 'diphthong' : 'vowel sequence') : 'cluster';
  return [...modifiers, `${whole}: ${names.join(', then ')}`].join(' ');
}

function describeLetter(letter: Consonant | Vowel): string {
  if (letter.kind === 'vowel') {
    return `${letter.height} ${letter.backness} ${letter.rounded ? 'rounded' : 'unrounded'}`;
  }
  const { voiced, place, lateral, manner } = letter;
  return `${voiced ? 'voiced' : 'voiceless'} ${place} ${lateral ? 'lateral ' : ''}${manner}`;
}

function describeTone(levels: readonly number[]): string {
  if (levels[0] === 0) return 'neutral tone';
  if (levels.some((level) => level > 5)) return `tone ${levels.join('')}`;
  const names = levels.map((level) => ['', 'low', 'half-low', 'mid', 'half-high', 'high'][level]);
  const turns = names.filter((name, index) => name !== '' && name !== names[index - 1]);
  return turns.length === 1 ? `${turns[0]} level tone` : `${turns.join(' to ')} tone`;
}
