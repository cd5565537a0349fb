import { pictureOf, type Brush, type Look } from './brush.ts';

/** A fighter's width, to its radius. */
export const FIGURE_SIZE = 2.6;

/** The pictures of one fighter. An SVG file shows a pose through its `#POSE:target` rules. */
export type Figure = Readonly<Record<'stand' | 'step' | 'attack' | 'hit' | 'death', string>>;

export class Figures {
  private readonly known = new Map<Look | undefined, Figure>();

  constructor(private readonly brush: Brush) {}

  of(look: Look | undefined): Figure {
    return this.known.get(look) ?? this.add(look);
  }

  private add(look: Look | undefined): Figure {
    const stand = pictureOf(look, '👾');
    const pose = (name: string): string => (/\.svg$/i.test(stand) ? `${stand}#${name}` : stand);
    const figure = {
      stand,
      step: pose('step'),
      attack: pose('attack'),
      hit: pose('hit'),
      death: pose('death'),
    };
    for (const picture of Object.values(figure)) this.brush.load(picture);
    this.known.set(look, figure);
    return figure;
  }
}
