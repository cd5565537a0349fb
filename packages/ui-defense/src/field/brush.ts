import { pictureUrl } from '@game/ui';
import { Sprite, type Container } from 'pixi.js';
import { BAR } from './shapes.ts';
import { OUTLINE, Stamp } from './stamp.ts';

export interface Look {
  readonly art?: string;
  readonly icon?: string;
}

/** What to `put` for a definition: its art, if the host has it, or else its emoji. */
export function pictureOf(look: Look | undefined, otherwise: string): string {
  return look?.art !== undefined && pictureUrl(look.art) ? look.art : (look?.icon ?? otherwise);
}

/** Draws a frame from scratch with reused sprites, so the scene holds nothing that the game does not. */
export class Brush {
  private readonly stamps = new Map<string, Stamp>();
  /** The last one used, which in a crowd is mostly the next one too. */
  private held: Stamp;
  private readonly sprites: Sprite[] = [];
  private used = 0;
  private shown = 0;

  constructor(
    private readonly stage: Container,
    private readonly ink: string,
    private readonly resolution: number,
  ) {
    this.held = this.load(BAR);
  }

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
    if (picture !== this.held.picture) this.held = this.load(picture);
    if (height > this.held.sharpUpTo && !this.held.paint(height)) return;
    const { texture, size } = this.held;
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

  /** Starts to fetch a picture, so that it is there when it is first `put`. */
  load(picture: string): Stamp {
    const known = this.stamps.get(picture);
    if (known) return known;
    const around = picture.endsWith(OUTLINE)
      ? this.load(picture.slice(0, -OUTLINE.length))
      : undefined;
    const stamp = new Stamp(picture, this.ink, this.resolution, around);
    this.stamps.set(picture, stamp);
    return stamp;
  }
}
