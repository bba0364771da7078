import { rangesOf, sequenceOf, withAscertainment } from '../../bayesian/model/binary-coding.ts';
import type { BinaryMatrix } from '../../bayesian/model/binary-coding.ts';
import { plainLabels, renamings } from '../names.ts';

export type NexusPreset = 'mrbayes' | 'beauti' | 'splitstree';

const FORMATS: Record<NexusPreset, string> = {
  mrbayes: 'DATATYPE=RESTRICTION MISSING=? GAP=-',
  beauti: 'DATATYPE=STANDARD SYMBOLS="01" MISSING=? GAP=-',
  splitstree: 'DATATYPE=STANDARD MISSING=? GAP=-',
};

/** MrBayes refuses a word of 100,000 letters. */
const LONGEST_RUN = /.{1,50000}/g;

/** The matrix as the preset's program wants it. MrBayes rejects quotes, so taxa get plain `labels`. */
export function writeNexus(
  matrix: BinaryMatrix,
  preset: NexusPreset,
  notes: readonly string[] = [],
  labels = plainLabels(matrix.languages, 'language'),
): string {
  const blocks = preset === 'beauti' ? matrix.blocks.map(withAscertainment) : matrix.blocks;
  const names = plainLabels(
    blocks.map(({ name }) => name),
    'meaning',
    { taken: labels },
  );
  const characters = plainLabels(
    blocks.flatMap((block, at) =>
      block.characters.map((each) =>
        each.startsWith(`${names[at]}_`) ? each : `${names[at]} ${each}`,
      ),
    ),
    'character',
  );
  const charsets = rangesOf(blocks).map((range, at) => `  CHARSET ${names[at]} = ${range};`);
  const width = labels.reduce((most, { length }) => Math.max(most, length), 0);
  const comments = [...notes, ...renamings(matrix.languages, labels)];
  const states = characters.map((label, at) => `    ${at + 1} ${label}`).join(',\n');
  const closing: Record<NexusPreset, string[]> = {
    mrbayes: [
      '\nBEGIN MRBAYES;',
      ...charsets,
      '  [Sets that no language has cannot be recorded, and the model allows for that.]',
      '  LSET CODING=NOABSENCESITES RATES=GAMMA;',
      'END;',
    ],
    beauti: ['\nBEGIN ASSUMPTIONS;', ...charsets, 'END;'],
    splitstree: [],
  };
  return [
    '#NEXUS',
    ...comments.map((line) => `[${asComment(line, preset)}]`),
    '\nBEGIN DATA;',
    `  DIMENSIONS NTAX=${labels.length} NCHAR=${characters.length};`,
    `  FORMAT ${FORMATS[preset]};`,
    ...(preset === 'beauti' ? [`  CHARSTATELABELS\n${states}\n  ;`] : []),
    '  MATRIX',
    ...labels.map(
      (label, at) =>
        `${label.padEnd(width)}  ${sequenceOf(blocks, at).match(LONGEST_RUN)?.join(' ')}`,
    ),
    '  ;',
    'END;',
    ...closing[preset],
    '',
  ].join('\n');
}

/** Some readers heed semicolons even within a comment, and MrBayes stops at any letter beyond ASCII. */
function asComment(text: string, preset: NexusPreset): string {
  const marks: Record<string, string> = { '[': '(', ']': ')', ';': ',', "'": '`', '"': '`' };
  const safe = text.replace(/[[\];'"\p{Cc}]/gu, (mark) => marks[mark] ?? ' ');
  if (preset !== 'mrbayes') return safe;
  return safe.replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
