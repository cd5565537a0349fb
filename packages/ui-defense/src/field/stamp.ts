import { pictureUrl } from '@game/ui';
import { Texture } from 'pixi.js';
import { BAR, glyph, SHAPES } from './shapes.ts';

const [SMALLEST, LARGEST] = [32, 512];
const DRAWING_NAME = /^[a-z0-9-]+$/;
const POSE = /#(?:step|attack|hit|death)$/;
/** Follows a picture's name, to name its outline. */
export const OUTLINE = '#outline';
/** How much wider a picture's outline is than the picture. */
export const OUTLINE_SCALE = 1.1;

interface ImageFile {
  readonly image: HTMLImageElement;
  loaded: boolean;
}

function fetchImage(name: string, pose: string): ImageFile | undefined {
  const url = pictureUrl(name);
  if (!url) return undefined;
  const file = { image: Object.assign(new Image(), { src: url + pose }), loaded: false };
  file.image.onload = () => (file.loaded = true);
  return file;
}

function blank(size: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}

/** Fits it in the square. An SVG that gives no size fits itself. */
function paintImage(context: CanvasRenderingContext2D, image: HTMLImageElement): void {
  const size = context.canvas.width;
  const ratio = image.naturalWidth / image.naturalHeight || 1;
  const [width, height] = ratio > 1 ? [size, size / ratio] : [size * ratio, size];
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (size - width) / 2, (size - height) / 2, width, height);
}

function recolor(context: CanvasRenderingContext2D, color: string): void {
  context.globalCompositeOperation = 'source-in';
  context.fillStyle = color;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Its silhouette in white, grown on every side. */
function outlineOf(picture: HTMLCanvasElement): HTMLCanvasElement {
  const context = blank(picture.width);
  const inner = picture.width / OUTLINE_SCALE;
  const margin = (picture.width - inner) / 2;
  // A large picture needs no thicker a line than a small one.
  const reach = margin * Math.min(1, 0.2 + 40 / picture.width);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) {
    const [x, y] = [Math.cos(turn) * reach, Math.sin(turn) * reach];
    context.drawImage(picture, margin + x, margin + y, inner, inner);
  }
  recolor(context, '#fff');
  return context.canvas;
}

/**
 * A picture as a texture. It is painted at about the largest size that it has been shown at, because the
 * canvas renderer has no mipmaps, and thin lines would flicker in a texture that it shrank a lot.
 */
export class Stamp {
  texture: Texture = Texture.WHITE;
  size = Texture.WHITE.width;
  /** The height on the screen above which it needs `paint`. */
  sharpUpTo = 0;
  private readonly name: string;
  private readonly file: ImageFile | undefined;

  /** `picture` may end in an SVG's pose, such as `#hit`. An outline shares the file of what it is `around`. */
  constructor(
    readonly picture: string,
    private readonly ink: string,
    private readonly resolution: number,
    private readonly around?: Stamp,
  ) {
    this.name = around?.name ?? picture.replace(POSE, '');
    this.file = around ? around.file : fetchImage(this.name, POSE.exec(picture)?.[0] ?? '');
    if (picture === BAR) this.sharpUpTo = Infinity;
  }

  /** Returns false while its file is still loading, or if that failed. */
  paint(height: number): boolean {
    const { file, name } = this;
    if (file && !file.loaded) return false;
    const wanted = 2 ** Math.ceil(Math.log2(height * this.resolution));
    this.size = Math.max(SMALLEST, Math.min(LARGEST, wanted));
    this.sharpUpTo = this.size === LARGEST ? Infinity : this.size / this.resolution;
    const context = blank(this.size);
    if (file) {
      paintImage(context, file.image);
      // A Game Icons drawing is a black shape.
      if (DRAWING_NAME.test(name)) recolor(context, this.ink || '#fff');
    } else {
      context.scale(this.size / 100, this.size / 100);
      context.lineJoin = 'round';
      (SHAPES.get(name) ?? glyph(name))(context);
    }
    const resource = this.around ? outlineOf(context.canvas) : context.canvas;
    this.texture = Texture.from({ resource, autoGenerateMipmaps: true }, true);
    return true;
  }
}
