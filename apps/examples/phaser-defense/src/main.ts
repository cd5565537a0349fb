import Phaser from 'phaser';
import { FieldScene, SIZE } from './field-scene.ts';
import { startGarden } from './garden.ts';
import { showPanel } from './panel.ts';

const session = startGarden(new URLSearchParams(location.search).get('seed') ?? `${Math.random()}`);
const fast = document.getElementById('fast') as HTMLInputElement;

showPanel(session);

new Phaser.Game({
  parent: 'field',
  scale: { ...SIZE, mode: Phaser.Scale.FIT },
  audio: { noAudio: true },
  // The engine's pacer wants each frame's true length.
  fps: { smoothStep: false },
  scene: new FieldScene(session, () => (fast.checked ? 4 : 1)),
});
