import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { dataPath } from '../../test/support/outside.ts';
import { SCRATCH } from './measure.ts';

/**
 * Writes a list of any size and gives its path. Each language is one of Walworth's Polynesian ones
 * with a few regular sound changes and some sporadic ones, so that no two are the same.
 */
export function largeList(languages: number, concepts: number, judged: boolean) {
  const rows = readFileSync(dataPath('cognates/train/polynesian.tsv'), 'utf8')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  const sources = [...new Set(rows.map((row) => row[1]))].map((name) =>
    rows.filter((row) => row[1] === name),
  );
  const glosses = [...new Set(rows.map((row) => row[2]))];
  const kinds = ['aeiouəɛɔ', 'ptkʔbdg', 'fvshwx', 'mnŋlr'];
  const lines = [`ID\tDOCULECT\tCONCEPT\tIPA\tTOKENS${judged ? '\tCOGID' : ''}`];
  for (let language = 0; language < languages; language++) {
    const random = randomStream(1, language);
    const like = (sound: string) => {
      const kind = kinds.find((each) => each.includes(sound)) ?? sound;
      return kind === sound ? sound : kind[randomBelow(random, kind.length)];
    };
    const laws = new Map(
      [...kinds.join('')].filter(() => random() < 0.15).map((sound) => [sound, like(sound)]),
    );
    for (let concept = 0; concept < concepts; concept++) {
      const round = Math.floor(concept / glosses.length);
      const gloss = glosses[concept % glosses.length];
      const source = sources[language % sources.length];
      const [, , , , tokens, set] =
        source.find((row) => row[2] === gloss) ?? rows.find((row) => row[2] === gloss)!;
      const sounds = tokens
        .split(' ')
        .map((sound) => (random() < 0.03 ? like(sound) : (laws.get(sound) ?? sound)));
      const cells = [
        lines.length,
        `${source[0][1]} ${language}`,
        round ? `${gloss} ${round}` : gloss,
        sounds.join(''),
        sounds.join(' '),
      ];
      lines.push([...cells, ...(judged ? [Number(set) + 10_000 * round] : [])].join('\t'));
    }
  }
  const path = join(SCRATCH, `${languages}-by-${concepts}.tsv`);
  writeFileSync(path, lines.join('\n'));
  return path;
}
