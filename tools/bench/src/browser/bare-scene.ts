// The baseline's page: Pixi moving sprites, started as the app starts it, and nothing else.
import { Application, Sprite, Texture } from 'pixi.js';
import 'pixi.js/unsafe-eval';

const query = new URLSearchParams(location.search);
const [width, height, size] = ['width', 'height', 'size'].map((name) =>
  Number(query.get(name)),
) as [number, number, number];

const app = new Application();
await app.init({
  preference: 'webgl',

  width,
  height,
  backgroundAlpha: 0,
  autoStart: false,
});
document.body.append(app.canvas);

const canvas = Object.assign(document.createElement('canvas'), { width: 128, height: 128 });
canvas.getContext('2d')?.fillRect(16, 16, 96, 96);
const texture = Texture.from(canvas);
const sprites = Array.from({ length: Number(query.get('sprites')) }, () =>
  app.stage.addChild(
    new Sprite({
      texture,
      anchor: 0.5,
      width: size,
      height: size,
      x: Math.random() * width,
      y: Math.random() * height,
    }),
  ),
);

requestAnimationFrame(function frame() {
  requestAnimationFrame(frame);
  for (const sprite of sprites) sprite.x = (sprite.x + width - 0.1) % width;
  app.render();
});
