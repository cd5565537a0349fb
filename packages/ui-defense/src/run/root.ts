import { TIME_SCALE, useSettings } from '@game/ui';
import type { CSSProperties } from 'react';
import { useDriverState } from '../driver/context.ts';

/** What the CSS reads from the element of class `defense-game`. */
export function useRootProps(): { 'data-pace': string; style: CSSProperties } {
  const pace = useSettings((settings) => settings.pace);
  const columns = useDriverState(({ view }) => view.build.columns);
  const style = { '--time-scale': TIME_SCALE[pace], '--columns': columns } as CSSProperties;
  return { 'data-pace': pace, style };
}
