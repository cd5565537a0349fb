import { clouds, glow, GROUND, LAMP, landscape, line, mirrored, mist } from './landscape.ts';
import { oval, paving, placed, ROOF, scatter, shape, times, type Sky } from './landscape.ts';

const CRAG = 'M-70 0l10-130 18-24 6-80 26-26 30 8 14 70 18 20 6 90L74 0z';

/** Halfway up: a courtyard above the clouds, between halls where the lamps still burn. */
export function monastery(sky: Sky): string {
  return landscape(sky, ({ shade, light }) => {
    const storey = (depth: number): string =>
      shape('M-62 0h124v46H-62z', shade(depth, '#b8402f')) +
      times(5, (index) => shape(`M${index * 22 - 50} 12h12v20h-12z`, LAMP, 0.45)) +
      shape(ROOF, shade(depth + 0.14)) +
      line('M-100-16q44 6 66-30h68', light, 1.2, 0.3);
    const tower = (storeys: number, depth: number): string =>
      line(`M0 0V${-storeys * 50 - 66}`, shade(depth + 0.14), 4) +
      times(storeys, (index) => {
        const level = storeys - index;
        return placed(0, -level * 52 + level * level * 0.8, 1.1 - level * 0.1, storey(depth));
      });
    const lantern = [
      line('M0-90v70', shade(0.95), 2),
      glow(0, 0, 80),
      oval(0, 0, [22, 19], '#d9583a'),
      oval(0, 0, [10, 18], LAMP, 0.6),
      shape('M-9-23h18v6H-9zm0 40h18v6H2v20h-4V23h-7z', shade(0.9, LAMP)),
    ].join('');
    const scroll =
      shape('M0 0h56v230H0z', shade(0.6, '#f6ecd4')) +
      line('M-6 230h68', shade(0.95), 7) +
      line('M40 62a17 17 0 1 0 4 16', shade(0.95), 5) +
      shape('M4 190l16-64 8 22 9-44 15 86-14-10-8 14-10-12z', shade(0.9)) +
      shape('M38 206h10v10H38z', '#b8402f');
    const porch = [
      placed(150, 60, 1, scroll),
      placed(290, 150, 1, lantern),
      shape('M70 0h52v540H70z', shade(0.88, '#b8281f')),
      shape('M56 530h80l8 26H48z', shade(0.85, '#8a8e9c')),
      shape('M0 0h330q40 44 100 40-30 40-100 40H122v40L96 96H0z', shade(0.96)),
    ].join('');
    return [
      times(9, (index) =>
        placed(
          index * 200 + scatter(index, 70),
          430,
          0.5 + scatter(index, 41) / 80,
          shape(CRAG, shade(0.24)),
        ),
      ),
      clouds(372, shade(0.1), 1),
      placed(1170, 470, 0.9, shape(CRAG, shade(0.5))),
      placed(1166, 240, 0.36, tower(5, 0.45)),
      placed(420, 470, 0.66, shape(CRAG, shade(0.5))),
      placed(418, 302, 0.3, tower(3, 0.45)),
      clouds(420, shade(0.2), 7),
      mirrored(placed(650, GROUND, 0.95, tower(1, 0.6)), 800),
      placed(800, GROUND, 1.3, tower(4, 0.62)),
      mist(380, 92),
      mirrored(
        line(`M0 ${GROUND - 34}h720M0 ${GROUND - 14}h720`, shade(0.72), 6) +
          times(13, (index) =>
            shape(`M${index * 60 - 6} ${GROUND}v-44l6-10 6 10v44z`, shade(0.76)),
          ),
        800,
      ),
      shape(`M0 ${GROUND}h1600v430H0z`, shade(0.8, '#5a4a48')),
      paving('#000'),
      `<ellipse cx="800" cy="560" rx="430" ry="56" fill="none" stroke="${LAMP}" stroke-width="4" opacity="0.1"/>`,
      mirrored(porch, 800),
    ];
  });
}
