import { App, type GameKit } from '@game/ui';
import '@game/ui/styles.css';
import '@game/ui-lab/styles.css';
import { lazy } from 'react';
import { createRoot } from 'react-dom/client';
import type { Dice } from './game.ts';
import dice from './module.ts';
import './style.css';
import { View } from './View.tsx';

const kit: GameKit<Dice> = {
  View,
  offers: ({ type }) => type === 'score', // The view has buttons for the other actions.
  keys: 'Keys: R rolls, 1–9 score a combo, and U undoes.',
};
const games = [{ ...dice, emblem: '🎲', screens: async () => kit }];

const startWorker = (): Worker =>
  new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
const Lab = lazy(async () => {
  const { LabScreen } = await import('@game/ui-lab');
  return { default: () => <LabScreen startWorker={startWorker} /> };
});

createRoot(document.getElementById('root') as HTMLElement).render(
  <App games={games} Lab={Lab} storage="tumble" />,
);
