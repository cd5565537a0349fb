import { App, type GameKit } from '@game/ui';
import { LabScreen } from '@game/ui-lab';
import '@game/ui/styles.css';
import '@game/ui-lab/styles.css';
import type { ReactElement } from 'react';
import { createRoot } from 'react-dom/client';
import type { Dice } from './game.ts';
import dice from './module.ts';
import { View } from './View.tsx';

// The dice are their own buttons.
const kit: GameKit<Dice> = { View, offers: ({ type }) => type !== 'hold' };
const games = [{ ...dice, emblem: '🎲', screens: async () => kit }];

const startWorker = (): Worker =>
  new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
const Lab = (): ReactElement => <LabScreen startWorker={startWorker} />;

createRoot(document.getElementById('root') as HTMLElement).render(
  <App games={games} Lab={Lab} storage="tumble" />,
);
