import { BELL, clouds, glow, GROUND, landscape, line, mirrored, placed } from './landscape.ts';
import { oval, ROOF, scatter, shape, times, type Sky } from './landscape.ts';

const FLAGS = ['#3a8aff', '#ffffff', '#ff3a2a', '#3ad06a', '#ffd03a'];
const aurora = (): string =>
  `<linearGradient id="aurora" x2="0" y2="1">
    <stop stop-color="#9a6af0" stop-opacity="0"/><stop offset="0.7" stop-color="#5af0c0" stop-opacity="0.4"/>
    <stop offset="1" stop-color="#5af0c0" stop-opacity="0"/>
  </linearGradient>` +
  times(80, (index) =>
    shape(
      `M${index * 20} ${Math.abs(((index * 5) % 180) - 90) + scatter(index, 17) - 20}h20v210h-20z`,
      'url(#aurora)',
      0.5 + scatter(index, 7) / 14,
    ),
  );

/** The top: ice, other peaks far below, and the belfry. */
export function summit(sky: Sky): string {
  // Under these skies the climber has reached the bell, so it is not also in the distance.
  const isAtBell = sky === 'blood' || sky === 'dawn';
  return landscape(sky, ({ shade, light }) => {
    const peak =
      shape('M-170 0-60-110l20 12L0-170l56 84 22-8L170 0z', shade(0.42)) +
      shape('M0-170l-40 72-20-12-44 44 50-14 14 22 22-36 22 18-10-50z', light, 0.3);
    const ice =
      shape(
        'M-58 10l-8-74 26 30 4-92 22 50L4-196l24 126 22-44 4 82 18-22-10 64z',
        shade(0.72, '#4a9ae8'),
      ) + shape('M4-196-14-76-8 10H8zM-36-126l-4 92 10 44h8zM50-114 28-70l4 80h8z', light, 0.2);
    const belfry = [
      glow(0, -86, 110),
      mirrored(shape('M-74 0l4-150h14L-58 0zM-60-146h34l-34 30z', shade(0.72, '#ff3a2a'))),
      line('M0-150v24', shade(0.85), 6),
      placed(0, -52, 1.7, shape(BELL, shade(0.4, '#ffb020'))),
      placed(
        0,
        -146,
        1.25,
        shape(ROOF, shade(0.82)) +
          shape(
            'M-100-16q44 6 66-30h68q22 36 66 30-50 14-72-12-28 10-56 0-22 26-72 12z',
            light,
            0.55,
          ),
      ),
      times(4, (step) =>
        shape(
          `M${-96 - step * 22} ${step * 12}h${192 + step * 44}v12H${-96 - step * 22}z`,
          shade(0.56 + (step % 2) / 10, '#c8dcff'),
        ),
      ),
    ].join('');
    const flags =
      line('M680 258Q340 300 0 120', shade(0.85), 2) +
      line('M680 246v230', shade(0.85), 5) +
      times(15, (index) => {
        const along = (index + 0.6) / 15;
        const y = 258 + 84 * along - 222 * along * along;
        return shape(
          `M${680 - 680 * along} ${y}l-24 ${along * 13 - 3}l3 30 24-4z`,
          shade(0.5, FLAGS[index % 5]),
        );
      });
    return [
      sky === 'aurora' ? aurora() : '',
      times(8, (index) =>
        placed(index * 225 + scatter(index, 60), 440, 0.5 + scatter(index, 43) / 90, peak),
      ),
      clouds(418, shade(0.12), 3),
      clouds(446, shade(0.26), 9),
      mirrored(flags, 800),
      shape(`M0 ${GROUND - 20}q200 34 480 14t640 0 480-18V900H0z`, shade(0.7, '#8fb0e8')),
      isAtBell ? '' : placed(800, GROUND - 40, 1, belfry),
      times(9, (index) =>
        shape(
          `M${scatter(index, 1500) - 100} ${GROUND + 34 + index * 24}q130-26 300 0-150-10-300 0z`,
          light,
          0.12,
        ),
      ),
      mirrored(
        placed(60, 540, 2.1, ice) + placed(210, 496, 1.05, ice) + placed(560, 476, 0.4, ice),
        800,
      ),
      times(60, (index) =>
        oval(scatter(index + 9, 1600), scatter(index * 3, 560), [1 + (index % 3)], '#fff', 0.25),
      ),
    ];
  });
}
