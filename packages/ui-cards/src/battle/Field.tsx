import { useDroppable } from '@dnd-kit/core';
import { nameOf, type FighterId } from '@game/battle-engine';
import { useLanguage } from '@game/ui';
import type { CSSProperties, ReactElement } from 'react';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import type { Aim } from './aim.ts';
import { Enemy } from './Enemy.tsx';
import { Figure } from './Figure.tsx';
import { forecaster, type Forecast } from './forecast.ts';
import { Tokens } from './Tokens.tsx';
import { Vitals } from './Vitals.tsx';

/** The drop zone's ID. An enemy's is its index. */
export const FIELD = 'field';

function useForecasts(aim: Aim): ReturnType<typeof forecaster> | undefined {
  const shown = useDriverState((state) => state.shown);
  const battle = useDriverState((state) => state.battle);
  return useDriverState((state) => state.animating) ? undefined : forecaster(battle, shown, aim);
}

function Hero({ aim, forecast }: { aim: Aim; forecast: Forecast | undefined }): ReactElement {
  const fighter = useDriverState((state) => state.shown.player);
  const hero = useContent().characters.get(useDriverState((state) => state.view.character));
  const name = nameOf(hero, useLanguage());
  return (
    <div role="group" aria-label={name} className="fighter hero">
      <div className="stand">
        <div className="stand-figure">
          <Figure who="player" look={hero} fighter={fighter} forecast={forecast} />
        </div>
      </div>
      <Vitals who="player" name={name} fighter={fighter} forecast={forecast} />
      <Tokens aim={aim} />
    </div>
  );
}

/** One fighter without the others. A place that no enemy holds stays empty. */
export function LoneFighter({ who, aim }: { who: FighterId; aim: Aim }): ReactElement {
  const forecast = useForecasts(aim)?.(who);
  const enemies = useDriverState((state) => state.shown.enemies);
  return (
    <div className="field field-lone">
      <div className={`lineup ${who === 'player' ? 'heroes' : 'foes'}`}>
        {who === 'player' ? (
          <Hero aim={aim} forecast={forecast} />
        ) : (
          enemies[who] && <Enemy index={who} enemy={enemies[who]} aim={aim} forecast={forecast} />
        )}
      </div>
    </div>
  );
}

export function Field({ aim }: { aim: Aim }): ReactElement {
  const driver = useDriver();
  const shown = useDriverState((state) => state.shown);
  const forecastFor = useForecasts(aim);
  const { setNodeRef } = useDroppable({ id: FIELD });

  // A tap on open ground does what a drop there does. Keys have their own ways to all of this.
  const pressGround = (target: EventTarget): void => {
    if ((target as Element).closest('button')) return;
    const card = aim.held;
    if (card?.playable && !card.needsTarget) return aim.use(card);
    aim.hold(undefined);
    driver.skip();
  };

  return (
    <div
      ref={setNodeRef}
      className="field"
      style={{ '--foes': shown.enemies.length } as CSSProperties}
      onClick={({ target }) => pressGround(target)}
    >
      <div className="lineup heroes">
        <Hero aim={aim} forecast={forecastFor?.('player')} />
      </div>
      <div className="lineup foes">
        {shown.enemies.map((enemy, index) => (
          <Enemy
            key={`${index} ${enemy.id}`}
            index={index}
            enemy={enemy}
            aim={aim}
            forecast={forecastFor?.(index)}
          />
        ))}
      </div>
    </div>
  );
}
