import { GLOSSARY, type Entry } from '@game/rpg-engine';
import {
  IconButton,
  MenuButton,
  Meter,
  Picture,
  Tooltip,
  UndoButton,
  useLanguage,
  useT,
} from '@game/ui';
import type { ReactElement, ReactNode } from 'react';
import { useFeatures, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem, brief, figure } from '../text/Portrait.tsx';
import { EntryTip, KeywordTip, type Keyword } from '../text/Tips.tsx';
import { useRealmName } from '../text/wording.ts';

export const HP_PAINT = 'linear-gradient(#ff7d8c, #b3243f)';
export const MP_PAINT = 'linear-gradient(#6fb4ff, #2c4fc0)';

const CHIP =
  'flex min-h-7 short:min-h-6 items-center gap-1 rounded-full bg-black/45 px-1 text-xs whitespace-nowrap wide:px-2 wide:text-sm';

function Figure({
  id,
  icon,
  exactly,
  children,
}: {
  id: Keyword;
  icon: string;
  exactly?: number;
  children: ReactNode;
}): ReactElement {
  const t = useT();
  return (
    <Tooltip
      placement="bottom"
      className={`${CHIP} font-bold tabular-nums`}
      tip={<KeywordTip id={id}>{exactly !== undefined && <b>{figure(exactly)}</b>}</KeywordTip>}
    >
      <Picture icon={icon} />
      <span className="sr-only">{t(GLOSSARY[id].name)}</span>
      {children}
    </Tooltip>
  );
}

export const HOLDERS = m.topBar.holders;

function Chip({ entry, note }: { entry: Entry; note?: string }): ReactElement {
  const t = useT();
  return (
    <Tooltip
      placement="bottom"
      className={CHIP}
      tip={<EntryTip entry={entry}>{note && <b className="block">{note}</b>}</EntryTip>}
    >
      <Emblem entry={entry} className="text-lg" />
      <span className="sr-only wide:not-sr-only">{t(entry.name)}</span>
    </Tooltip>
  );
}

export function TopBar(): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const { content } = driver.game;
  const { hero, sky, realm, battle } = useDriverState((state) => state.view);

  const has = useFeatures();
  const realmName = useRealmName();
  // A sky that never changes says nothing.
  const terms = [
    [content.weathers, sky.weather],
    [content.timesOfDay, sky.timeOfDay],
    [content.seasons, sky.season],
  ] as const;
  const { exp, expToNextLevel } = hero;
  const expLabel = expToNextLevel
    ? `${figure(exp)}/${figure(expToNextLevel)}`
    : t(has.basic ? m.goal.highestLevel : m.topBar.atLevelCap);
  return (
    <header className="relative z-10 flex flex-wrap items-center gap-x-3 gap-y-1 border-b border-white/15 bg-night/75 px-2 py-1.5 text-sm short:gap-y-0.5 short:py-0.5 flat:flex-nowrap wide:px-4">
      <Tooltip
        placement="bottom"
        className="shrink-0 text-left leading-tight"
        tip={
          <KeywordTip id="exp">
            <b>{expLabel}</b>
          </KeywordTip>
        }
      >
        <b className="block font-display text-lg text-accent short:text-base short:leading-none">
          {t(m.common.levelN, { n: hero.level })}
        </b>
        <span className="text-xs text-muted">{realmName(content.realms.get(hero.realm))}</span>
      </Tooltip>
      <div className="grid min-w-0 flex-1 gap-1 short:gap-0.5 text-xs flat:max-w-44 wide:max-w-60">
        {battle ? (
          <h1 className="text-center font-display text-base tracking-widest wide:text-2xl">
            {t(m.topBar.roundN, { n: battle.round })}
          </h1>
        ) : (
          <>
            <Meter
              label={t(GLOSSARY.maxHp.name)}
              value={hero.hp}
              max={hero.maxHp}
              paint={HP_PAINT}
            />
            <Meter
              label={t(GLOSSARY.maxMp.name)}
              value={hero.mp}
              max={hero.stats.maxMp}
              paint={MP_PAINT}
            />
          </>
        )}
      </div>
      <div className="order-last flex w-full flex-wrap items-center gap-0.5 flat:order-none flat:w-auto flat:flex-2 wide:order-none wide:w-auto wide:flex-1 wide:gap-1.5">
        <Figure id="gold" icon="🪙" exactly={hero.gold}>
          {brief(hero.gold, language)}
        </Figure>
        {has.stones && (
          <Figure id="stones" icon="💎" exactly={hero.stones}>
            {brief(hero.stones, language)}
          </Figure>
        )}
        {hero.streakBonus > 0 && (
          <Figure id="streak" icon="🏅">
            +{Math.round(100 * hero.streakBonus)}%
          </Figure>
        )}
        <span className="flex-1" />
        {content.realms.get(realm).twists.map(({ passive, heldBy }) => (
          <Chip key={passive.id} entry={passive} note={t(HOLDERS[heldBy])} />
        ))}
        {terms.map(
          ([section, id], index) =>
            section.all.length > 1 && <Chip key={index} entry={section.get(id)} />,
        )}
      </div>
      <div className="flex gap-1 short:*:min-h-9">
        {!driver.watching && <UndoButton />}
        <IconButton
          art="scroll-unfurled"
          label={t(m.topBar.log)}
          onClick={() => driver.open('log')}
        />
        <MenuButton art="cog" />
      </div>
      <div
        role="meter"
        aria-label={t(GLOSSARY.exp.name)}
        aria-valuenow={exp}
        aria-valuemax={expToNextLevel ?? 0}
        aria-valuetext={expLabel}
        className="absolute -bottom-1 left-0 h-1 bg-accent shadow-[0_0_8px_var(--color-accent)] transition-[width] duration-700"
        style={{ width: `${expToNextLevel ? Math.min(100, (100 * exp) / expToNextLevel) : 100}%` }}
      />
    </header>
  );
}
