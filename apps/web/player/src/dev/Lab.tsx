import { useHost } from '@game/ui';
import { LabScreen } from '@game/ui-lab';
import { useCallback, type ReactElement } from 'react';
import '../styles/lab.css';

export default function Lab(): ReactElement {
  const name = useHost().games[0]?.id;
  const startWorker = useCallback(
    () => new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module', name }),
    [name],
  );
  return <LabScreen startWorker={startWorker} />;
}
