import { mediaUrl, useStill } from '@game/ui';
import type { ReactNode } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';

/** At the end of a run, a drawn hero jumps for joy or keels over. */
export function HeroEnding(): ReactNode {
  const id = useDriverState(({ view }) => view.character);
  const fallen = useDriverState(({ view }) => view.outcome === 'defeat');
  const url = mediaUrl(useContent().characters.find(id ?? '')?.art);
  const still = useStill();
  return (
    url && (
      <img
        alt=""
        src={url + (fallen ? '#death' : still ? '' : '#idle')}
        draggable={false}
        className="hero-ending"
        data-fallen={fallen}
        data-moving={!still}
      />
    )
  );
}
