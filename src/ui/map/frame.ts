// Where points go on a map: an equirectangular projection, true to scale at their middle latitude.
import { extent } from 'd3';

export interface Located {
  readonly latitude: number;
  readonly longitude: number;
}

/** Degrees east of `meridian` and south of the equator become pixels by a scale and a shift. */
export interface Frame {
  readonly meridian: number;
  readonly scaleX: number;
  readonly scaleY: number;
  readonly shiftX: number;
  readonly shiftY: number;
}

/** A world map centred here is cut in the Atlantic, where few families are. */
const PACIFIC = 150;
const LEAST_DEGREES = 6;
const MARGIN = 1.25;

export function frameFor(points: readonly Located[], width: number, height: number): Frame {
  const meridian = meridianFor(points);
  const [west = -180, east = 180] = extent(points, (point) => eastOf(meridian, point.longitude));
  const [south = -60, north = 75] = extent(points, (point) => point.latitude);
  const middle = (south + north) / 2;
  const squeeze = Math.max(0.3, Math.cos((middle * Math.PI) / 180));
  const scaleY = Math.min(
    width / (Math.min(360, Math.max(east - west, LEAST_DEGREES) * MARGIN) * squeeze),
    height / (Math.max(north - south, LEAST_DEGREES) * MARGIN),
  );
  const scaleX = scaleY * squeeze;
  const shiftX = width / 2 - (scaleX * (west + east)) / 2;
  return { meridian, scaleX, scaleY, shiftX, shiftY: height / 2 + scaleY * middle };
}

export function pixelOf(frame: Frame, { latitude, longitude }: Located): [x: number, y: number] {
  return [
    frame.shiftX + frame.scaleX * eastOf(frame.meridian, longitude),
    frame.shiftY - frame.scaleY * latitude,
  ];
}

/** Greenwich, unless the points lie closer together across the date line or fill the world. */
function meridianFor(points: readonly Located[]): number {
  const spanFrom = (meridian: number): number => {
    const [west = 0, east = 0] = extent(points, (point) => eastOf(meridian, point.longitude));
    return east - west;
  };
  return spanFrom(0) > 300 || spanFrom(PACIFIC) < spanFrom(0) - 1 ? PACIFIC : 0;
}

function eastOf(meridian: number, longitude: number): number {
  return ((longitude - meridian + 540) % 360) - 180;
}
