import type Phaser from 'phaser';

const TEXTURE_SIZE = 128;

/** Emoji to stamp on a scene for one frame. The engine reuses its entities, so none owns a sprite. */
export class Stamps {
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;

  constructor(private readonly scene: Phaser.Scene) {}

  clear(): void {
    for (const image of this.images) image.setVisible(false);
    this.used = 0;
  }

  put(emoji = '❔', { x, y }: { x: number; y: number }, size: number): Phaser.GameObjects.Image {
    if (!this.scene.textures.exists(emoji)) this.paint(emoji);
    const image = (this.images[this.used++] ??= this.scene.add.image(x, y, emoji));
    image.setTexture(emoji).setPosition(x, y).setDisplaySize(size, size);
    return image.setAngle(0).setAlpha(1).setVisible(true);
  }

  private paint(emoji: string): void {
    const texture = this.scene.textures.createCanvas(emoji, TEXTURE_SIZE, TEXTURE_SIZE);
    if (!texture) return;
    const { context } = texture;
    context.font = `${TEXTURE_SIZE * 0.75}px sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(emoji, TEXTURE_SIZE / 2, TEXTURE_SIZE * 0.55);
    texture.refresh();
  }
}
