import { useState, type ReactNode } from 'react';
import { shapeOf, type FlatTree } from '../../../core/trees/flat.ts';
import { looseName } from '../../../core/glottolog/names.ts';
import { memoize } from '../../../core/memoize.ts';
import { grouped } from '../../../core/wording.ts';

interface TreeSearchProps {
  readonly text: string;
  readonly found: readonly number[];
  readonly onText: (text: string) => void;
  readonly onGo: (leaf: number) => void;
}

const searchable = memoize((tree: FlatTree) => tree.names.map(looseName));

/** The leaves whose names hold the text, whatever the case and accents; whole names first. */
export function findLeaves(tree: FlatTree, text: string): number[] {
  const wanted = looseName(text);
  if (wanted === '') return [];
  const names = searchable(tree);
  const found = Array.from(shapeOf(tree).leaves).filter((leaf) => names[leaf].includes(wanted));
  return found.sort(
    (one, other) => Number(names[other] === wanted) - Number(names[one] === wanted),
  );
}

export function TreeSearch({ text, found, onText, onGo }: TreeSearchProps): ReactNode {
  const [visited, setVisited] = useState(0);
  const count =
    visited > 0
      ? `${grouped(visited)} of ${grouped(found.length)}`
      : `${grouped(found.length)} found`;
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        if (found.length === 0) return;
        onGo(found[visited % found.length]);
        setVisited((visited % found.length) + 1);
      }}
    >
      <input
        type="search"
        aria-label="Find a language"
        placeholder="Find a language ⏎"
        value={text}
        onChange={({ target }) => {
          onText(target.value);
          setVisited(0);
        }}
      />
      {text.trim() !== '' && <output className="hint">{count}</output>}
    </form>
  );
}
