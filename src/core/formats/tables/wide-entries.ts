// Turns the cells of a wide table into rows.
import { counted } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { columnNamer, type Cells, type Column } from '../../wordlist/table.ts';
import { checkLimit } from '../limits.ts';
import type { Parts } from './assemble.ts';
import { areSegments, codesIn, isMissing, wordsIn, type Word } from './cells.ts';
import { isHeadingOf } from './headings.ts';
import type { ReadOptions } from './options.ts';
import { rolesOf } from './roles.ts';
import { placeIn, rowProblems, type Sheet } from './sheet.ts';
import type { Group, Plan } from './wide-plan.ts';
import type { Frame } from './wide-frame.ts';
import type { Block } from './wide-rows.ts';

const NO_VALUE = /^(?:\??|NA|N\/A|n\/a|NaN)$/;

const FAULTS = {
  'shared-code': 'A cell has several words and one cognate code. Each word was given that code.',
  'unmatched-codes':
    'A cell has more cognate codes than words, or fewer. They were paired in order, and the words left over are not judged.',
  'continued-row': 'This row has no label, and was read as more of the row above it.',
  'code-without-word': 'A cognate code stands beside an empty cell, and was left out.',
  'repeated-label': 'This label stands higher up as well. The entries under both were read as one.',
};

/** The entries read so far, column by column. */
export class Entries {
  readonly origins: number[] = [];
  private readonly own = {
    languages: [] as string[],
    concepts: [] as string[],
    forms: [] as string[],
    values: [] as string[],
    codes: [] as string[],
    scopes: [] as string[],
  };
  /** Sparse, and by the name in capitals. */
  private readonly kept = new Map<string, { name: string; cells: string[] }>();
  private readonly faults = new Map<keyof typeof FAULTS, { rows: number[]; forms: number[] }>();
  /** Each label so far, with the first heading of its block. */
  private readonly slots = new Set<string>();
  private readonly split: (cell: string) => Word[];
  private readonly sheet: Sheet;
  private readonly frame: Frame;
  private formName = '';

  constructor(sheet: Sheet, frame: Frame, options: ReadOptions) {
    this.sheet = sheet;
    this.frame = frame;
    const { splitAt = ',;/\n，；', keepBrackets = false } = options;

    const isEmpty = (cell: string): boolean =>
      frame.holds === 'codes' ? isMissing(cell) : NO_VALUE.test(cell);
    this.split =
      frame.holds !== 'words'
        ? (cell) => (isEmpty(cell) ? [] : [{ form: cell, note: '' }])
        : (cell) => wordsIn(cell, splitAt === 'none' ? '' : splitAt, keepBrackets);
  }

  addBlock({ header, rows }: Block, plan: Plan): void {
    const { sheet, frame } = this;
    let above: Cells = [];
    for (const { row, codes } of rows) {
      const cells = sheet.rows[row];
      const isContinued =
        !cells.slice(0, frame.span[0]).some((cell, at) => cell && cell !== above[at]) &&
        !cells[frame.label];
      if (isContinued && above.length > 0) this.note('continued-row', row);
      const label = (isContinued ? above : cells)[frame.label] ?? '';
      const slot = `${label}\t${plan.groups[0]?.name}`;
      if (label !== above[frame.label] && this.slots.has(slot) && label)
        this.note('repeated-label', row);
      this.slots.add(slot);
      if (!isContinued) above = cells;
      for (const group of plan.groups) {
        const codeCell =
          codes === undefined
            ? cells[group.codes ?? plan.set ?? -1]
            : sheet.rows[codes][group.words];
        const first = this.origins.length;
        // A repeated gloss in the header has codes of its own.
        const scope = frame.across === 'language' ? label : `${header} ${group.words}`;
        const isRowSet = plan.set !== undefined && (codes ?? group.codes) === undefined;
        this.addCell(row, group, label, codeCell ?? '', scope, isRowSet);
        for (let form = first; form < this.origins.length; form++) {
          for (const column of [group.words, group.codes ?? plan.set ?? -1, frame.label]) {
            this.keep('NOTE', form, sheet.comments?.get(row)?.get(column));
          }
          for (const [name, column] of group.kept) this.keep(name, form, cells[column]);
          for (const [name, column] of plan.kept)
            this.keep(name, form, cells[column] || (isContinued ? above[column] : ''));
        }
      }
      checkLimit('forms', this.origins.length, placeIn(sheet));
    }
  }

  private addCell(
    row: number,
    group: Group,
    label: string,
    codeCell: string,
    scope: string,
    isRowSet: boolean,
  ): void {
    const { own, frame } = this;
    const cells = this.sheet.rows[row];
    const cell =
      cells[group.words] || (group.spellings.map((at) => cells[at]).findLast(Boolean) ?? '');
    const words = cell === '' ? [] : this.split(cell);
    const codes = codeCell === '' ? [] : codesIn(codeCell);
    if (words.length === 0 && !isRowSet && codes.some((code) => /^[^-0]/.test(code))) {
      this.note('code-without-word', row);
    }
    this.formName ||= group.part;
    for (const [at, { form, note }] of words.entries()) {
      const index = this.origins.push(row) - 1;
      own.languages.push(frame.across === 'language' ? group.name : label);
      own.concepts.push(frame.across === 'language' ? label : group.name);
      own.forms.push(form);
      own.values.push(cell);
      own.scopes.push(scope);
      own.codes.push(
        words.length === 1 || codes.length === 1 || isRowSet
          ? codes.length > 0
            ? codeCell
            : ''
          : (codes[at] ?? ''),
      );
      this.keep('NOTE', index, note);
      if (words.length === 1 || codes.length === 0 || codes.length === words.length || isRowSet)
        continue;
      this.note(codes.length === 1 ? 'shared-code' : 'unmatched-codes', row, index);
    }
  }

  private keep(heading: string, form: number, text: string | undefined): void {
    if (!text) return;
    const name = isHeadingOf('comment', heading) ? 'NOTE' : heading;
    const key = name.toUpperCase();
    if (!this.kept.has(key)) this.kept.set(key, { name, cells: [] });
    const { cells } = this.kept.get(key) as { cells: string[] };
    cells[form] = cells[form] ? `${cells[form]}; ${text}` : text;
  }

  private note(fault: keyof typeof FAULTS, row: number, form?: number): void {
    if (!this.faults.has(fault)) this.faults.set(fault, { rows: [], forms: [] });
    this.faults.get(fault)?.rows.push(row);
    if (form !== undefined) this.faults.get(fault)?.forms.push(form);
  }

  table(): Pick<Parts, 'kind' | 'forms' | 'roles' | 'origins' | 'scopes'> {
    const {
      own,
      origins,
      frame: { holds },
    } = this;
    const columns: Column[] = [];
    const forms = { size: origins.length, columns };
    const freeName = columnNamer();
    const add = (wanted: string, cells: Cells): string => {
      const name = freeName(wanted);
      columns.push({ name, cells });
      return name;
    };
    const [form, codes] = holds === 'codes' ? [[], own.forms] : [own.forms, own.codes];
    const isSegmented = holds === 'words' && areSegments(form);
    const given = {
      language: add('DOCULECT', own.languages),
      concept: add(holds === 'features' ? 'FEATURE' : 'CONCEPT', own.concepts),
      ...(isSegmented && { segments: add('TOKENS', form) }),
      ...(holds !== 'codes' &&
        !isSegmented && {
          form: add(holds === 'features' ? 'VALUE' : this.formName || 'FORM', form),
        }),
      ...(form.some((text, row) => text !== own.values[row]) && {
        value: add('VALUE', own.values),
      }),
      ...(codes.some(Boolean) && { cognates: add('COGNACY', codes) }),
    };

    const prefix = this.frame.across === 'language' ? 'CONCEPT_' : 'DOCULECT_';
    for (const { name, cells } of this.kept.values()) {
      add(
        isHeadingOf('id', name) ? prefix + name : name,
        Array.from(origins, (_, row) => cells[row] ?? ''),
      );
    }
    const { segments, comment, source, partial, alignment } = rolesOf(forms, given);
    const others = Object.entries({ segments, comment, source, partial, alignment }).filter(
      ([, name]) => name,
    );
    const roles = { ...given, ...Object.fromEntries(others) };
    return {
      kind: holds === 'features' ? 'features' : 'words',
      forms,
      roles,
      origins,
      scopes: own.scopes,
    };
  }

  /** `ids` are those that the forms end up with. */
  problems(ids: Cells): Problem[] {
    return [...this.faults].flatMap(([kind, { rows, forms }]) => {
      const count = forms.length > 0 ? ` This concerns ${counted(forms.length, 'word')}.` : '';
      const message = FAULTS[kind] + count;
      return rowProblems(this.sheet, rows, {
        kind,
        message,
        forms: forms.map((form) => ids[form]),
      });
    });
  }
}
