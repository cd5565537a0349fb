// What every place is drawn with. A backdrop is 1600 by 900, and its ground begins at `GROUND`.

/** The sky's top, middle and horizon, and its moon or sun. */
const SKIES = {
  dusk: ['#120d2b', '#43275a', '#c2604f', '#f5e6c0'],
  night: ['#070b20', '#1c2a58', '#4f6c9c', '#e2ecff'],
  cloud: ['#16294a', '#3f6a88', '#d9b894', '#fff6dc'],
  incense: ['#0c201e', '#285248', '#b0924e', '#ffe9b0'],
  ice: ['#08142c', '#27507f', '#8fb8d8', '#ffffff'],
  aurora: ['#040a1c', '#12384c', '#5a58a8', '#d9fff0'],
  blood: ['#16060f', '#571426', '#c9492c', '#ffb690'],
  dawn: ['#27407c', '#b06a8c', '#ffc27a', '#fffbe0'],
} as const;

export type Sky = keyof typeof SKIES;

export const GROUND = 470;
export const LAMP = '#ffc46b';
const NIGHT = '#0d0a17';

function blend(from: string, to: string, share: number): string {
  const channel = (at: number): string => {
    const of = (color: string): number => parseInt(color.slice(at, at + 2), 16);
    return Math.round(of(from) + (of(to) - of(from)) * share)
      .toString(16)
      .padStart(2, '0');
  };
  return `#${[1, 3, 5].map(channel).join('')}`;
}

interface Palette {
  /** A shape's colour at a depth from 0, the horizon, to 1, the foreground, with some of its `own`. */
  readonly shade: (depth: number, own?: string) => string;
  readonly horizon: string;
  readonly light: string;
}

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

/** An uneven number below `range`, the same each time. */
export const scatter = (index: number, range: number): number =>
  (index * 619 + index * index * 31 + 97) % range;

export const shape = (path: string, fill: string, opacity = 1): string =>
  `<path d="${path}" fill="${fill}" opacity="${opacity}"/>`;

export const line = (path: string, color: string, width: number, opacity = 1): string =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" opacity="${opacity}"/>`;

export const oval = (
  x: number,
  y: number,
  [rx, ry = rx]: readonly number[],
  fill: string,
  opacity = 1,
): string =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}" opacity="${opacity}"/>`;

export const placed = (x: number, y: number, size: number, drawing: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${drawing}</g>`;

/** A drawing, and its mirror image about `x`. */
export const mirrored = (drawing: string, x = 0): string =>
  `${drawing}<g transform="matrix(-1 0 0 1 ${2 * x} 0)">${drawing}</g>`;

export const glow = (x: number, y: number, radius: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="url(#lamp)"/>`;

export const mist = (y: number, height: number): string =>
  `<rect y="${y}" width="1600" height="${height}" fill="url(#mist)"/>`;

/** A bank of cloud across the picture. */
export const clouds = (y: number, fill: string, seed: number): string =>
  shape(
    `M-60 ${y}${times(20, (index) => `a${50 + scatter(index + seed, 37)} 34 0 0 1 ${70 + scatter(index + seed, 53)} ${index % 2 ? 9 : -9}`)}V600H-60z`,
    fill,
  );

/** Flagstones that run towards the horizon. */
export const paving = (color: string): string =>
  line(
    times(7, (row) => `M0 ${GROUND + 14 + row * 18 + row * row * 7}h1600`) +
      times(17, (column) => `M${column * 100} ${GROUND}L${800 + (column - 8) * 300} 900`),
    color,
    2,
    0.3,
  );

/** A roof with upturned eaves, 200 wide, whose eaves are at 0. */
export const ROOF = 'M-100-16q44 6 66-30h68q22 36 66 30l-16 18H-84z';

export const BELL = 'M-24 0q7-8 7-26 0-20 17-20t17 20q0 18 7 26zM-5 0a5 5 0 0 0 10 0z';

/** A place's layers, the farthest first, under a sky. Its foot fades into the shell's own dark, where the cards lie. */
export function landscape(sky: Sky, place: (palette: Palette) => readonly string[]): string {
  const [top, middle, horizon, light] = SKIES[sky];
  const shade = (depth: number, own?: string): string => {
    const air = blend(blend(horizon, middle, Math.min(1, depth * 2.2)), NIGHT, depth * depth);
    return own ? blend(air, own, 0.26) : air;
  };
  const fading = (color: string, from: number, to: number): string =>
    `<stop stop-color="${color}" stop-opacity="${from}"/><stop offset="1" stop-color="${color}" stop-opacity="${to}"/>`;
  const stars = times(sky === 'dawn' ? 0 : 80, (index) => {
    const y = (index * 263 + index * index * 17) % 300;
    return oval(scatter(index, 1600), y, [0.8 + (index % 3) / 2], '#fff', 0.7 - y / 450);
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMid slice">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${top}"/><stop offset="0.27" stop-color="${middle}"/><stop offset="0.5" stop-color="${horizon}"/>
    </linearGradient>
    <linearGradient id="mist" x2="0" y2="1">${fading(horizon, 0, 0.45)}</linearGradient>
    <linearGradient id="foot" x2="0" y2="1">${fading(NIGHT, 0, 1)}</linearGradient>
    <radialGradient id="halo">${fading(light, 0.45, 0)}</radialGradient>
    <radialGradient id="lamp">${fading(LAMP, 0.5, 0)}</radialGradient>
    <rect width="1600" height="900" fill="url(#sky)"/>
    ${stars}
    <circle cx="590" cy="165" r="220" fill="url(#halo)"/>
    <circle cx="590" cy="165" r="52" fill="${light}" opacity="0.85"/>
    ${place({ shade, horizon, light }).join('')}
    <ellipse cx="800" cy="530" rx="720" ry="70" fill="url(#halo)" opacity="0.3"/>
    <rect y="520" width="1600" height="380" fill="url(#foot)"/>
  </svg>`;
}
