import {
  group,
  least,
  pointer,
  select,
  zoom,
  zoomIdentity,
  zoomTransform,
  type Selection,
} from 'd3';
import {
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { useSize } from '../components/use-size.ts';
import { frameFor, pixelOf, type Located } from './frame.ts';
import { useLand } from './land.ts';
import './map.css';

/** Each mark's outline, from its centre. */
const SHAPES = {
  circle: 'm-5,0a5,5 0 1 0 10,0a5,5 0 1 0-10,0z',
  square: 'm-4.5,-4.5h9v9h-9z',
  triangle: 'm0,-6l6,10.5h-12z',
  diamond: 'm0,-6l6,6l-6,6l-6,-6z',
  wedge: 'm0,6l6,-10.5h-12z',
  speck: 'm-2.5,0a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0-5,0z',
};

export type Mark = keyof typeof SHAPES;

/** Five marks beside eight colours tell forty groups apart. */
export const MARKS = Object.keys(SHAPES).filter((mark) => mark !== 'speck') as Mark[];

export interface MapPoint extends Located {
  /** Unique. It labels the point where there is room. */
  readonly name: string;
  readonly colour?: string;
  readonly mark?: Mark;
  /** Shown after the name, such as the language's word. If some points have one, only they are labelled. */
  readonly note?: string;
  /** Named only when pointed at. */
  readonly unlabelled?: boolean;
}

interface LanguageMapProps {
  readonly points: readonly MapPoint[];
  /** Lines between points, by their names. */
  readonly links?: readonly { from: string; to: string; colour?: string }[];
  readonly legend?: readonly { name: string; colour: string; mark?: Mark }[];
  readonly onPick?: (name: string) => void;
  /** For `FigureDownloads`. */
  readonly ref?: Ref<SVGSVGElement>;
}

type Placed = MapPoint & { readonly x: number; readonly y: number };

const MOST_LABELLED = 250;
const REACH = 12;
const LINE = 16;
const LETTER = 6.5;

/** A zoomable map, framed around its points. It fills its column, and needs no network. */
export function LanguageMap({
  points,
  links = [],
  legend = [],
  onPick,
  ref,
}: LanguageMapProps): ReactNode {
  const [sized, { width, height }] = useSize();
  const svg = useRef<SVGSVGElement>(null);
  useImperativeHandle(ref, () => svg.current as SVGSVGElement, []);
  const [view, setView] = useState(zoomIdentity);
  const [hovered, setHovered] = useState<string>();
  const [zooming] = useState(() =>
    zoom<SVGSVGElement, unknown>()
      .scaleExtent([0.1, 2000])
      .on('zoom', function () {
        setView(zoomTransform(this));
      }),
  );
  const surface = (): Selection<SVGSVGElement, unknown, null, undefined> =>
    select(svg.current as SVGSVGElement);
  useEffect(() => void select(svg.current as SVGSVGElement).call(zooming), [zooming]);

  const frame = useMemo(() => frameFor(points, width, height), [points, width, height]);
  const land = useLand(frame.meridian);
  const { placed, marks, labelled } = useMemo(() => {
    const all = points.map((point) => {
      const [x, y] = view.apply(pixelOf(frame, point));
      return { ...point, x, y };
    });
    const visible = all.filter(({ x, y }) => x > 0 && y > 0 && x < width && y < height);
    const hasNotes = points.some(({ note }) => note);
    const named = visible.filter(({ note, unlabelled }) => (hasNotes ? note : !unlabelled));
    return {
      placed: new Map(all.map((point) => [point.name, point])),
      marks: drawMarks(visible),
      labelled: named.length <= MOST_LABELLED ? withRoom(named) : [],
    };
  }, [points, frame, view, width, height]);

  const nearest = (event: object): string | undefined => {
    const [x, y] = pointer(event, svg.current);
    const distance = (point: Placed): number => Math.hypot(point.x - x, point.y - y);
    const point = least(placed.values(), distance);
    return point && distance(point) < REACH ? point.name : undefined;
  };
  const pointed = placed.get(hovered ?? '');
  return (
    <div className="language-map fill" ref={sized}>
      <svg
        ref={svg}
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={`Map of ${points.length} places`}
        fontSize={12}
        cursor={pointed && onPick ? 'pointer' : 'grab'}
        onPointerMove={(event) => setHovered(nearest(event))}
        onPointerLeave={() => setHovered(undefined)}
        onClick={() => pointed && onPick?.(pointed.name)}
      >
        <rect width={width} height={height} fill="var(--accent-soft)" />
        <path
          d={land}
          transform={`${view.toString()} translate(${frame.shiftX},${frame.shiftY}) scale(${frame.scaleX},${frame.scaleY})`}
          fill="var(--surface)"
        />
        {links.map(({ from, to, colour = 'var(--ink-muted)' }, index) => {
          const [start, end] = [placed.get(from), placed.get(to)];
          return (
            start &&
            end && (
              <path
                key={index}
                d={`M${start.x},${start.y}L${end.x},${end.y}`}
                stroke={colour}
                strokeWidth={1.5}
              />
            )
          );
        })}
        {marks}
        <g
          fill="var(--ink)"
          stroke="var(--surface)"
          strokeWidth={3}
          strokeLinejoin="round"
          paintOrder="stroke"
        >
          {labelled.map((point) => (
            <text key={point.name} x={point.x + 8} y={point.y + 4}>
              {labelOf(point)}
            </text>
          ))}
          {pointed && (
            <text
              x={pointed.x}
              y={pointed.y - 10}
              textAnchor="middle"
              fontWeight={600}
              strokeWidth={5}
            >
              {labelOf(pointed)}
            </text>
          )}
          {legend.map(({ name, colour, mark = 'circle' }, index) => (
            <g key={name} transform={`translate(16,${height - LINE * (legend.length - index)})`}>
              <path d={`M0,0${SHAPES[mark]}`} fill={colour} />
              <text x={10} y={4}>
                {name}
              </text>
            </g>
          ))}
        </g>
      </svg>
      <div className="row map-controls">
        <button aria-label="Zoom in" onClick={() => zooming.scaleBy(surface(), 2)}>
          +
        </button>
        <button aria-label="Zoom out" onClick={() => zooming.scaleBy(surface(), 0.5)}>
          −
        </button>
        <button onClick={() => zooming.transform(surface(), zoomIdentity)}>Fit</button>
      </div>
    </div>
  );
}

/** One path per colour, so that ten thousand points are a few elements. */
function drawMarks(points: readonly Placed[]): ReactNode {
  const shrink = points.length > 1000 ? 2 : 1;
  const outlineOf = ({ x, y, mark = 'circle' }: Placed): string =>
    `M${Math.round(x * shrink)},${Math.round(y * shrink)}${SHAPES[mark]}`;
  return [...group(points, ({ colour = 'var(--accent)' }) => colour)].map(([colour, members]) => (
    <path
      key={colour}
      d={members.map(outlineOf).join('')}
      transform={`scale(${1 / shrink})`}
      fill={colour}
      stroke="var(--surface)"
    />
  ));
}

/** The points whose labels do not run into those before them. */
function withRoom(points: readonly Placed[]): Placed[] {
  const endOf = (point: Placed): number => point.x + 8 + LETTER * labelOf(point).length;
  const kept: Placed[] = [];
  for (const point of points) {
    const collides = (other: Placed): boolean =>
      Math.abs(other.y - point.y) < LINE - 3 && other.x < endOf(point) && point.x < endOf(other);
    if (!kept.some(collides)) kept.push(point);
  }
  return kept;
}

function labelOf({ name, note }: MapPoint): string {
  return note ? `${name}: ${note}` : name;
}
