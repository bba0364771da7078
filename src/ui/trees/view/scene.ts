import { create, select, type BaseType, type Selection } from 'd3';

export type Point = readonly [x: number, y: number];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Pen {
  readonly stroke?: string;
  readonly fill?: string;
  readonly width?: number;
  readonly opacity?: number;
  readonly dashes?: string;
}

export interface Label {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly colour?: string;
  /** In degrees. Text that would be upside down is turned round. */
  readonly angle?: number;
  readonly anchor?: 'start' | 'middle' | 'end';
  readonly bold?: boolean;
}

/** A drawing in pixels. All that one pen draws is one path, so a huge tree is a few elements. */
export class Scene {
  labels: Label[] = [];
  private readonly paths = new Map<Pen, string>();

  draw(pen: Pen, path: string): void {
    this.paths.set(pen, (this.paths.get(pen) ?? '') + path);
  }

  /** Labels lie above all lines, so nothing drawn later could cover them. */
  dropLabelsBelow(y: number): void {
    this.labels = this.labels.filter(({ at }) => at[1] < y);
  }

  /** Styled by attributes alone, so that the same SVG serves as a file. */
  paint(svg: SVGSVGElement): void {
    const layer = (name: string): Selection<BaseType, string, SVGSVGElement, unknown> =>
      select(svg).selectAll(`g.${name}`).data([name]).join('g').attr('class', name);
    layer('lines')
      .attr('stroke-linejoin', 'round')
      .selectAll('path')
      .data(this.paths)
      .join('path')
      .attr('d', ([, path]) => path)
      .attr('stroke', ([pen]) => pen.stroke ?? null)
      .attr('stroke-width', ([pen]) => pen.width ?? null)
      .attr('stroke-dasharray', ([pen]) => pen.dashes ?? null)
      .attr('fill', ([pen]) => pen.fill ?? 'none')
      .attr('opacity', ([pen]) => pen.opacity ?? null);
    layer('labels')
      .attr('font-family', 'var(--font-ipa)')
      .attr('fill', 'var(--ink)')
      .selectAll('text')
      .data(this.labels.map(upright))
      .join('text')
      .text(({ text }) => text)
      .attr(
        'transform',
        ({ at, angle }) => `translate(${xy(at)})${angle ? `rotate(${angle.toFixed(2)})` : ''}`,
      )
      // Not dominant-baseline, which some drawing programs ignore.
      .attr('y', ({ size }) => (size / 3).toFixed(1))
      .attr('font-size', ({ size }) => size.toFixed(1))
      .attr('font-weight', ({ bold }) => (bold ? 'bold' : null))
      .attr('text-anchor', ({ anchor }) => anchor ?? null)
      .attr('fill', ({ colour }) => colour ?? null);
  }

  figure({ width, height }: Size): SVGSVGElement {
    const svg = create('svg').attr('viewBox', [0, 0, width, height]).node() as SVGSVGElement;
    this.paint(svg);
    return svg;
  }
}

const OPPOSITE = { start: 'end', middle: 'middle', end: 'start' } as const;

function upright(label: Label): Label {
  const { angle = 0, anchor = 'start' } = label;
  if (Math.cos((angle * Math.PI) / 180) >= 0) return label;
  return { ...label, angle: angle - 180, anchor: OPPOSITE[anchor] };
}

export function xy([x, y]: Point): string {
  return `${Math.round(x * 10) / 10},${Math.round(y * 10) / 10}`;
}

export function line(from: Point, to: Point): string {
  return `M${xy(from)}L${xy(to)}`;
}

export function dot([x, y]: Point, radius: number): string {
  const half = `a${radius},${radius} 0 1 0 `;
  return `M${xy([x - radius, y])}${half}${2 * radius},0${half}${-2 * radius},0`;
}

/** In ems, and on the generous side. Measuring 10,000 names would hold up the page. */
export function widthOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    width += code >= 0x2e80 ? 1 : code >= 65 && code <= 90 ? 0.7 : 0.56;
  }
  return width;
}

export const INK: Pen = { stroke: 'var(--ink)', width: 1 };
export const GUIDE: Pen = { stroke: 'var(--line-strong)', width: 0.5 };
export const SCALE_BAR_HEIGHT = 30;

/** A round length of up to 120 pixels, at the bottom left. */
export function drawScaleBar(scene: Scene, pixelsPerUnit: number, { height }: Size): void {
  const power = 10 ** Math.floor(Math.log10(120 / pixelsPerUnit));
  const length = power * ([5, 2].find((step) => step * power * pixelsPerUnit <= 120) ?? 1);
  const text = String(Number(length.toPrecision(1)));
  const [left, right, y] = [16, 16 + length * pixelsPerUnit, height - 14];
  const ground = `M${left - 6},${y - 9}H${right + 12 + 11 * widthOf(text)}v18H${left - 6}z`;
  scene.draw({ fill: 'var(--surface)' }, ground);
  scene.draw(INK, `M${left},${y - 3}v6m0,-3H${right}m0,-3v6`);
  scene.labels.push({ text, at: [right + 6, y], size: 11 });
}
