import { printable, type Language } from '@game/kernel';
import { placeOn, scaleOf, type Scale } from './plot.ts';
import { headlinesOf, rowOf } from './summary.ts';
import type { Figure, Listing, Section, Summary } from './summary.ts';

const [WIDTH, HEIGHT, INSET] = [260, 24, 8];

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.3rem; }
h2, summary { font-size: 1.1rem; font-weight: 600; padding: .6rem 0; cursor: pointer; }
div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; width: 100%; }
th, td { padding: .35rem .6rem; text-align: right; white-space: nowrap; border-bottom: 1px solid #8884; }
tr > :first-child, .words tr > * { text-align: left; white-space: normal; }
.heat { width: auto; margin-bottom: 2rem; }
.heat td, .heat th { padding: .9rem 1rem; text-align: center; }
svg { display: block; fill: currentColor; stroke: currentColor; stroke-width: 2; }
rect { fill: #8884; stroke: #8888; stroke-width: 1; }
.good { color: light-dark(#136b2f, #6fdc8c); }
.bad { color: light-dark(#b3261e, #ff8f87); }
.unsure { color: light-dark(#7a5600, #f1c21b); }
footer { opacity: .75; }`;

function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The estimate as a dot on its interval, over its band. */
function chartOf({ estimate, interval, band }: Figure, scale: Scale): string {
  if (estimate === null) return '';
  const [low, high] = interval ?? [estimate, estimate];
  const x = (value: number): number =>
    Math.round(INSET + (WIDTH - 2 * INSET) * placeOn(scale, value));
  const from = band?.min === undefined ? 0 : x(band.min);
  const to = band?.max === undefined ? WIDTH : x(band.max);
  const middle = HEIGHT / 2;
  return [
    `<svg width="${WIDTH}" height="${HEIGHT}" aria-hidden="true">`,
    band ? `<rect x="${from}" width="${Math.max(1, to - from)}" height="${HEIGHT}"/>` : '',
    `<line x1="${x(low)}" x2="${x(high)}" y1="${middle}" y2="${middle}"/>`,
    `<circle cx="${x(estimate)}" cy="${middle}" r="3"/></svg>`,
  ].join('');
}

function each(tag: string, texts: readonly string[]): string {
  return texts.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join('');
}

/** Blue where the row is ahead and orange where it is behind, which colour-blind readers can tell apart. */
function heatMapOf({ names, cells }: NonNullable<Section['grid']>): string {
  const rows = cells.map((row, at) => {
    const tiles = row.map((cell) => {
      if (!cell) return '<td></td>';
      const colour = `rgb(${cell.heat > 0 ? '40 120 240' : '240 120 20'} / ${(0.7 * Math.sqrt(Math.abs(cell.heat))).toFixed(2)})`;
      return `<td style="background: ${colour}">${escaped(cell.text)}</td>`;
    });
    return `<tr>${each('th', [names[at] ?? ''])}${tiles.join('')}</tr>`;
  });
  return `<div><table class="heat"><tr><td></td>${each('th', names)}</tr>${rows.join('')}</table></div>`;
}

function bodyOf(section: Section): string {
  const shared = section.plot && scaleOf(section.figures);
  const rows = section.figures.map(
    (figure) =>
      `<tr class="${figure.tone ?? ''}">${each('td', rowOf(figure))}<td>${chartOf(figure, shared ?? scaleOf([figure]))}</td></tr>`,
  );
  return [
    each('p', headlinesOf(section)),
    ...(section.grid ? [heatMapOf(section.grid)] : []),
    ...(rows.length > 0
      ? [`<div><table><tr>${each('th', section.heads)}<td></td></tr>`, ...rows, '</table></div>']
      : []),
    `<footer>${each('p', section.footnotes)}</footer>`,
  ].join('\n');
}

function listingOf({ title, heads, rows }: Listing): string {
  const lines = [each('th', heads), ...rows.map((row) => each('td', row))];
  const table = lines.map((line) => `<tr>${line}</tr>`).join('\n');
  return `${each('h2', [title])}<div><table class="words">${table}</table></div>`;
}

/** A page that needs no script and no other file. */
export function toHtml(summary: Summary, language: Language): string {
  const appendices = (summary.appendices ?? []).map(
    (more) => `<details>${each('summary', [more.title])}${bodyOf(more)}</details>`,
  );
  return [
    `<!doctype html><html lang="${language}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width">',
    `${each('title', [summary.title])}<style>${STYLE}</style>`,
    `<main>${each('h1', [summary.title])}<div class="bad">${each('p', summary.warnings)}</div>${bodyOf(summary)}`,
    ...(summary.sections ?? []).map((more) => each('h2', [more.title]) + bodyOf(more)),
    ...(summary.listings ?? []).map(listingOf),
    ...appendices,
    '</main></html>',
  ].join('\n');
}
