import { geoEquirectangular, geoPath } from 'd3';
import { useEffect, useState } from 'react';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import landUrl from 'world-atlas/land-50m.json?url';
import { attempt } from '../shell/store.ts';

const outlines = new Map<number, Promise<string>>();

/** Natural Earth's coasts as an SVG path, in degrees from the meridian. Empty while it loads. */
export function useLand(meridian: number): string {
  const [land, setLand] = useState({ meridian: NaN, outline: '' });
  useEffect(() => {
    if (!outlines.has(meridian)) outlines.set(meridian, drawLand(meridian));
    void attempt(outlines.get(meridian) as Promise<string>).then((outline = '') =>
      setLand({ meridian, outline }),
    );
  }, [meridian]);
  return land.meridian === meridian ? land.outline : '';
}

async function drawLand(meridian: number): Promise<string> {
  const world = (await (await fetch(landUrl)).json()) as Topology;
  const projection = geoEquirectangular()
    .rotate([-meridian, 0])
    .scale(180 / Math.PI)
    .translate([0, 0])
    .precision(0);
  return geoPath(projection).digits(2)(feature(world, world.objects.land)) ?? '';
}
