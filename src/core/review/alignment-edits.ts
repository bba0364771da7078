const GAP = '-';

/** The rows of one set, all of a length, and the columns that are left out of comparison. */
export interface Matrix {
  readonly rows: readonly (readonly string[])[];
  readonly ignored: readonly boolean[];
}

export type AlignmentEdit = 'insert-gap' | 'remove-gap' | 'toggle-ignored';

/**
 * Edits the chosen rows at a column, and says where that column's sound has gone. Only gaps move,
 * so each row still spells its word. A column of nothing but gaps is dropped.
 */
export function editAlignment(
  matrix: Matrix,
  edit: AlignmentEdit,
  chosen: readonly number[],
  column: number,
): { matrix: Matrix; column: number } {
  if (edit === 'toggle-ignored') {
    const ignored = matrix.ignored.map((flag, at) => flag !== (at === column));
    return { matrix: { rows: matrix.rows, ignored }, column };
  }
  const rows = matrix.rows.map((row) => [...row, GAP]);
  let followed = column;
  for (const index of chosen) {
    const row = rows[index];
    if (edit === 'insert-gap') {
      row.splice(column, 0, GAP);
      row.pop();
      followed = column + 1;
      continue;
    }
    // The gap before the cursor, as Backspace would take it, or else the one under it.
    const gap = row[column - 1] === GAP ? column - 1 : column;
    if (row[gap] !== GAP) continue;
    row.splice(gap, 1);
    row.push(GAP);
    followed = Math.min(followed, gap);
  }
  const kept = [...rows[0].keys()].filter((at) => rows.some((row) => row[at] !== GAP));
  return {
    matrix: {
      rows: rows.map((row) => kept.map((at) => row[at])),
      ignored: kept.map((at) => matrix.ignored[at] ?? false),
    },
    column: Math.max(0, Math.min(kept.filter((at) => at < followed).length, kept.length - 1)),
  };
}

/** From rows in which `(` and `)` enclose the ignored columns. */
export function matrixOf(bracketed: readonly (readonly string[])[]): Matrix {
  const isBracket = (token: string): boolean => token === '(' || token === ')';
  const ignored: boolean[] = [];
  let inside = false;
  for (const token of bracketed[0] ?? []) {
    if (isBracket(token)) inside = token === '(';
    else ignored.push(inside);
  }
  return { rows: bracketed.map((row) => row.filter((token) => !isBracket(token))), ignored };
}

export function withBrackets({ rows, ignored }: Matrix): string[][] {
  return rows.map((row) =>
    row.flatMap((token, at) => [
      ...(ignored[at] && !ignored[at - 1] ? ['('] : []),
      token,
      ...(ignored[at] && !ignored[at + 1] ? [')'] : []),
    ]),
  );
}
