import { extent, pointer, zoomIdentity } from 'd3';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { isLeaf, leafNames, shapeOf, type FlatTree } from '../../core/trees/flat.ts';
import { counted } from '../../core/wording.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { useSize } from '../components/use-size.ts';
import { usePlace } from '../shell/place.ts';
import './trees.css';
import { colourTree, uniformClades } from './view/colouring.ts';
import { useColourColumn, ZoomButtons } from './view/controls.tsx';
import type { SupportStyle } from './view/draw-supports.ts';
import {
  drawTree,
  projectionOf,
  treeFigure,
  type LeafMark,
  type TreeDrawing,
} from './view/draw-tree.ts';
import { layOutTree, shownAs } from './view/layout.ts';
import { isInSight, nodeAt, type TreeShape } from './view/projection.ts';
import type { Point } from './view/scene.ts';
import { findLeaves, TreeSearch } from './view/TreeSearch.tsx';
import { useZoom } from './view/use-zoom.ts';
import { describeNode, isSameTree, stepFrom } from './view/walking.ts';

export type { LeafMark };

export interface TreeViewProps {
  /** With TreeAnnotator's notes `height` and `height_95%_HPD`, it gets a time axis and age bars. */
  readonly tree: FlatTree;
  /** Fitted to its parent, with no controls. */
  readonly compact?: boolean;
  /** By the name of the leaf. */
  readonly marks?: ReadonlyMap<string, LeafMark>;
  readonly overlay?: TreeDrawing['overlay'];
  /** Leaves to zoom in on, whenever they change. */
  readonly focus?: readonly string[];
  /** Of the figure's file. */
  readonly name?: string;
  /** Offers "Root here". The owner of the tree moves the root to the branch above that node. */
  readonly onReroot?: (node: number) => unknown;
  /** Told of each node that the user clicks or walks to. */
  readonly onSelect?: (node: number) => unknown;
  /** Shown beside the figure's downloads. */
  readonly actions?: ReactNode;
}

const NONE: ReadonlySet<number> = new Set();
const COMFORTABLE_PITCH = 16;
const HELP =
  'Click a branch, or walk with the arrow keys. Enter collapses a clade. Scroll or press + and − to zoom, and drag to move.';

/** The one view of a tree. It fills its parent. */
export function TreeView(props: TreeViewProps): ReactNode {
  // A tree that is sent again keeps its zoom and its collapsed clades.
  const [kept, keep] = useState({ tree: props.tree, key: 0 });
  const isNew = useMemo(() => !isSameTree(kept.tree, props.tree), [kept, props.tree]);
  if (isNew) keep({ tree: props.tree, key: kept.key + 1 });
  return <OneTree key={kept.key} {...props} tree={kept.tree} />;
}

function OneTree(props: TreeViewProps): ReactNode {
  const {
    tree,
    compact,
    marks,
    overlay,
    focus,
    name = 'tree',
    onReroot,
    onSelect,
    actions,
  } = props;
  const [chosenShape, setShape] = usePlace<TreeShape>('trees/shape', 'rectangular');
  const [supports, setSupports] = usePlace<SupportStyle>('trees/support-style', 'numbers');
  const leaves = useMemo(() => leafNames(tree), [tree]);
  // Marks have colours of their own, which a second set would drown.
  const [values, colourControl] = useColourColumn(marks ? [] : leaves);
  const [collapsed, setCollapsed] = useState(NONE);
  const [selected, setSelected] = useState<number>();
  const [text, setText] = useState('');
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const [frame, size] = useSize();

  const shape = compact ? 'rectangular' : chosenShape;
  const layout = useMemo(() => layOutTree(tree, collapsed), [tree, collapsed]);
  const colouring = useMemo(() => colourTree(tree, values), [tree, values]);
  const groups = useMemo(() => uniformClades(tree, colouring), [tree, colouring]);
  const found = useMemo(() => findLeaves(tree, text), [tree, text]);
  const drawing = useMemo(
    () => ({ layout, shape, colouring, supports, marks, overlay, found, selected }),
    [layout, shape, colouring, supports, marks, overlay, found, selected],
  );
  const zoom = useZoom(compact ? null : svg, size, Math.max(4, leaves.length / 6));
  const { transform } = zoom;
  const projection = useMemo(
    () => projectionOf(drawing, size, transform),
    [drawing, size, transform],
  );
  useLayoutEffect(() => {
    if (svg && size.width > 0) drawTree(drawing, projection).paint(svg);
  }, [svg, size, drawing, projection]);

  const select = (node?: number): void => {
    setSelected(node);
    if (node !== undefined) onSelect?.(node);
  };
  /** Selects a node and brings it into sight, if need be zooming in until names can be read. */
  const visit = (node: number, legibly = false): void => {
    const shown = shownAs(layout, node);
    select(shown);
    const pointIn = ({ at, scale } = projection): Point =>
      at(layout.depths[shown] * scale, layout.rows[shown]);
    const wanted = legibly ? COMFORTABLE_PITCH / projection.pitch(projection.rim) : 1;
    if (wanted <= 1 && isInSight(size, pointIn(), pointIn(), -20)) return;
    const scale = transform.k * Math.max(1, wanted);
    zoom.centre(pointIn(projectionOf(drawing, size, zoomIdentity.scale(scale))), scale);
  };
  const showFocus = useEffectEvent((names: readonly string[]): void => {
    const wanted = new Set(names);
    const nodes = shapeOf(tree).leaves.filter((leaf) => wanted.has(tree.names[leaf]));
    const [first, last] = extent(nodes, (leaf) => layout.rows[shownAs(layout, leaf)]);
    if (first === undefined) return;
    const whole = projectionOf(drawing, size, zoomIdentity);
    const pitch = Math.min(COMFORTABLE_PITCH, (0.8 * size.height) / (last - first + 1));
    const scale = Math.max(1, pitch / whole.pitch(whole.rim));
    const { at, rim } = projectionOf(drawing, size, zoomIdentity.scale(scale));
    zoom.centre(at(rim, (first + last) / 2), scale);
  });
  const isDrawn = svg !== null && size.width > 0;
  useEffect(() => {
    if (focus && isDrawn) showFocus(focus);
  }, [focus, isDrawn]);
  const collapseGroups = (): void => {
    select(undefined);
    setCollapsed(new Set(groups));
    zoom.fit();
  };
  const toggle = (node?: number): void => {
    if (node === undefined || isLeaf(tree, node)) return;
    const next = new Set(collapsed);
    if (!next.delete(node)) next.add(node);
    setCollapsed(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const around =
      selected === undefined
        ? undefined
        : projection.at(layout.depths[selected] * projection.scale, layout.rows[selected]);
    if (!zoom.takesKey(event, around)) {
      const next = stepFrom(layout, selected, event.key);
      if (next !== undefined) visit(next);
      else if (event.key === 'Enter' || event.key === ' ') toggle(selected);
      else if (event.key === 'Escape') select(undefined);
      else return;
    }
    event.preventDefault();
  };

  const label = `Tree of ${counted(leaves.length, 'language')}`;
  if (compact) {
    return (
      <div className="tree-view">
        <div className="drawing fill" ref={frame}>
          <svg ref={setSvg} role="img" aria-label={label} />
        </div>
      </div>
    );
  }
  return (
    <div className="tree-view">
      <div className="row toolbar">
        <TreeSearch text={text} found={found} onText={setText} onGo={(leaf) => visit(leaf, true)} />
        <select
          aria-label="Shape"
          value={shape}
          onChange={({ target }) => {
            setShape(target.value as TreeShape);
            zoom.fit();
          }}
        >
          <option value="rectangular">Rectangular</option>
          <option value="radial">Radial</option>
        </select>
        {!marks && colourControl}
        {tree.supports.some((support) => support >= 0) && (
          <select
            aria-label="Supports"
            value={supports}
            onChange={({ target }) => setSupports(target.value as SupportStyle)}
          >
            <option value="numbers">Supports in %</option>
            <option value="dashes" title="Dashed up to 67%, dotted below 33%">
              Weak branches dashed
            </option>
            <option value="none">No supports</option>
          </select>
        )}
        <ZoomButtons zoom={zoom} />
        <span className="push">
          {actions}
          <FigureDownloads name={name} figure={() => treeFigure(drawing)} />
        </span>
      </div>
      <div className="drawing fill" ref={frame}>
        <svg
          ref={setSvg}
          role="application"
          aria-label={label}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={(event) => select(nodeAt(layout, projection, pointer(event, svg)))}
          onDoubleClick={() => toggle(selected)}
        />
      </div>
      <div className="row toolbar">
        <output className={`clip fill ${selected === undefined ? 'hint' : ''}`}>
          {selected === undefined
            ? HELP
            : describeNode(layout, selected, colouring.values[selected])}
        </output>
        {collapsed.size > 0 && <button onClick={() => setCollapsed(NONE)}>Expand all</button>}
        {collapsed.size === 0 && groups.length > 0 && (
          <button title="Collapse each clade of one colour" onClick={collapseGroups}>
            Collapse groups
          </button>
        )}
        <button
          disabled={selected === undefined || isLeaf(tree, selected)}
          onClick={() => toggle(selected)}
        >
          {collapsed.has(selected ?? -1) ? 'Expand' : 'Collapse'}
        </button>
        {onReroot && (
          <button disabled={!selected} onClick={() => onReroot(selected as number)}>
            Root here
          </button>
        )}
      </div>
    </div>
  );
}
