import { Button, animate, IconButton, MenuButton, Meter, Picture, useT } from '@game/ui';
import { useRef, type ReactElement } from 'react';
import { useContent, useDriver, useDriverState, useWatcher } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';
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
        {t(m.hud.waveN, { wave })}
        <span className="text-sm font-normal text-muted">/{last}</span>
      </h1>
      {!won && (
        <span
          role="timer"
          className={`min-w-[2.4em] font-display font-black tabular-nums wide:text-2xl ${overtime ? 'text-bad' : ''}`}
        >
          {t(overtime ? m.hud.overtime : m.hud.seconds, { seconds })}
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
  const character = content.characters.find(useDriverState(({ view }) => view.character) ?? '');
  const { formatNumber } = useNumbers();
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
        <Picture art={character?.art} icon={character?.icon} />
      </span>
      <Meter
        label={t(m.hud.hp)}
        value={hp > 0 ? Math.max(hp, LEAST_HP) : 0}
        max={maxHp}
        format={formatNumber}
        paint="linear-gradient(#f04a6c, #a81c44)"
        className="max-w-64 min-w-[5.6em] flex-[3]"
      />
      <b className="whitespace-nowrap">{t(m.hud.levelN, { level })}</b>
      <Meter
        label={t(m.hud.xp)}
        value={Math.min(xp, xpNeeded)}
        max={xpNeeded}
        paint="linear-gradient(#17a893, #0b6a63)"
        className="max-w-40 min-w-[4.4em] flex-[2]"
      />
      {figure('🪙', t(m.hud.gold), String(gold))}
      <span className="hidden wide:contents">
        {figure('⚔️', t(m.common.damageASecond), formatNumber(Math.round(dps)))}
      </span>
      {chests > 0 && figure('🎁', t(m.hud.chests), String(chests))}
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
        <IconButton art="play-button" label={t(m.hud.resume)} onClick={() => driver.pause(false)} />
      ) : (
        <IconButton
          art="pause-button"
          label={t(m.hud.pause)}
          disabled={!fighting}
          onClick={() => driver.pause(true)}
        />
      )}
      <Button
        aria-label={t(m.hud.speed, { speed })}
        className="min-w-11 px-0 wide:min-w-14"
        onClick={() => driver.faster()}
      >
        {speed}×
      </Button>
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
        <IconButton art="histogram" label={t(m.common.statsAndLog)} onClick={onStats} />
        <MenuButton />
      </div>
    </header>
  );
}
