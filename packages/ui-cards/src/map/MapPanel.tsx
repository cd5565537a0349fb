import { nameOf } from '@game/battle-engine';
import { useLanguage, useT, useKeys } from '@game/ui';
import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { RecentEvents } from '../rooms/RecentEvents.tsx';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { TakeBack } from '../run/TakeBack.tsx';
import { Emblem } from '../text/Emblem.tsx';
import { ActMap } from './ActMap.tsx';

export function MapPanel(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const { act: actId, map, exits, boss, floor } = useDriverState((state) => state.view);

  const act = content.acts.get(actId);
  const go = (column: number | undefined): void => {
    if (column !== undefined) driver.act({ type: 'go', column });
  };
  useKeys((key) => go(exits[Number(key) - 1]));
  const kinds = content.rooms.all.filter(({ id }) =>
    map.some((row) => row.some(({ room }) => room === id)),
  );
  return (
    <section
      aria-labelledby="map-title"
      className="absolute inset-0 flex flex-col flat:flex-row wide:flex-row wide:justify-center wide:gap-8"
    >
      <div className="flex flex-wrap content-center items-center justify-center gap-x-3 gap-y-1 bg-night/80 px-3 py-1.5 text-center flat:w-1/4 wide:w-72 wide:gap-3 wide:self-center wide:rounded-xl wide:p-5">
        <h2 id="map-title" className="font-display text-accent wide:text-3xl">
          {t(m.mapPanel.chooseYourPath)}
        </h2>
        <p className="hidden text-muted italic wide:block">{t(act.description ?? '')}</p>
        <p className="hidden wide:block">
          {t(m.mapPanel.atTheTop, {
            name: [...new Set(boss)]
              .map((id) => content.enemies.get(id))
              .filter(({ minion }) => !minion)
              .map((enemy) => nameOf(enemy, language))
              .join(', '),
          })}
        </p>
        <RecentEvents />
        <TakeBack className="short:min-h-9" />
      </div>
      <div
        tabIndex={0}
        className="min-h-0 flex-1 overflow-y-auto bg-night/92 px-2 py-4 -outline-offset-3 wide:max-w-xl wide:border-x wide:border-accent/25"
      >
        <ActMap key={`${actId} ${floor}`} onGo={go} />
      </div>
      <ul className="flex flex-wrap justify-center gap-x-3 gap-y-1 bg-night/90 p-2 text-xs flat:w-1/5 flat:flex-col flat:flex-nowrap flat:pl-4 wide:w-72 wide:flex-col wide:gap-3 wide:self-center wide:rounded-xl wide:bg-night/80 wide:p-5 wide:text-base">
        {kinds.map((room) => (
          <li key={room.id} className="flex items-center gap-1 wide:gap-3">
            <Emblem look={room} className="text-lg wide:text-3xl" />
            {nameOf(room, language)}
          </li>
        ))}
      </ul>
    </section>
  );
}
