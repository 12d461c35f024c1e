// Tables in the form that the docs use.

export function markdownTable(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const widths = head.map((_, column) => Math.max(3, ...[head, ...rows].map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width) => '-'.repeat(width));
  const draw = (row: readonly string[]) => `| ${widths.map((width, n) => (row[n] ?? '').padEnd(width)).join(' | ')} |`;
  return [head, rule, ...rows].map(draw).join('\n');
}

/** The first row is the heading. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const [head = [], ...body] = rows.map((row) => row.map(String));
  console.log(`\n${title}\n\n${markdownTable(head, body)}`);
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
