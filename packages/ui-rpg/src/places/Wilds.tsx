import { isFile } from '@game/kernel';
import { GLOSSARY, type EnemyDefinition } from '@game/rpg-engine';
import { Button, useT, Picture, Tooltip } from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../hud/ActionButton.tsx';
import { useGame, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem, Portrait } from '../text/Portrait.tsx';
import { EntryTip, Rules } from '../text/Tips.tsx';

const PRIMARY =
  'button button-primary min-w-36 short:min-w-28 text-lg wide:min-h-14 wide:min-w-48 wide:text-2xl';

/** An enemy not yet met is only a shadow. */
function EnemyFigure({
  enemy,
  level = enemy.level,
  className,
}: {
  enemy: EnemyDefinition;
  level?: number;
  className: string;
}): ReactElement {
  const t = useT();
  const met = useDriverState((state) => enemy.id in state.view.codex);
  return (
    <Tooltip
      className="outlined flex max-w-40 flex-col items-center text-xs wide:text-sm"
      tip={met ? <EntryTip entry={enemy} /> : t(m.wilds.notMet)}
    >
      <span className={`leading-none drop-shadow-[0_0_0.08em_var(--realm)] ${className}`}>
        {met ? (
          <Portrait entry={enemy} />
        ) : (
          <Picture
            art={enemy.art}
            icon="❔"
            paint="#05060f"
            className={isFile(enemy.art) ? 'brightness-0' : ''}
          />
        )}
      </span>
      <b>{met ? t(enemy.name) : '???'}</b>
      {t(m.common.lvN, { n: level })}
    </Tooltip>
  );
}

function PlaceActions({
  story,
  children,
}: {
  story: ReactNode;
  children: ReactNode;
}): ReactElement {
  const t = useT();
  const potions = useDriverState((state) => state.view.hero.items);
  const { content } = useGame();
  return (
    <div className="w-full flex max-w-3xl flex-col gap-3 short:flex-col-reverse short:gap-1.5">
      <p className="rpg-glass empty:hidden px-3 py-2 text-left text-sm short:text-xs wrap-anywhere wide:px-6 wide:py-4 wide:text-lg">
        {story}
      </p>
      <div className="flex flex-wrap items-center justify-center gap-2 short:gap-1 short:*:min-h-9 short:*:px-2">
        {children}
        <ActionButton action={{ type: 'travel', to: 'town' }}>{t(m.wilds.toTown)}</ActionButton>
        {Object.entries(potions).map(([id, count]) => {
          const item = content.items.get(id);
          const { kind, needsFoes, name } = item;
          return (
            kind === 'potion' &&
            !needsFoes && (
              <ActionButton
                key={id}
                action={{ type: 'use', item: id }}
                className="button gap-1 px-2 text-xs wide:text-base"
              >
                <Emblem entry={item} className="text-xl" />
                {t(name)} ×{count}
              </ActionButton>
            )
          );
        })}
      </div>
    </div>
  );
}

export function Area({ id, world }: WorldProps & { id: string }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const area = useGame().content.areas.get(id);
  const {
    explored = 0,
    lairOpen = false,
    story = '',
  } = world.areas.find((each) => each.id === id) ?? {};
  return (
    <>
      <div className="flex flex-wrap items-end justify-center gap-2 wide:gap-8">
        {[...new Set(area.enemies)].map((enemy) => (
          <EnemyFigure key={enemy.id} enemy={enemy} className="text-[min(13vw,13vh)]" />
        ))}
        {area.lair && <EnemyFigure enemy={area.lair} className="text-[min(19vw,21vh)]" />}
      </div>
      <PlaceActions story={t(story) === t(area.name) ? undefined : t(story)}>
        <ActionButton action={{ type: 'explore' }} className={PRIMARY}>
          {t(m.wilds.explore)}
        </ActionButton>
        {area.lair && (
          <ActionButton
            action={{ type: lairOpen ? 'challenge' : 'explore' }}
            className={lairOpen ? 'button border-bad' : 'button px-2 text-sm'}
          >
            {lairOpen
              ? t(m.wilds.challengeName, { name: t(area.lair.name) })
              : t(m.wilds.lairLocked, { n: area.depth - explored })}
          </ActionButton>
        )}
        <Button onClick={() => driver.autoplay(id)}>{t(m.wilds.idleHere)}</Button>
      </PlaceActions>
    </>
  );
}

export function Dungeon({ id, room }: { id: string; room: number }): ReactElement {
  const t = useT();
  const dungeon = useGame().content.dungeons.get(id);
  const level = useDriverState((state) => state.view.placeLevel);
  return (
    <>
      <ol className="grid grid-cols-2 justify-center gap-2 short:gap-1 flat:flex wide:flex wide:flex-wrap wide:gap-4">
        {dungeon.rooms.map((enemies, index) => (
          <li
            key={index}
            aria-current={index === room && 'step'}
            className="rpg-glass flex flex-col items-center gap-1 p-2 short:gap-0 short:p-1 short:text-sm aria-[current=step]:border-accent wide:p-4"
          >
            <b className={index < room ? 'text-good' : 'text-muted'}>
              {index < room ? t(m.wilds.cleared) : t(m.wilds.roomN, { n: index + 1 })}
            </b>
            <span className="flex gap-2">
              {enemies.map((enemy, seat) => (
                <EnemyFigure
                  key={seat}
                  enemy={enemy}
                  level={level}
                  className="text-[min(11vw,11vh)]"
                />
              ))}
            </span>
          </li>
        ))}
      </ol>
      <PlaceActions
        story={
          <>
            {t(dungeon.description ?? '')} {t(m.wilds.dungeonNote)}{' '}
            <b>
              <Rules entry={dungeon} level={level} />
            </b>
          </>
        }
      >
        <ActionButton action={{ type: 'explore' }} className={PRIMARY}>
          {t(m.wilds.enterRoomN, { n: room + 1 })}
        </ActionButton>
      </PlaceActions>
    </>
  );
}

export function Tower({ world: { tower } }: WorldProps): ReactElement {
  const t = useT();
  const guardian = useGame().content.enemies.get(tower.enemy);
  return (
    <>
      <div className="flex items-end gap-4 wide:gap-12">
        <Portrait entry={{ art: 'pagoda' }} color="#ffe98a" className="text-[min(42vw,28vh)]" />
        <EnemyFigure enemy={guardian} level={tower.level} className="text-[min(25vw,20vh)]" />
      </div>
      <PlaceActions story={t(GLOSSARY.tower.meaning)}>
        <ActionButton action={{ type: 'explore' }} className={PRIMARY}>
          {t(m.wilds.climbFloorN, { n: tower.floor })}
        </ActionButton>
      </PlaceActions>
    </>
  );
}
