/** How many numbers of a list are used, unless all are asked for. */
export const LIST_LENGTH = 20;

export interface Row {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

export type Total =
  | { readonly kind: 'root'; readonly root: number }
  | { readonly kind: 'negative'; readonly sum: number }
  | { readonly kind: 'overflow' };

export interface Products {
  readonly rows: readonly Row[];
  /** How many numbers each list had, before any cut. */
  readonly count: number;
  readonly total: Total;
}

export type ProductProblem =
  { readonly kind: 'unequal' } | { readonly kind: 'overflow'; readonly position: number; readonly row: Row };

/** z = x × y for each pair, and the square root of the sum of z. */
export function multiply(
  xs: readonly number[],
  ys: readonly number[],
  { all }: { all: boolean },
): Products | { problem: ProductProblem } {
  if (xs.length !== ys.length) return { problem: { kind: 'unequal' } };
  const rows = (all ? xs : xs.slice(0, LIST_LENGTH)).map((x, at) => {
    const y = ys[at] ?? 0;
    return { x, y, z: x * y };
  });
  const row = rows.find(({ z }) => !Number.isFinite(z));
  if (row) return { problem: { kind: 'overflow', position: rows.indexOf(row) + 1, row } };
  return { rows, count: xs.length, total: totalOf(rows.map(({ z }) => z)) };
}

/** Anything smaller shows as zero with three decimals. */
const SMALLEST_SHOWN = 0.0005;

function totalOf(products: readonly number[]): Total {
  const sum = compensatedSum(products);
  if (!Number.isFinite(sum)) return { kind: 'overflow' };
  if (sum >= 0) return { kind: 'root', root: Math.sqrt(sum) };
  // 0.3 - 0.1 - 0.2 is just below zero in binary. That is the inputs' rounding, not a negative sum.
  const noise = products.reduce((bound, z) => bound + Math.abs(z) * 2 * Number.EPSILON, 0);
  return -sum < Math.min(noise, SMALLEST_SHOWN) ? { kind: 'root', root: 0 } : { kind: 'negative', sum };
}

/** Neumaier's summation, which keeps what each addition rounds away. */
function compensatedSum(values: readonly number[]): number {
  let sum = 0;
  let lost = 0;
  for (const value of values) {
    const next = sum + value;
    lost += Math.abs(sum) >= Math.abs(value) ? sum - next + value : value - next + sum;
    sum = next;
  }
  return sum + lost;
}
