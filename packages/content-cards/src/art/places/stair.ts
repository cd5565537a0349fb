import { BELL, glow, GROUND, LAMP, landscape, line, mirrored, mist, paving } from './landscape.ts';
import { oval, placed, ROOF, scatter, shape, times, type Sky } from './landscape.ts';

const PINE = 'M0-190 26-135H13l31 55H24l36 62H7V10H-7v-28h-53l36-62h-20l31-55h-13z';
const GATE =
  'M-112-176q112 20 224 0l-8 22h-26v18h22v13H79l5 123H66l-3-123H-63L-66 0h-18l5-123h-21v-13h22v-18h-26zm50 24v16h54v-16zm70 0v16h54v-16z';
const LANTERN = 'M-26 0v-10h16v-44h-12v-10h6v-24h-20q26-8 36-28 10 20 36 28H16v24h6v10H10v44h16V0z';
const TURNS = [
  [720, 400],
  [872, 356],
  [748, 312],
  [852, 268],
  [776, 226],
  [826, 186],
] as const;

/** The foot of the mountain: a gate, and a stair of lanterns up to the belfry. */
export function stair(sky: Sky): string {
  return landscape(sky, ({ shade, horizon }) => {
    const belfry = shape(`${BELL}M-56 30v-90h12v90zm100 0v-90h12v90z`, shade(0.7));
    const lantern = [
      shape(LANTERN, shade(0.85, '#8a8e9c')),
      glow(0, -76, 70),
      shape('M-9-84h18v16H-9z', LAMP),
    ].join('');
    const leaves = times(16, (index) =>
      oval(
        scatter(index, 370),
        scatter(index + 5, 90) + 70 - scatter(index, 370) / 4,
        [74, 34],
        index < 8 ? shade(0.95, '#143020') : shade(0.85, '#2f5a34'),
      ),
    );
    const tree = [
      shape(
        'M0 560V60h70q-14 70 10 110 70-50 190-80-110 54-176 130-14 130-4 220 10 70 70 110z',
        shade(0.95, '#2a1c20'),
      ),
      times(4, (index) =>
        placed(
          140 + index * 52,
          150 - index * 16,
          1,
          line('M0-20v50', shade(0.3), 1) +
            shape('M-5 30h10v34H-5z', shade(0.6, index % 2 ? LAMP : '#ff3a2a')),
        ),
      ),
      leaves,
    ].join('');
    return [
      shape(
        'M0 330 120 250l90 50 130-105 150 140 110-50 300 60 190-110 100 50 150-125 120 110 140-60v400H0z',
        shade(0.3),
      ),
      shape(
        'M330 480 520 360l60 8 110-130 40-8 40-80h62l44 88 44 18 96 104 56 4 200 116z',
        shade(0.68),
      ),
      shape(
        'M770 150l-40 80-40 8-110 130-60-8-190 120h150l110-70 50-10 70-120 40-24z',
        horizon,
        0.16,
      ),
      glow(800, 128, 60),
      placed(800, 138, 0.42, belfry + placed(0, -58, 0.9, shape(ROOF, shade(0.7)))),
      `<polyline points="800,470 ${TURNS.join(' ')} 800,152" fill="none" stroke="${shade(0.35)}" stroke-width="7" stroke-dasharray="3 4"/>`,
      TURNS.map(([x, y]) => glow(x, y - 8, 22) + shape(`M${x - 2} ${y - 12}h5v8h-5z`, LAMP)).join(
        '',
      ),
      times(26, (index) =>
        placed(
          index * 62 + (index > 12 ? 130 : -100),
          GROUND,
          0.3 + scatter(index, 29) / 100,
          shape(PINE, shade(0.62)),
        ),
      ),
      mist(330, 142),
      mirrored(
        placed(250, GROUND, 1.15, shape(PINE, shade(0.82))) +
          placed(370, GROUND, 0.8, shape(PINE, shade(0.78))),
        800,
      ),
      shape(`M0 ${GROUND}h1600v430H0z`, shade(0.78, '#3c4a44')),
      paving('#000'),
      times(14, (index) =>
        oval(
          scatter(index, 1600),
          GROUND + 10 + scatter(index + 3, 170),
          [40 + scatter(index, 50), 6],
          shade(0.75, '#4a9a48'),
          0.6,
        ),
      ),
      placed(800, GROUND + 4, 0.85, shape(GATE, shade(0.75, '#ff3a2a'))),
      mirrored(placed(640, GROUND + 10, 0.6, lantern) + tree, 800),
    ];
  });
}
