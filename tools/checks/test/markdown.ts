export const code = (text: unknown) => `\`${text}\``;

export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '-'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).concat('');
