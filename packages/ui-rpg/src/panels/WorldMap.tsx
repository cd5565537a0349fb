import type { Text } from '@game/kernel';
import { GLOSSARY, type RealmDefinition } from '@game/rpg-engine';
import { useT, Picture } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriver, useDriverState, type WorldProps } from '../driver/context.ts';

interface Props {
  readonly to: string;
  readonly icon: string | undefined;
  readonly name: Text;
  readonly level?: number;
  readonly note: string;
  readonly scene: RealmDefinition['scene'];
}

function Destination({ to, icon, name, level, note, scene }: Props): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { hero, place } = useDriverState((state) => state.view);
  const here = to === ('id' in place ? place.id : place.at);
  const risky = level !== undefined && level > hero.level;
  return (
    <li>
      <button
        type="button"
        aria-current={here && 'location'}
        className="outlined flex size-full flex-col items-center gap-1 rounded-xl border border-white/25 px-2 py-3 text-center text-sm transition hover:brightness-125 aria-[current=location]:border-accent aria-[current=location]:ring-2 aria-[current=location]:ring-accent"
        style={{
          background: `linear-gradient(${scene.sky[0]}, ${scene.sky[1]} 45%, ${scene.ground} 46%, #0a0c1f)`,
        }}
        onClick={() => {
          if (!here) driver.act({ type: 'travel', to });
          driver.open(undefined);
        }}
      >
        <Picture icon={icon} className="text-5xl" />
        <b className="text-base leading-tight">{t(name)}</b>
        {level !== undefined && (
          <span className={risky ? 'font-bold text-bad' : ''}>
            {t(risky ? { en: 'Lv {n}, risky', zh: '{n}级，危险' } : { en: 'Lv {n}', zh: '{n}级' }, {
              n: level,
            })}
          </span>
        )}
        <span className="text-xs text-muted">
          {here ? t({ en: 'You are here', zh: '当前位置' }) : note}
        </span>
      </button>
    </li>
  );
}

const GRID = 'grid grid-cols-2 gap-2 md:grid-cols-4';

export function WorldMap({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const hero = useDriverState((state) => state.view.hero);
  const home = content.realms.get(hero.realm);
  return (
    <>
      {balance.realms
        .filter(({ firstLevel }) => firstLevel <= hero.level)
        .toReversed()
        .map(({ id: key, firstLevel, lastLevel }) => {
          const realm = content.realms.all.find((each) => each.key === key) ?? home;
          const within = ({ level }: { level: number }): boolean =>
            level >= firstLevel && level <= lastLevel;
          return (
            <section key={key} className="space-y-2">
              <h3 className="font-display text-lg">
                {t({ en: '{name} realm', zh: '{name}境' }, { name: t(realm.name) })}
              </h3>
              <ul className={GRID}>
                {world.areas.map(({ id, explored, story }) => {
                  const area = content.areas.get(id);
                  const note = story
                    ? t({ en: 'Explored ×{n}', zh: '已探索{n}次' }, { n: explored })
                    : t({ en: 'Not yet visited', zh: '尚未到访' });
                  return (
                    within(area) && (
                      <Destination
                        key={id}
                        to={id}
                        icon={area.icon}
                        name={area.name}
                        level={area.level}
                        note={note}
                        scene={{ ...realm.scene, ...area.scene }}
                      />
                    )
                  );
                })}
                {world.dungeons.map(({ id, level, cleared }) => {
                  const dungeon = content.dungeons.get(id);
                  const note = t(
                    { en: 'Dungeon, cleared ×{n}', zh: '秘境，已通关{n}次' },
                    { n: cleared },
                  );
                  return (
                    within(dungeon) && (
                      <Destination
                        key={id}
                        to={id}
                        icon={dungeon.icon}
                        name={dungeon.name}
                        level={level}
                        note={note}
                        scene={realm.scene}
                      />
                    )
                  );
                })}
                {realm === home && (
                  <>
                    <Destination
                      to="town"
                      icon="🏯"
                      name={home.town}
                      note={t({ en: 'Town', zh: '城镇' })}
                      scene={home.scene}
                    />
                    <Destination
                      to="tower"
                      icon="🗼"
                      name={GLOSSARY.tower.name}
                      level={world.tower.level}
                      note={t({ en: 'Floor {n}', zh: '第{n}层' }, { n: world.tower.floor })}
                      scene={home.scene}
                    />
                  </>
                )}
              </ul>
            </section>
          );
        })}
    </>
  );
}
