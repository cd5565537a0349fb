import { LabScreen } from '@game/ui-lab';
import type { ReactElement } from 'react';

const startWorker = (): Worker =>
  new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });

export function Lab(): ReactElement {
  return <LabScreen startWorker={startWorker} />;
}
