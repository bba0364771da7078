// Which language of the feature table each tip stands for, and what becomes of the others.
import { DataError } from '../errors.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { foldName } from '../wordlist/names.ts';
import { factsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { familiesIn, isIsolate, isNoLineage } from './families.ts';
import { loneSample, type TreeSample } from './samples.ts';

export interface JoinedSample {
  readonly sample: TreeSample;
  /** For each tip, its language's place in the table, or -1. */
  readonly languages: readonly number[];
}

export interface Join {
  readonly samples: readonly JoinedSample[];
  /** Tips that name no language of the table. */
  readonly unmatchedTips: readonly string[];
  /** Languages with data that are in no tree, and are no isolates. */
  readonly withoutTree: readonly string[];
}

const CODES = ['ID', 'GLOTTOCODE', 'ISO', 'WALS'];

/** Tips go by name, or else by ID, Glottocode, ISO or WALS code. Of several languages, one with data is taken. */
export function joinTrees(
  table: Wordlist,
  samples: readonly TreeSample[],
  hasData: (language: number) => boolean,
  withIsolates: boolean,
): Join {
  const names = languagesOf(table).labels;
  const keys = [
    names,
    names.map(foldName),
    ...CODES.map((code) => names.map(factsOf(table.languages, code)).map(foldName)),
  ];
  const matches = samples.map(({ tips }) => tips.map(() => -1));
  const isTaken = new Uint8Array(names.length);
  checkDistinct(samples);
  for (const [rank, cells] of keys.entries()) {
    const { codeOf, rowsOf } = groupCells(cells);
    for (const [at, { tips }] of samples.entries()) {
      for (const [tip, name] of tips.entries()) {
        if (matches[at][tip] >= 0) continue;
        const free = [...rowsOf(codeOf(rank === 0 ? name : foldName(name)))].filter(
          (each) => !isTaken[each],
        );
        if (free.length > 0) isTaken[(matches[at][tip] = free.find(hasData) ?? free[0])] = 1;
      }
    }
  }

  const familyOf = familiesIn(table);
  const families = names.map(familyOf ?? (() => ''));
  const { codes, rowsOf } = groupCells(families.map(foldName));
  const isolates: JoinedSample[] = [];
  const withoutTree: string[] = [];
  for (const [language, name] of names.entries()) {
    if (isTaken[language] || !hasData(language)) continue;
    const isNamed = !isIsolate(families[language]);
    const hasKin =
      isNamed &&
      rowsOf(codes[language]).some(
        (other) => other !== language && (isTaken[other] || hasData(other)),
      );
    if (!familyOf || hasKin || isNoLineage(families[language])) withoutTree.push(name);
    else if (withIsolates)
      isolates.push({
        sample: loneSample(isNamed ? families[language] : name, name),
        languages: [language],
      });
  }
  // A lineage goes by its family's name, where that is its own, and else by its file's.
  const kin = matches.map((languages) => [
    ...new Set(languages.flatMap((each) => families[each] ?? [])),
  ]);
  const holders = groupCells(kin.flat());
  const joined = samples.map((sample, at) => {
    const [family = '', other] = kin[at];
    const isOwn =
      other === undefined &&
      !isIsolate(family) &&
      holders.rowsOf(holders.codeOf(family)).length === 1;
    return { sample: isOwn ? { ...sample, name: family } : sample, languages: matches[at] };
  });
  // A language that the table lists without a single value is known, and only lacks data.
  const isListed = factsOf(table.languages, 'NAME');
  const unmatchedTips = joined.flatMap(({ sample, languages }) =>
    sample.tips.filter((name, tip) => languages[tip] < 0 && !isListed(name)),
  );
  return { samples: [...joined, ...isolates], unmatchedTips, withoutTree };
}

function checkDistinct(samples: readonly TreeSample[]): void {
  const owners = new Map<string, string>();
  for (const { name, tips } of samples) {
    for (const tip of tips) {
      if (owners.has(tip)) {
        throw new DataError(
          `${tip} is in the trees of both ${owners.get(tip)} and ${name}. A language belongs to one lineage.`,
        );
      }
      owners.set(tip, name);
    }
  }
}
