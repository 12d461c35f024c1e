// What the chart draws of a column: few enough points to be quick, at a size that an axis can label.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Series {
  /** The row, counted from 1, and the value in units of 10 to the `power`. */
  readonly points: Point[];
  readonly power: number;
  readonly least: number;
  readonly most: number;
}

/** About one for every two pixels of the plot. */
const STRETCHES = 250;
const SMALLEST_POWER = -323;

export function seriesOf(values: readonly number[]): Series {
  const kept = extremesOf(values);
  const heights = kept.map(({ y }) => y);
  const [least, most] = [Math.min(...heights), Math.max(...heights)];
  const magnitude = Math.max(SMALLEST_POWER, Math.floor(Math.log10(Math.max(-least, most) || 1)));
  const power = magnitude >= 5 || magnitude <= -3 ? magnitude : 0;
  return { points: kept.map(({ x, y }) => ({ x, y: y / 10 ** power })), power, least, most };
}

/** The lowest and the highest point of each stretch, so that no spike is lost. */
function extremesOf(values: readonly number[]): Point[] {
  const length = Math.ceil(values.length / STRETCHES);
  const points: Point[] = [];
  for (let start = 0; start < values.length; start += length) {
    const stretch = values.slice(start, start + length);
    const extremes = [...new Set([Math.min(...stretch), Math.max(...stretch)])];
    points.push(...extremes.map((y) => ({ x: start + stretch.indexOf(y) + 1, y })).sort((a, b) => a.x - b.x));
  }
  return points;
}
