/** Prints a Markdown table whose first row is its heading. */
export function printTable(title: string, rows: readonly (readonly (string | number)[])[]): void {
  const [heading = [], ...body] = rows.map((row) => row.map(String));
  const widths = heading.map((cell, column) => Math.max(cell.length, ...body.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string =>
    `| ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  console.log(['', title, '', ...[heading, widths.map((width) => '-'.repeat(width)), ...body].map(line)].join('\n'));
}

export const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
