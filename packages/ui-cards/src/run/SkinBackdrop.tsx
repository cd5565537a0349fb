import { Backdrop } from '@game/ui';
import { useMemo, type ReactNode } from 'react';
import { useSkin } from '../driver/context.ts';
import type { Scenery } from '../skin.ts';

export function SkinBackdrop({
  act = 0,
  progress = 0,
  fighting = false,
  boss = false,
  className,
}: Partial<Scenery> & { className: string }): ReactNode {
  const skin = useSkin();
  const svg = useMemo(
    () => skin.backdrop?.({ act, progress, fighting, boss }),
    [skin, act, progress, fighting, boss],
  );
  return svg && <Backdrop svg={svg} className={className} />;
}
