/** Plain white shapes, to be tinted, under names that no drawing has. */
export const [GLOW, RING, BAR] = ['#glow', '#ring', '#bar'];
export const [TRIANGLE, DIAMOND, STAR, CROWN, DART] = [
  '#triangle',
  '#diamond',
  '#star',
  '#crown',
  '#dart',
];

type Painter = (context: CanvasRenderingContext2D) => void;

const INK = '#140a24';

function disc(...stops: readonly (readonly [number, string])[]): Painter {
  return (context) => {
    const gradient = context.createRadialGradient(50, 50, 0, 50, 50, 50);
    for (const [at, color] of stops) gradient.addColorStop(at, color);
    context.fillStyle = gradient;
    context.fillRect(0, 0, 100, 100);
  };
}

function badge(outline: string, inside = ''): Painter {
  return (context) => {
    Object.assign(context, { fillStyle: '#fff', strokeStyle: INK, lineWidth: 13 });
    context.stroke(new Path2D(outline));
    context.fill(new Path2D(outline));
    context.fillStyle = INK;
    context.fill(new Path2D(inside));
  };
}

/** Each paints a square of 100 units. */
export const SHAPES: ReadonlyMap<string, Painter> = new Map([
  [GLOW, disc([0, '#fff'], [1, '#fff0'])],
  [RING, disc([0.55, '#fff1'], [0.92, '#fffd'], [1, '#fff0'])],
  [TRIANGLE, badge('M50 8L93 88H7z', 'M43 36h14l-2 29H45zM44 70h12v12H44z')],
  [DIAMOND, badge('M50 7L93 50 50 93 7 50z', 'M50 17L83 50 50 83 17 50z')],
  [STAR, badge('M50 8L62 36 93 39 70 60 77 91 50 75 23 91 30 60 7 39 38 36z')],
  [CROWN, badge('M16 84L7 24 32 46 50 12 68 46 93 24 84 84z', 'M50 54l9 11 -9 11 -9 -11z')],
  [DART, badge('M7 50L52 16 48 36 90 26 72 50 90 74 48 64 52 84z')],
]);

/** One character or emoji, in the system's font. */
export function glyph(text: string): Painter {
  return (context) => {
    Object.assign(context, {
      font: '900 78px system-ui, sans-serif',
      textAlign: 'center',
      textBaseline: 'middle',
      lineWidth: 14,
      fillStyle: '#fff',
    });
    if (text.length === 1 && text < '\x7f') context.strokeText(text, 50, 55);
    context.fillText(text, 50, 55);
  };
}
