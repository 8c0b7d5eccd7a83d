export interface Table {
  title: string;
  heading: string[];
  rows: string[][];
}

export function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

export function count(amount: number): string {
  return amount.toLocaleString('en-GB');
}

/** Aligned for a terminal, and also a Markdown table, to paste. */
export function renderTable({ title, heading, rows }: Table): string {
  const cells = [heading, ...rows].map((row) => row.map((cell) => cell.replaceAll('|', '\\|')));
  const widths = heading.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  const [top, ...body] = cells.map(
    (row) => `| ${widths.map((width, column) => (row[column] ?? '').padEnd(width)).join(' | ')} |`,
  );
  const rule = `|${widths.map((width) => '-'.repeat(width + 2)).join('|')}|`;
  return [title, '', top, rule, ...body].join('\n');
}
