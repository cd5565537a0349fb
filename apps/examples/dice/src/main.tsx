import { App } from '@game/ui';
import '@game/ui/styles.css';
import '@game/ui-lab/styles.css';
import { lazy } from 'react';
import { createRoot } from 'react-dom/client';
import kit from './kit.tsx';
import dice from './module.ts';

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
