import type { WaveSummary } from '@game/realtime-defense';
import { Button, EndScreen, Overlay, Picture, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent, useDriver, useDriverState, useWording } from '../driver/context.ts';
import { HeroEnding } from '../field/HeroEnding.tsx';
import { m } from '../messages/index.ts';
import { useNumbers } from '../text/numbers.ts';

/** Each piece's share of a wave's damage. */
function DamageChart({ summary: { pieces, dealt } }: { summary: WaveSummary }): ReactElement {
  const t = useT();
  const content = useContent();
  const { formatNumber } = useNumbers();
  const fromItems = dealt - pieces.reduce((sum, { damage }) => sum + damage, 0);
  const rows = [
    ...pieces.map(({ id, tier, damage }) => ({
      art: content.weapons.get(id).art,
      icon: content.weapons.get(id).icon,
      name: `${t(content.weapons.get(id).name)} ${'★'.repeat(tier)}`,
      damage,
    })),
    ...(fromItems >= 1
      ? [{ art: undefined, icon: '🎒', name: t(m.common.items), damage: fromItems }]
      : []),
  ];
  const most = Math.max(1, ...rows.map(({ damage }) => damage));
  return (
    <ul
      aria-label={t(m.reports.damageByPiece)}
      tabIndex={0}
      className={`panel grid max-h-[min(42dvh,100dvh-16rem)] w-full gap-x-5 gap-y-1 overflow-y-auto p-3 text-left text-sm ${rows.length > 9 ? 'max-w-4xl wide:grid-cols-2' : 'max-w-xl'}`}
    >
      {rows.map(({ art, icon, name, damage }, index) => (
        <li key={index} className="flex items-center gap-2">
          <Picture art={art} icon={icon} className="text-2xl" />
          <span className="relative isolate flex flex-1 justify-between gap-2 px-2 py-0.5">
            <span
              className="absolute inset-y-0 left-0 -z-10 rounded bg-accent/25"
              style={{ width: `${(100 * damage) / most}%` }}
            />
            {name} <b className="tabular-nums">{formatNumber(Math.round(damage))}</b>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function SummaryPanel(): ReactElement | undefined {
  const t = useT();
  const driver = useDriver();
  const wording = useWording();
  const { formatNumber, signed } = useNumbers();
  const { summary, wave } = useDriverState(({ view }) => view);
  return (
    summary && (
      <Overlay
        title={t(m.reports.waveCleared, { wave: wave - 1 })}
        lead={t(wording.waveCleared, {
          kills: summary.kills,
          gold: signed(summary.gold),
          taken: formatNumber(summary.taken),
        })}
      >
        <DamageChart summary={summary} />
        <Button
          primary
          className="min-w-44 text-lg"
          onClick={() => driver.store.setState({ reviewing: false })}
        >
          {t(m.reports.goOn)}
        </Button>
      </Overlay>
    )
  );
}

export function WonPanel(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const wording = useWording();
  return (
    <Overlay title={t(wording.wonTitle)} lead={t(wording.won)}>
      <Picture icon="🏆" className="loot text-[min(8rem,18dvh)]" />
      <div className="flex gap-3">
        <Button primary className="text-lg" onClick={() => driver.act({ type: 'goEndless' })}>
          {t(m.reports.endlessMode)}
        </Button>
        <Button className="text-lg" onClick={() => driver.act({ type: 'retire' })}>
          {t(wording.retire)}
        </Button>
      </div>
    </Overlay>
  );
}

export function OverPanel(): ReactElement {
  const wording = useWording();
  const t = useT();
  const { formatNumber } = useNumbers();
  const { outcome, summary, wave, kills, level, build, overtimeLeft } = useDriverState(
    ({ view }) => view,
  );
  const figures = [
    [m.reports.wavesCleared, wave - 1],
    [wording.kills, kills],
    [m.reports.level, level],
    [m.common.damageASecond, formatNumber(Math.round(build.dps))],
  ] as const;
  return (
    <EndScreen
      figures={figures}
      title={t(outcome === 'victory' ? m.reports.victory : m.reports.gameOver)}
      lead={t(
        outcome === 'victory'
          ? wording.victory
          : overtimeLeft === 0
            ? m.reports.timeRanOut
            : wording.defeat,
      )}
    >
      <HeroEnding />
      {summary && (
        <div className="flex w-full justify-center *:max-h-[24dvh] [@media(max-height:40rem)]:*:max-h-16">
          <DamageChart summary={summary} />
        </div>
      )}
    </EndScreen>
  );
}
