const STARS = Array.from({ length: 70 }, (_, i) => ({
  x: (i * 619 + i * i * 31) % 1600,
  y: (i * 263 + i * i * 17) % 380,
  r: 0.7 + (i % 3) * 0.5,
}));
const LANTERNS = [
  [700, 560],
  [838, 512],
  [742, 462],
  [850, 412],
  [778, 362],
  [832, 312],
] as const;
const PINES = [
  [30, 1.9],
  [130, 1.3],
  [215, 0.9],
  [420, 0.6],
  [480, 0.45],
  [1130, 0.5],
  [1330, 0.8],
  [1450, 1.35],
  [1560, 2],
] as const;

const SKIES = {
  dusk: ['#120d2b', '#43275a', '#c2604f', '#f5e6c0'],
  night: ['#070b20', '#1c2a58', '#4f6c9c', '#e2ecff'],
  cloud: ['#1d3550', '#4d7c92', '#d9c9a8', '#fff6dc'],
  incense: ['#10261f', '#2f5a4c', '#b89a52', '#ffe9b0'],
  ice: ['#0a1830', '#2f5f8f', '#b9dcf2', '#ffffff'],
  aurora: ['#040a1c', '#1c5a5e', '#6a58b0', '#d9fff0'],
  blood: ['#16060f', '#571426', '#c9492c', '#ffb690'],
} as const;

/** What stands along the way, from the foot up: pines, pagodas, shards of ice. */
const LANDMARKS = [
  ['M0-190 26-135H13l31 55H24l36 62H7V10H-7v-28h-53l36-62h-20l31-55h-13z', '#120d1e'],
  [
    'M0-200l4 24q14 18 40 20l-24 10v24q18 16 42 16l-34 12v28q22 18 50 18l-42 12V10h-72v-46l-42-12q28 0 50-18v-28l-34-12q24 0 42-16v-24l-24-10q26-2 40-20z',
    '#101a22',
  ],
  ['M-58 10l-8-74 26 30 4-92 22 50L4-196l24 126 22-44 4 82 18-22-10 64z', '#27456b'],
] as const;

export type Sky = keyof typeof SKIES;

interface View {
  readonly sky?: Sky;
  /** How far up the mountain it is, from 0 to 2. */
  readonly stretch?: number;
  /** Moves the peak and its moon out from behind a heading. */
  readonly aside?: boolean;
}

/** A stair of lanterns up a mountain, with a belfry at the top, as SVG. */
export function mountain({ sky = 'dusk', stretch = 0, aside = false }: View = {}): string {
  const [landmark, shade] = LANDMARKS[stretch] ?? LANDMARKS[0];
  const [top, middle, horizon, moon] = SKIES[sky];
  const peak = `<g transform="translate(${aside ? 550 : 0})">`;
  const stars = STARS.map(
    ({ x, y, r }) =>
      `<circle cx="${x}" cy="${y}" r="${r}" fill="#fff" opacity="${0.7 - y / 600}"/>`,
  );
  const lanterns = LANTERNS.map(
    ([x, y]) => `<circle cx="${x}" cy="${y - 8}" r="20" fill="url(#glow)"/>
      <rect x="${x - 2.5}" y="${y - 12}" width="5" height="8" rx="2" fill="#ffc46b"/>`,
  );
  const landmarks = PINES.map(
    ([x, size]) =>
      `<path transform="translate(${x} 566) scale(${size})" d="${landmark}" fill="${shade}"/>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1600 900">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color="${top}"/><stop offset="0.36" stop-color="${middle}"/><stop offset="0.62" stop-color="${horizon}"/>
    </linearGradient>
    <linearGradient id="mist" x2="0" y2="1">
      <stop stop-color="${horizon}" stop-opacity="0"/><stop offset="1" stop-color="${horizon}" stop-opacity="0.4"/>
    </linearGradient>
    <linearGradient id="ground" x2="0" y2="1">
      <stop stop-color="#2a2036"/><stop offset="1" stop-color="#0d0a17"/>
    </linearGradient>
    <radialGradient id="glow">
      <stop stop-color="${moon}" stop-opacity="0.5"/><stop offset="1" stop-color="${moon}" stop-opacity="0"/>
    </radialGradient>
    <rect width="1600" height="900" fill="url(#sky)"/>
    ${stars.join('')}
    ${peak}
      <circle cx="800" cy="185" r="230" fill="url(#glow)"/>
      <circle cx="800" cy="185" r="84" fill="${moon}" opacity="0.85"/>
    </g>
    <path d="M0 430 120 340l90 60 130-115 150 150 110-50 300 90 190-110 100 50 150-135 120 120 140-60v560H0z" fill="${middle}" opacity="0.85"/>
    ${peak}
      <path d="M330 620 520 470l60 12 110-140 40-8 38-84h66l44 92 44 18 96 122 56 4 200 134z" fill="#1d1530"/>
      <path d="M775 250v-50h-16l18-20h-9l32-36 32 36h-9l18 20h-16v50h-10v-44h-30v44z" fill="#1d1530"/>
      <path d="M790 232q2-4 3-13 2-8 7-8t7 8q1 9 3 13z" fill="#1d1530"/>
      <polyline points="790,610 ${LANTERNS.join(' ')} 800,256" fill="none" stroke="#43345c" stroke-width="7" stroke-dasharray="3 4"/>
      ${lanterns.join('')}
    </g>
    <rect y="400" width="1600" height="190" fill="url(#mist)"/>
    ${landmarks.join('')}
    <path d="M0 552q400-24 800-8t800 0v356H0z" fill="url(#ground)"/>
    <path d="M0 552q400-24 800-8t800 0" fill="none" stroke="${horizon}" stroke-opacity="0.35" stroke-width="2"/>
    <path d="M0 600q800-36 1600-4M0 676q800-44 1600 0M300 540 90 900M620 538 540 900M980 548l80 352M1300 552l210 348" fill="none" stroke="#000" stroke-opacity="0.22" stroke-width="2"/>
  </svg>`;
}
