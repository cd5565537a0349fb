import { Picture } from '@game/ui';
import type { ReactElement } from 'react';

/** For each lane: the ammo, and the trolls that it flies at. */
const LANES = [
  ['👊', '👾', '🐛'],
  ['⚡', '🐗', '👾'],
  ['🔥', '🦏', '🐡'],
  ['💥', '🐛', '💰'],
];

/** Keyboard Warrior on the home screen. It needs none of the game's code. */
export function WarriorPoster(): ReactElement {
  return (
    <div
      aria-hidden
      className="absolute inset-0 -z-10 bg-[radial-gradient(circle_at_75%_25%,#5a1a63,#0b2238_60%,#06121f)] text-[min(11cqw,9.5cqh)]"
    >
      <div className="mt-[6cqh] grid h-[42cqh] md:h-[54cqh] grid-rows-4">
        {LANES.map(([ammo, first, second], lane) => (
          <div
            key={ammo}
            className="relative flex items-center border-b border-[#3df0d0]/20 first:border-t"
          >
            <span className="grid h-full w-[19%] place-items-center border-r-4 border-[#3df0d0] bg-black/30 shadow-[6px_0_18px_-4px_#3df0d0]">
              <Picture icon={ammo} />
            </span>
            {[0, 1, 2].map((shot) => (
              <Picture
                key={shot}
                icon={ammo}
                className="absolute text-[0.55em]"
                style={{
                  left: `${24 + shot * 11 + ((lane * 5) % 8)}%`,
                  opacity: 0.45 + shot * 0.27,
                }}
              />
            ))}
            <Picture
              icon={first}
              className="absolute"
              style={{ left: `${63 + ((lane * 7) % 10)}%` }}
            />
            <Picture
              icon={second}
              className="absolute text-[0.8em]"
              style={{ left: `${83 + ((lane * 3) % 7)}%` }}
            />
          </div>
        ))}
      </div>
    </div>
  );
}
