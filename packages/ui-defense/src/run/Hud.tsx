import { formatNumber } from '@game/realtime-defense';
import { IconButton, MenuButton, Meter, Picture, useT } from '@game/ui';
import { useRef, type ReactElement } from 'react';
import { useContent, useDriver, useDriverState, useWatcher } from '../driver/context.ts';
import { animate } from '../driver/motion.ts';
import { shownWave } from './shown-wave.ts';

/** The least HP that is shown as more than none. */
const LEAST_HP = 0.01;

function Clock(): ReactElement {
  const t = useT();
  const wave = useDriverState(({ view }) => shownWave(view));
  const last = useDriverState(({ view }) => (view.endless ? '∞' : view.waves));
  const won = useDriverState(({ view }) => view.wave > shownWave(view));
  const seconds = useDriverState(({ view }) => Math.ceil(view.overtimeLeft ?? view.secondsLeft));
  const overtime = useDriverState(({ view }) => view.overtimeLeft !== undefined);
  return (
    <div className="flex items-baseline gap-x-2 whitespace-nowrap [grid-area:clock] max-[26rem]:flex-wrap max-[26rem]:leading-tight">
      <h1 className="font-display font-black text-accent wide:text-2xl">
        {t({ en: 'Wave {wave}', zh: '第{wave}波' }, { wave })}
        <span className="text-sm font-normal text-muted">/{last}</span>
      </h1>
      {!won && (
        <span
          role="timer"
          className={`min-w-[2.4em] font-display font-black tabular-nums wide:text-2xl ${overtime ? 'text-bad' : ''}`}
        >
          {t(
            overtime
              ? { en: 'Boss! {seconds}s', zh: '首领！{seconds}秒' }
              : { en: '{seconds}s', zh: '{seconds}秒' },
            { seconds },
          )}
        </span>
      )}
    </div>
  );
}

function Vitals(): ReactElement {
  const t = useT();
  const content = useContent();
  const hp = useDriverState(({ view }) => view.hp);
  const maxHp = useDriverState(({ view }) => view.build.stats.maxHp.total);
  const xp = useDriverState(({ view }) => Math.floor(view.xp));
  const xpNeeded = useDriverState(({ view }) => view.xpNeeded);
  const level = useDriverState(({ view }) => view.level);
  const gold = useDriverState(({ view }) => view.gold);
  const chests = useDriverState(({ view }) => view.chests);
  const dps = useDriverState(({ view }) => view.build.dps);
  const character = useDriverState(({ view }) => view.character);
  const face = useRef<HTMLSpanElement>(null);
  useWatcher({
    events: (events) =>
      events.some(({ type }) => type === 'lineHit') &&
      animate(face.current, { rotate: ['-25deg', '20deg', '0deg'], scale: ['1.4', '1'] }, 300),
  });
  const figure = (icon: string, label: string, value: string): ReactElement => (
    <span
      role="img"
      aria-label={`${label} ${value}`}
      title={label}
      className="flex items-center gap-1 font-bold tabular-nums wide:min-w-20 wide:text-xl"
    >
      <Picture icon={icon} />
      {value}
    </span>
  );
  return (
    <div className="flex min-w-0 items-center gap-2 text-xs [grid-area:vitals] wide:gap-4 wide:text-base">
      <span ref={face} className="grid text-2xl wide:text-4xl">
        <Picture icon={content.characters.find(character ?? '')?.icon} />
      </span>
      <Meter
        label={t({ en: 'HP', zh: '生命' })}
        value={hp > 0 ? Math.max(hp, LEAST_HP) : 0}
        max={maxHp}
        format={formatNumber}
        paint="linear-gradient(#f04a6c, #a81c44)"
        className="max-w-64 min-w-[5.6em] flex-[3]"
      />
      <b className="whitespace-nowrap">{t({ en: 'Lv {level}', zh: '{level}级' }, { level })}</b>
      <Meter
        label={t({ en: 'XP', zh: '经验' })}
        value={Math.min(xp, xpNeeded)}
        max={xpNeeded}
        paint="linear-gradient(#17a893, #0b6a63)"
        className="max-w-40 min-w-[4.4em] flex-[2]"
      />
      {figure('🪙', t({ en: 'Gold', zh: '金币' }), String(gold))}
      <span className="hidden wide:contents">
        {figure('⚔️', t({ en: 'Damage a second', zh: '每秒伤害' }), formatNumber(Math.round(dps)))}
      </span>
      {chests > 0 && figure('🎁', t({ en: 'Chests', zh: '宝箱' }), String(chests))}
    </div>
  );
}

function TimeControls(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const paused = useDriverState((state) => state.paused);
  const speed = useDriverState((state) => state.speed);
  const fighting = useDriverState(({ view }) => view.fighting);
  return (
    <>
      {paused ? (
        <IconButton
          art="play-button"
          label={t({ en: 'Resume', zh: '继续' })}
          onClick={() => driver.pause(false)}
        />
      ) : (
        <IconButton
          art="pause-button"
          label={t({ en: 'Pause', zh: '暂停' })}
          disabled={!fighting}
          onClick={() => driver.pause(true)}
        />
      )}
      <button
        type="button"
        aria-label={t({ en: 'Speed {speed}×', zh: '速度{speed}×' }, { speed })}
        className="button min-w-11 px-0 wide:min-w-14"
        onClick={() => driver.faster()}
      >
        {speed}×
      </button>
    </>
  );
}

export function Hud({ onStats }: { onStats: () => void }): ReactElement {
  const t = useT();
  const { watching } = useDriver();
  return (
    <header className="hud">
      <Clock />
      <Vitals />
      <div className="flex justify-end gap-1.5 [grid-area:buttons]">
        {!watching && <TimeControls />}
        <IconButton
          art="histogram"
          label={t({ en: 'Stats and log', zh: '属性与记录' })}
          onClick={onStats}
        />
        <MenuButton />
      </div>
    </header>
  );
}
