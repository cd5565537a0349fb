import { Picture } from '@game/ui';
import type { ReactElement } from 'react';

/** A creature from each stretch of the climb, with where it floats, its size and its colour. */
const DWELLERS = [
  { art: 'giant-squid', left: 6, top: 47, size: 0.42, color: '#5cc8ff' },
  { art: 'crab', left: 78, top: 52, size: 0.3, color: '#ff8a5c' },
  { art: 'sea-dragon', left: 70, top: 8, size: 0.52, color: '#7ee8b0' },
  { art: 'ringed-planet', left: 9, top: 9, size: 0.34, color: '#ffe98a' },
];

/** ChaosSaga on the home screen. It needs none of the game's code. */
export function SagaPoster(): ReactElement {
  return (
    <div
      aria-hidden
      className="absolute inset-0 -z-10 bg-[linear-gradient(#1a0b3d,#4a1f6e_28%,#12507a_58%,#0a0c1f)] text-[min(48cqw,38cqh)]"
    >
      {[2, 1.55, 1.15].map((size) => (
        <span
          key={size}
          className="absolute top-[33%] left-1/2 -translate-1/2 rounded-full border border-accent/35 bg-accent/8"
          style={{ width: `${size}em`, height: `${size}em` }}
        />
      ))}
      {DWELLERS.map(({ art, left, top, size, color }) => (
        <Picture
          key={art}
          art={art}
          paint={`linear-gradient(white, ${color} 60%)`}
          className="absolute opacity-85"
          style={{ left: `${left}%`, top: `${top}%`, fontSize: `${size}em` }}
        />
      ))}
      <Picture
        art="meditation"
        paint="linear-gradient(white, #ffc9e8 50%, #b06be0)"
        className="absolute top-[33%] left-1/2 -translate-1/2 text-[0.9em]"
      />
    </div>
  );
}
