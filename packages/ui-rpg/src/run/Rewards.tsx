import type { Score } from '@game/balance';
import type { Text } from '@game/kernel';
import { GLOSSARY, type Gains, type Spoils } from '@game/rpg-engine';
import { useT, Picture, Tooltip } from '@game/ui';
import { Fragment, type ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { figure } from '../text/Portrait.tsx';
import { useFeatures } from '../driver/context.ts';

type Rows = readonly (readonly [name: Text, value: string])[];

/** How a number came about, a line for each part. */
export function Breakdown({ rows }: { rows: Rows }): ReactElement {
  const t = useT();
  return (
    <span className="grid grid-cols-[1fr_auto] gap-x-4 tabular-nums">
      {rows.map(([name, value], index) => (
        <Fragment key={index}>
          <span className="text-muted">{t(name)}</span>
          <b className="text-right">{value}</b>
        </Fragment>
      ))}
    </span>
  );
}

const times = (factor: number): string => `×${figure(Math.round(100 * factor) / 100)}`;
const ENEMIES = m.rewards.enemies;
const LEVEL_CAP = m.rewards.levelCap;
const GRADE = m.rewards.grade;

export function BattleReport({
  score,
  spoils,
  rounds,
}: {
  score: Score;
  spoils: Spoils;
  rounds: number;
}): ReactElement {
  const t = useT();
  const { points } = score;
  const pay = (
    icon: string,
    name: Text,
    amount: number,
    rows: Rows,
    last: Rows = [],
  ): ReactElement => (
    <Tooltip
      className="flex items-center gap-2 text-xl font-bold wide:text-2xl"
      tip={<Breakdown rows={[...rows, [GRADE, times(score.rewardMultiplier)], ...last]} />}
    >
      <Picture icon={icon} />+{figure(amount)}{' '}
      <span className="text-sm font-normal text-muted">{t(name)}</span>
    </Tooltip>
  );
  return (
    <div className="rpg-glass flex items-center gap-6 px-6 py-4 short:py-2 wide:gap-10 wide:px-10 wide:py-6">
      <Tooltip
        label={`${t(GRADE)} ${score.grade}`}
        className="rpg-seal font-display short:text-4xl text-6xl font-bold text-accent wide:text-7xl"
        tip={
          <Breakdown
            rows={[
              [m.rewards.victory, `${points.result}`],
              [t(m.rewards.roundCount, { n: rounds }), `+${points.pace}`],
              [m.common.hpLeft, `+${points.health}`],
              [m.rewards.untouched, `+${points.untouched}`],
              [m.rewards.score, `${score.score}`],
            ]}
          />
        }
      >
        {score.grade}
      </Tooltip>
      <div className="grid gap-2 short:gap-0 flat:flex flat:gap-6">
        {pay(
          '⭐',
          GLOSSARY.exp.name,
          spoils.exp,
          [
            [ENEMIES, figure(spoils.baseExp)],
            [m.common.difficulty, times(spoils.difficulty)],
            [GLOSSARY.streak.name, times(spoils.streak)],
            [m.rewards.levelGap, times(spoils.levelGap)],
          ],
          spoils.expOverCap > 0 ? [[LEVEL_CAP, `−${figure(spoils.expOverCap)}`]] : [],
        )}
        {pay('🪙', GLOSSARY.gold.name, spoils.gold, [[ENEMIES, figure(spoils.baseGold)]])}
      </div>
    </div>
  );
}

const GAINS: readonly (readonly [keyof Gains, icon: string, name: Text])[] = [
  ['levels', '🌟', m.rewards.levels],
  ['victories', '⚔️', m.common.victories],
  ['quests', '📜', m.common.quests],
  ['finds', '🎁', m.rewards.finds],
  ['exp', '⭐', GLOSSARY.exp.name],
  ['gold', '🪙', GLOSSARY.gold.name],
  ['stones', '💎', GLOSSARY.stones.name],
  ['rounds', '⏳', m.rewards.rounds],
];

export function SittingReport({ gains }: { gains: Gains }): ReactElement {
  const t = useT();
  const { stones } = useFeatures();
  return (
    <dl className="rpg-glass grid w-full max-w-xl grid-cols-4 gap-x-1 gap-y-5 p-4 short:gap-y-2 short:p-2 flat:max-w-3xl flat:grid-cols-8">
      {GAINS.filter(([key]) => stones || key !== 'stones').map(([key, icon, name]) => (
        <div key={key} className="flex flex-col-reverse justify-end">
          <dt className="text-xs text-muted wide:text-sm">{t(name)}</dt>
          <dd className="flex flex-col items-center font-bold wide:text-2xl">
            <Picture icon={icon} className="text-3xl" />
            {figure(gains[key])}
          </dd>
        </div>
      ))}
    </dl>
  );
}
