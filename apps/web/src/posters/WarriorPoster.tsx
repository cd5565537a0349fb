// As files, the figures stay out of the home screen's script.
import alien from '@game/content-defense/figures/baby-alien.svg?no-inline';
import comments from '@game/content-defense/figures/bullet-comments.svg?no-inline';
import city from '@game/content-defense/figures/comment-section.svg?no-inline';
import fire from '@game/content-defense/figures/hot-take.svg?no-inline';
import hero from '@game/content-defense/figures/keyboard-warrior.svg?no-inline';
import lightning from '@game/content-defense/figures/lightning.svg?no-inline';
import spambot from '@game/content-defense/figures/spambot.svg?no-inline';
import spitter from '@game/content-defense/figures/spitter.svg?no-inline';
import king from '@game/content-defense/figures/troll-king.svg?no-inline';
import { useStill } from '@game/ui';
import type { ReactElement } from 'react';

/** From back to front: a file, its centre from the middle of the scene and its size in ems, and its turn. */
const CAST = [
  [king, 1.6, -2, 6.4, 0],
  [spitter, -2.7, -3.7, 2.2, -14],
  [spambot, 4, 1.7, 1.7, 6],
  [alien, 2.8, 3, 2.7, -4],
  [lightning, -2.3, -1.4, 1.2, 30],
  [fire, 0.9, 2, 1.2, -80],
  [comments, -3.9, -1.4, 1.3, -12],
  [hero, -2.1, 2.1, 5, 0],
] as const;

/** Keyboard Warrior on the home screen. It needs none of the game's code. */
export function WarriorPoster(): ReactElement {
  const motion = useStill() ? '' : '#idle';
  const corner = 'pointer-events-none absolute bottom-1 z-10 w-[min(22cqw,50cqh)] md:hidden';
  return (
    <>
      <div aria-hidden className="absolute inset-0 -z-10 bg-night">
        <img alt="" src={city} className="absolute h-3/4 w-full mask-b-from-85% object-cover" />
        <div className="absolute inset-0 bg-[radial-gradient(circle_at_70%_18%,#d92b8f88,transparent_45%),radial-gradient(circle_at_25%_48%,#3df0d055,transparent_35%)]" />
        <div className="absolute top-[34%] left-1/2 text-[min(9.8cqw,6cqh)] max-md:hidden">
          {CAST.map(([file, x, y, size, turn]) => (
            <img
              key={file}
              alt=""
              src={file + motion}
              className="absolute max-w-none -translate-1/2"
              style={{ left: `${x}em`, top: `${y}em`, width: `${size}em`, rotate: `${turn}deg` }}
            />
          ))}
        </div>
      </div>
      {/* On a phone the words fill the card, so the two rivals stand beside its button. */}
      <img alt="" src={hero + motion} className={`left-1 ${corner}`} />
      <img alt="" src={king + motion} className={`right-1 ${corner}`} />
    </>
  );
}
