import { isFile } from '@game/kernel';
import { pictureUrl } from '@game/ui';
import { Sprite, Texture, type Container } from 'pixi.js';

const SIZE = 128;
/** A pack's own picture may be a boss, on a dense screen. */
const FILE_SIZE = 256;
const DRAWING_NAME = /^[a-z0-9-]+$/;

/** Plain shapes, under names that no drawing has. */
export const [GLOW, RING, BAR] = ['#glow', '#ring', '#bar'];

/** What to `put` for a definition: its art, if the host has it, or else its emoji. */
export function pictureOf(
  look: { readonly art?: string; readonly icon?: string } | undefined,
  otherwise: string,
): string {
  return look?.art !== undefined && pictureUrl(look.art) ? look.art : (look?.icon ?? otherwise);
}

/** Fits it in the square. An SVG that gives no size fits itself. */
function paintImage(context: CanvasRenderingContext2D, image: HTMLImageElement): void {
  const size = context.canvas.width;
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = ratio > 1 ? [size, size / ratio] : [size * ratio, size];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
}

/** A Game Icons drawing is a black shape. */
function recolor(context: CanvasRenderingContext2D, color: string): void {
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = color;
  context.fillRect(0, 0, SIZE, SIZE);
}

function paintGlyph(context: CanvasRenderingContext2D, glyph: string): void {
  Object.assign(context, {
    font: `900 ${SIZE * 0.78}px system-ui, sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
    lineWidth: 14,
    lineJoin: 'round',
  });
  context.fillStyle = '#fff';
  if (glyph.length === 1 && glyph < '\x7f') context.strokeText(glyph, SIZE / 2, SIZE * 0.55);
  context.fillText(glyph, SIZE / 2, SIZE * 0.55);
}

function paintDisc(
  context: CanvasRenderingContext2D,
  stops: readonly (readonly [number, string])[],
): void {
  const gradient = context.createRadialGradient(
    SIZE / 2,
    SIZE / 2,
    0,
    SIZE / 2,
    SIZE / 2,
    SIZE / 2,
  );
  for (const [at, color] of stops) gradient.addColorStop(at, color);
  context.fillStyle = gradient;
  context.fillRect(0, 0, SIZE, SIZE);
}

interface Stamp {
  readonly picture: string;
  readonly texture: Texture;
  readonly size: number;
  ready: boolean;
}

/** Draws a frame from scratch with reused sprites, so the scene holds nothing that the game does not. */
export class Brush {
  /** The last one used, which in a crowd is mostly the next one too. */
  private held: Stamp = {
    picture: BAR,
    texture: Texture.WHITE,
    size: Texture.WHITE.width,
    ready: true,
  };
  private readonly stamps = new Map([[this.held.picture, this.held]]);
  private readonly sprites: Sprite[] = [];
  private used = 0;
  private shown = 0;

  constructor(
    private readonly stage: Container,
    private readonly ink: string,
  ) {}

  /** `picture` is a definition's art, an emoji, one character or a plain shape. It is centred on the point. */
  put(
    picture: string,
    x: number,
    y: number,
    width: number,
    height = width,
    alpha = 1,
    tint = 0xffffff,
    rotation = 0,
  ): void {
    if (picture !== this.held.picture) this.held = this.stampOf(picture);
    const { texture, size, ready } = this.held;
    // The canvas renderer would keep a tinted copy of the blank.
    if (!ready) return;
    const sprite = (this.sprites[this.used++] ??= this.stage.addChild(new Sprite({ anchor: 0.5 })));
    sprite.texture = texture;
    sprite.position.set(x, y);
    sprite.scale.set(width / size, height / size);
    sprite.alpha = alpha;
    // Pixi parses a colour before it looks whether it has changed.
    if (sprite.tint !== tint) sprite.tint = tint;
    sprite.rotation = rotation;
    if (this.used > this.shown) sprite.visible = true;
  }

  write(text: string, x: number, y: number, size: number, alpha: number, tint: number): void {
    for (let index = 0; index < text.length; index++) {
      this.put(
        text.charAt(index),
        x + (index - (text.length - 1) / 2) * size * 0.52,
        y,
        size,
        size,
        alpha,
        tint,
      );
    }
  }

  /** Hides what the last frame used and this one did not. */
  finish(): void {
    for (let index = this.used; index < this.shown; index++)
      (this.sprites[index] as Sprite).visible = false;
    this.shown = this.used;
    this.used = 0;
  }

  private stampOf(picture: string): Stamp {
    const known = this.stamps.get(picture);
    if (known) return known;
    const size = isFile(picture) ? FILE_SIZE : SIZE;
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const url = pictureUrl(picture);
    if (picture === GLOW)
      paintDisc(context, [
        [0, '#fff'],
        [1, '#fff0'],
      ]);
    else if (picture === RING)
      paintDisc(context, [
        [0.55, '#fff1'],
        [0.92, '#fffd'],
        [1, '#fff0'],
      ]);
    else if (!url) paintGlyph(context, picture);
    const texture = Texture.from({ resource: canvas, autoGenerateMipmaps: true }, true);
    const stamp = { picture, texture, size, ready: !url };
    if (url) {
      const image = Object.assign(new Image(), { src: url });

      image.onload = () => {
        stamp.ready = true;
        paintImage(context, image);
        if (DRAWING_NAME.test(picture)) recolor(context, this.ink || '#fff');
        texture.source.update();
      };
    }
    this.stamps.set(picture, stamp);
    return stamp;
  }
}
