// From what the user says of one column to the reader's options, and back.
import type { Excerpt } from '../../core/formats/inspect.task.ts';
import type { ColumnUse, Layout } from '../../core/formats/tables/layout.ts';
import type { ReadOptions } from '../../core/formats/tables/options.ts';

export interface TableProps {
  readonly excerpt?: Excerpt;
  /** As the table was last read. */
  readonly layout?: Layout;
  readonly options: ReadOptions;
  readonly onChange: (options: ReadOptions) => void;
  readonly hasFeatures: boolean;
}

type Shape = Layout['tableLayout'];

const ONE = [
  'languageColumn',
  'conceptColumn',
  'formColumn',
  'segmentsColumn',
  'cognateColumn',
] as const;
const SEVERAL = ['wordsColumn', 'codesColumn', 'otherColumn'] as const;

type Key = (typeof ONE)[number] | (typeof SEVERAL)[number];

const WIDE = { form: 'wordsColumn', cognates: 'codesColumn', other: 'otherColumn' } as const;

/** What a column can be in each layout, with the option that says so. */
const KEYS: Record<Shape, Partial<Record<ColumnUse, Key>>> = {
  long: {
    language: 'languageColumn',
    concept: 'conceptColumn',
    form: 'formColumn',
    segments: 'segmentsColumn',
    cognates: 'cognateColumn',
    other: 'otherColumn',
  },
  'language-columns': { concept: 'conceptColumn', ...WIDE },
  'language-rows': { language: 'languageColumn', ...WIDE },
};

export function shapeOf(options: ReadOptions, layout?: Layout): Shape {
  return options.tableLayout ?? layout?.tableLayout ?? 'long';
}

export function possibleUses(shape: Shape): ColumnUse[] {
  return Object.keys(KEYS[shape]) as ColumnUse[];
}

/** What the user has said of a column, else what it was taken for. */
export function columnUse(column: number, options: ReadOptions, layout?: Layout): ColumnUse {
  const shape = shapeOf(options, layout);
  const named = (use: ColumnUse): unknown => options[KEYS[shape][use] as Key];
  const said = possibleUses(shape).find((use) => [named(use)].flat().includes(`#${column + 1}`));
  const taken = layout?.tableLayout === shape ? layout.uses[column] : undefined;
  return said ?? (taken && typeof named(taken) !== 'string' ? taken : 'other');
}

/** Says what one column is, and holds on to the rest of what the user sees. */
export function withUse(
  column: number,
  use: ColumnUse,
  options: ReadOptions,
  layout?: Layout,
): ReadOptions {
  const shape = shapeOf(options, layout);
  const said: Partial<Record<Key, string | string[]>> = {};
  const say = (at: number, what: ColumnUse): void => {
    const [key, name] = [KEYS[shape][what] as Key, `#${at + 1}`];
    said[key] = SEVERAL.some((each) => each === key) ? [said[key] ?? [], name].flat() : name;
  };
  const isSeen = shape === 'long' && layout?.tableLayout === shape;
  const named = [...ONE, ...SEVERAL].flatMap((key) => options[key] ?? []);
  const earlier = new Set(named.map((name) => Number(name.slice(1)) - 1));
  for (const [at, each] of isSeen ? layout.uses.entries() : [])
    if (each !== 'other') earlier.add(at);
  earlier.delete(column);
  for (const at of earlier) say(at, columnUse(at, options, layout));
  say(column, use);
  const headerRow = options.headerRow ?? (isSeen ? layout.headerRow : undefined);
  return { ...withoutColumns(options), tableLayout: shape, headerRow, ...said } as ReadOptions;
}

export function withoutColumns(options: ReadOptions): ReadOptions {
  const rest = { ...options };
  for (const key of [...ONE, ...SEVERAL]) delete rest[key];
  return rest;
}
