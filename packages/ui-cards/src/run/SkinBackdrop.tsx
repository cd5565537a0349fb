import type { Look } from '@game/battle-engine';
import { Backdrop, mediaUrl, useMusic } from '@game/ui';
import { useMemo, type ReactElement } from 'react';
import { useContent, useSkin } from '../driver/context.ts';
import type { Scenery } from '../skin.ts';

interface Props extends Partial<Scenery> {
  /** What has a background and music of its own within the act. */
  readonly place?: Pick<Look, 'art' | 'sound'>;
  readonly className: string;
}

/** The background and music of the place, or else of the act, the skin or the theme. */
export function SkinBackdrop({
  act = 0,
  progress = 0,
  fighting = false,
  boss = false,
  won = false,
  place,
  className,
}: Props): ReactElement {
  const skin = useSkin();
  const ofAct = useContent().acts.all[act];
  const svg = useMemo(
    () => skin.backdrop?.({ act, progress, fighting, boss, won }),
    [skin, act, progress, fighting, boss, won],
  );
  useMusic(place?.sound ?? ofAct?.sound ?? (fighting ? (boss ? 'boss' : 'battle') : undefined));
  const art = [place?.art, ofAct?.art].find(mediaUrl);
  if (art || svg) return <Backdrop art={art} svg={svg} className={className} />;
  return <div className={`plain-backdrop ${className}`} />;
}
