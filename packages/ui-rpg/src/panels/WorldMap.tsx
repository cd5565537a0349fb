import { isFile, type Pictured, type Text } from '@game/kernel';
import { GLOSSARY, type RealmDefinition } from '@game/rpg-engine';
import { mediaUrl, useT } from '@game/ui';
import type { ReactElement } from 'react';
import {
  useFeatures,
  useGame,
  useDriver,
  useDriverState,
  type WorldProps,
} from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Portrait.tsx';
import { useIcons, useRealmName } from '../text/wording.ts';

interface Props {
  readonly to: string;
  readonly look: Pick<Pictured, 'art' | 'icon'>;
  readonly name: Text;
  readonly level?: number;
  readonly note: string;
  readonly scene: RealmDefinition['scene'];
}

function Destination({ to, look, name, level, note, scene }: Props): ReactElement {
  const t = useT();
  const driver = useDriver();
  const { hero, place } = useDriverState((state) => state.view);
  const here = to === ('id' in place ? place.id : place.at);
  const backdrop = mediaUrl(look.art);
  const colors = `linear-gradient(${scene.sky[0]}, ${scene.sky[1]} 45%, ${scene.ground} 46%, var(--color-night))`;
  const risky = level !== undefined && level > hero.level;
  return (
    <li>
      <button
        type="button"
        aria-current={here && 'location'}
        className="outlined flex size-full flex-col items-center gap-1 rounded-xl border border-white/25 px-2 py-3 text-center text-sm transition hover:brightness-125 aria-[current=location]:border-accent aria-[current=location]:ring-2 aria-[current=location]:ring-accent"
        style={{
          background: backdrop
            ? `linear-gradient(transparent 30%, var(--color-night)), url("${backdrop}#${to}") center / cover, ${colors}`
            : colors,
        }}
        onClick={() => {
          if (!here) driver.act({ type: 'travel', to });
          driver.open(undefined);
        }}
      >
        {backdrop ? <span className="h-12" /> : <Emblem entry={look} className="text-5xl" />}
        <b className="text-base leading-tight">{t(name)}</b>
        {level !== undefined && (
          <span className={risky ? 'font-bold text-bad' : ''}>
            {t(risky ? m.worldMap.riskyLevel : m.common.lvN, {
              n: level,
            })}
          </span>
        )}
        <span className="text-xs text-muted">{here ? t(m.worldMap.youAreHere) : note}</span>
      </button>
    </li>
  );
}

const GRID = 'grid grid-cols-2 gap-2 md:grid-cols-4';

export function WorldMap({ world }: WorldProps): ReactElement {
  const t = useT();
  const { content, balance } = useGame();
  const hero = useDriverState((state) => state.view.hero);
  const { tower } = useFeatures();
  const { inn } = useIcons();
  const realmName = useRealmName();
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
              <h3 className="font-display text-lg">{realmName(realm)}</h3>
              <ul className={GRID}>
                {world.areas.map(({ id, explored, story }) => {
                  const area = content.areas.get(id);
                  const note = story
                    ? t(m.worldMap.exploredN, { n: explored })
                    : t(m.worldMap.notYetVisited);
                  return (
                    within(area) && (
                      <Destination
                        key={id}
                        to={id}
                        look={area}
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
                  const note = t(m.worldMap.dungeonCleared, { n: cleared });
                  return (
                    within(dungeon) && (
                      <Destination
                        key={id}
                        to={id}
                        look={dungeon}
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
                      look={{ icon: inn, art: isFile(home.art) ? home.art : undefined }}
                      name={home.town}
                      note={t(m.worldMap.town)}
                      scene={home.scene}
                    />
                    {tower && (
                      <Destination
                        to="tower"
                        look={{ icon: '🗼' }}
                        name={GLOSSARY.tower.name}
                        level={world.tower.level}
                        note={t(m.worldMap.floorN, { n: world.tower.floor })}
                        scene={home.scene}
                      />
                    )}
                  </>
                )}
              </ul>
            </section>
          );
        })}
    </>
  );
}
