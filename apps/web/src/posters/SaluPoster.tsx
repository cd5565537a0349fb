import { mountain } from '@game/content-cards/art';
import { Backdrop, Picture } from '@game/ui';
import type { ReactElement } from 'react';

const FAN = [
  { art: 'round-shield', color: '#2f7fb5' },
  { art: 'spiked-mace', color: '#b8402f' },
  { art: 'visored-helm', color: '#b9852e' },
  { art: 'broadsword', color: '#b8402f' },
  { art: 'fire-silhouette', color: '#7d4fc9' },
];

/** Salu on the home screen. It needs none of the game's code. */
export function SaluPoster(): ReactElement {
  return (
    <>
      <Backdrop svg={mountain()} />
      <div aria-hidden className="absolute top-[18%] md:top-[27%] left-1/2 text-[min(23cqw,21cqh)]">
        {FAN.map(({ art, color }, index) => (
          <div
            key={art}
            className="absolute -left-[0.5em] grid h-[1.42em] w-[1em] origin-[50%_210%] place-items-center rounded-[0.09em] border-[0.035em] border-[#e9c77b] shadow-[0_0.06em_0.2em_#000]"
            style={{
              rotate: `${(index - 2) * 13}deg`,
              zIndex: -Math.abs(index - 2),
              background: `radial-gradient(circle at 50% 42%, ${color}, #150f1f 95%)`,
            }}
          >
            <Picture
              art={art}
              paint="linear-gradient(#fff8e6, #f0c47a)"
              className="text-[0.72em]"
            />
          </div>
        ))}
      </div>
    </>
  );
}
