import { placeName } from '@game/rpg-engine';
import { useT } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Leads } from './Leads.tsx';
import { Town } from './Town.tsx';
import { Area, Dungeon, Tower } from './Wilds.tsx';

export function PlaceScene({ active }: { active: boolean }): ReactNode {
  const t = useT();
  const game = useGame();
  const { place, hero, world, sky } = useDriverState((state) => state.view);
  if (!world) return undefined;
  const scene: ReactElement =
    place.at === 'area' ? (
      <Area id={place.id} world={world} />
    ) : place.at === 'dungeon' ? (
      <Dungeon id={place.id} room={place.room} />
    ) : place.at === 'tower' ? (
      <Tower world={world} />
    ) : (
      <Town world={world} />
    );
  return (
    <div className="scrolls flex flex-1 flex-col gap-3 p-2 pt-4 short:gap-1.5 short:pt-2 flat:flex-row wide:flex-row wide:gap-6 wide:p-8">
      <section className="flex flex-1 flex-col items-center justify-between gap-3 short:gap-1.5 text-center">
        <div className="outlined items-baseline gap-3 short:flex">
          <h1 className="font-display text-2xl short:text-lg font-bold wide:text-5xl">
            {t(placeName(game, 'id' in place ? place.id : place.at, hero.realm))}
          </h1>
          <p className="shrink-0 text-sm wide:mt-1 wide:text-base">
            {t(m.placeScene.dayN, { n: sky.day })}
          </p>
        </div>
        {scene}
      </section>
      <Leads world={world} active={active} />
    </div>
  );
}
