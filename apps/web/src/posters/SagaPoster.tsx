import dragon from '@game/content-rpg/figures/hairpin-dragon.svg';
import hero from '@game/content-rpg/figures/hero.svg';
import crow from '@game/content-rpg/figures/last-golden-crow.svg';
import galaxy from '@game/content-rpg/figures/realm-galaxy.svg';
import queen from '@game/content-rpg/figures/siren-queen.svg';
import { useStill } from '@game/ui';
import type { ReactElement } from 'react';

/** The hero before three bosses: each one's centre and size, in the hero's widths. */
const CAST = [
  { figure: crow, x: 0, y: -0.85, size: 0.85 },
  { figure: queen, x: -0.55, y: -0.25, size: 0.72 },
  { figure: dragon, x: 0.56, y: -0.28, size: 0.72 },
  { figure: hero, x: 0, y: 0.3, size: 1 },
];

/** ChaosSaga on the home screen. It needs none of the game's code. */
export function SagaPoster(): ReactElement {
  const motion = useStill() ? '' : '#idle';
  // A phone's low poster has room for two figures, beside its button.
  const corner = 'pointer-events-none absolute bottom-1 z-10 w-[min(22cqw,50cqh)] md:hidden';
  return (
    <>
      <div
        aria-hidden
        className="absolute inset-0 -z-10 bg-[linear-gradient(#1a0b3d,#5a2a8a_39%,#171a4d_48%)] text-[min(53cqw,32cqh)]"
      >
        <img alt="" src={galaxy} draggable={false} className="size-full object-cover" />
        {CAST.map(({ figure, x, y, size }) => (
          <img
            key={figure}
            alt=""
            src={figure + motion}
            draggable={false}
            className="absolute top-[41%] left-1/2 max-w-none -translate-1/2 max-md:hidden"
            style={{ margin: `${y}em ${x}em`, width: `${size}em`, height: `${size}em` }}
          />
        ))}
      </div>
      <img alt="" src={hero + motion} className={`left-1 ${corner}`} />
      <img alt="" src={queen + motion} className={`right-1 ${corner}`} />
    </>
  );
}
