import { select, zoom, zoomIdentity, type D3ZoomEvent, type ZoomTransform } from 'd3';
import { useLayoutEffect, useMemo, useState, type KeyboardEvent } from 'react';
import type { Point, Size } from './scene.ts';

export interface Zoom {
  readonly transform: ZoomTransform;
  readonly by: (factor: number, around?: Point) => void;
  readonly fit: () => void;
  /** Zooms to `scale`, and brings to the middle the point that lies at `point` when not panned. */
  readonly centre: (point: Point, scale: number) => void;
  /** Acts on +, - and 0, and on Shift with an arrow. Says whether the key was one of them. */
  readonly takesKey: (event: KeyboardEvent, around?: Point) => boolean;
}

const PAN_PIXELS = 120;
const PANS: Readonly<Record<string, Point>> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
};

/** Zooming by wheel, pinch and key, and panning by drag, within the bounds of the drawing. */
export function useZoom(svg: SVGSVGElement | null, { width, height }: Size, most: number): Zoom {
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(() => zoom<SVGSVGElement, unknown>().clickDistance(4), []);
  useLayoutEffect(() => {
    if (!svg) return undefined;
    const bounds: [[number, number], [number, number]] = [
      [0, 0],
      [width, height],
    ];
    behaviour.extent(bounds).translateExtent(bounds).scaleExtent([1, most]);
    behaviour.on('zoom', (event: D3ZoomEvent<SVGSVGElement, unknown>) =>
      setTransform(event.transform),
    );
    select(svg).call(behaviour).on('dblclick.zoom', null).call(behaviour.scaleBy, 1);
    return () => void select(svg).on('.zoom', null);
  }, [svg, behaviour, width, height, most]);

  const target = select(svg as SVGSVGElement);
  const by: Zoom['by'] = (factor, around) =>
    behaviour.scaleBy(target, factor, around && [...around]);
  const fit = (): void => behaviour.transform(target, zoomIdentity);
  return {
    transform,
    by,
    fit,
    centre([x, y], scale) {
      behaviour.scaleTo(target, scale);
      behaviour.translateTo(target, x / scale, y / scale);
    },
    takesKey({ key, shiftKey }, around) {
      const step = PAN_PIXELS / transform.k;
      if (key === '+' || key === '=') by(2, around);
      else if (key === '-') by(0.5, around);
      else if (key === '0') fit();
      else if (shiftKey && key in PANS)
        behaviour.translateBy(target, PANS[key][0] * step, PANS[key][1] * step);
      else return false;
      return true;
    },
  };
}
