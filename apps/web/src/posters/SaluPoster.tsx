import { stair } from '@game/content-cards/art';
import fireworker from '@game/content-cards/figures/fireworker.svg';
import herbalist from '@game/content-cards/figures/herbalist.svg';
import ironclad from '@game/content-cards/figures/ironclad.svg';
import { Backdrop, useStill } from '@game/ui';
import type { ReactElement } from 'react';

const FAN = [
  { figure: herbalist, color: '#3f9a68' },
  { figure: ironclad, color: '#c9582f' },
  { figure: fireworker, color: '#7d4fc9' },
];

/** Salu on the home screen. It needs none of the game's code. */
export function SaluPoster(): ReactElement {
  const isStill = useStill();
  return (
    <>
      <Backdrop svg={stair('dusk')} />
      <div aria-hidden className="absolute top-[8%] md:top-[33%] left-1/2 text-[min(31cqw,27cqh)]">
        {FAN.map(({ figure, color }, index) => (
          <div
            key={figure}
            className="absolute -left-[0.5em] h-[1.36em] w-[1em] origin-[50%_290%] rounded-[0.08em] border-[0.025em] border-[#e9c77b] shadow-[0_0.06em_0.2em_#000]"
            style={{
              rotate: `${(index - 1) * 15}deg`,
              zIndex: -Math.abs(index - 1),
              background: `radial-gradient(circle at 50% 42%, ${color}, #150f1f 95%)`,
            }}
          >
            <img
              alt=""
              src={isStill ? figure : `${figure}#idle`}
              draggable={false}
              className="absolute top-1/2 left-1/2 size-[1.08em] max-w-none -translate-1/2"
            />
          </div>
        ))}
      </div>
    </>
  );
}
