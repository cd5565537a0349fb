import { useDroppable } from '@dnd-kit/core';
import { nameOf } from '@game/battle-engine';
import { useLanguage } from '@game/ui';
import type { CSSProperties, ReactElement } from 'react';
import { useContent, useTable, useTableState } from '../table/context.ts';
import type { Aim } from './aim.ts';
import { Enemy } from './Enemy.tsx';
import { Figure } from './Figure.tsx';
import { forecaster } from './forecast.ts';
import { Vitals } from './Vitals.tsx';

/** The drop zone's ID. An enemy's is its index. */
export const FIELD = 'field';

export function Field({ aim }: { aim: Aim }): ReactElement {
  const table = useTable();
  const language = useLanguage();
  const shown = useTableState((state) => state.shown);
  const battle = useTableState((state) => state.battle);
  const animating = useTableState((state) => state.animating);
  const forecastFor = animating ? undefined : forecaster(battle, shown, aim);
  const forecast = forecastFor?.('player');
  const hero = useContent().characters.get(useTableState((state) => state.view.character));
  const { setNodeRef } = useDroppable({ id: FIELD });
  const name = nameOf(hero, language);

  // A tap on open ground does what a drop there does. Keys have their own ways to all of this.
  const pressGround = (target: EventTarget): void => {
    if ((target as Element).closest('button')) return;
    const card = aim.held;
    if (card?.playable && !card.needsTarget) return aim.use(card);
    aim.hold(undefined);
    table.skip();
  };

  return (
    <div
      ref={setNodeRef}
      className="field"
      style={{ '--foes': shown.enemies.length } as CSSProperties}
      onClick={({ target }) => pressGround(target)}
    >
      <div className="lineup heroes">
        <div role="group" aria-label={name} className="fighter hero">
          <div className="stand">
            <div className="stand-figure">
              <Figure who="player" look={hero} fighter={shown.player} forecast={forecast} />
            </div>
          </div>
          <Vitals who="player" name={name} fighter={shown.player} forecast={forecast} />
        </div>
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
