import { Button, useT } from '@game/ui';
import type { ReactNode } from 'react';
import { useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';

/** Undo, outside battle, where it shows only when it can be done. */
export function TakeBack({ className }: { className: string }): ReactNode {
  const t = useT();
  const driver = useDriver();
  return (
    useDriverState((state) => state.canUndo) && (
      <Button className={className} onClick={() => driver.undo()}>
        {t(m.takeBack.takeBack)}
      </Button>
    )
  );
}
