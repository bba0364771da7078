import { isLeaf } from '../../../core/trees/flat.ts';
import type { Layout } from './layout.ts';
import { isInSight, type Projection } from './projection.ts';
import { widthOf, type Scene } from './scene.ts';

export type SupportStyle = 'numbers' | 'dashes' | 'none';

const TEXT_SIZE = 10;

/** Solid above two thirds and dotted below one third, as in Maurits et al. (2017). */
export function dashesFor(support: number): string | undefined {
  return support < 1 / 3 ? '1 3' : support <= 2 / 3 ? '5 3' : undefined;
}

/** Supports and the names of clades: above the branch, or inside the fork if the branch is short. */
export function drawNodeLabels(
  scene: Scene,
  { shown, depths, rows, spans, tree }: Layout,
  projection: Projection,
  style: SupportStyle,
): void {
  const { at, scale, size } = projection;
  for (const node of shown) {
    if (node === 0 || isLeaf(tree, node)) continue;
    const [out, row] = [depths[node] * scale, rows[node]];
    const pitch = projection.pitch(out);
    const hasSupport = style === 'numbers' && !Number.isNaN(tree.supports[node]);
    const name = spans[node] > 1 ? tree.names[node] : '';
    if (!(hasSupport || name) || spans[node] * pitch < TEXT_SIZE) continue;
    const fork = at(out, row);
    if (!isInSight(size, fork, fork, 50)) continue;
    const support = hasSupport ? String(Math.round(tree.supports[node] * 100)) : '';
    const text = `${name} ${support}`.trim();
    const room = out - depths[tree.parents[node]] * scale;
    const isAbove = spans[node] === 1 || room >= TEXT_SIZE * widthOf(text) + 3;
    scene.labels.push({
      text,
      at: isAbove ? at(out - 2, row - 6 / pitch) : at(out + 2, row),
      anchor: isAbove ? 'end' : 'start',
      size: TEXT_SIZE,
      colour: 'var(--ink-muted)',
      angle: projection.angle(row),
    });
  }
}
