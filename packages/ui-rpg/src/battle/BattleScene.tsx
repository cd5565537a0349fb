import type { Text } from '@game/kernel';
import type { BattleView } from '@game/rpg-engine';
import { SparkLayer, useKeys, useT, useTutorial } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriverState } from '../driver/context.ts';
import { Commands } from './Commands.tsx';
import { FighterFigure } from './FighterFigure.tsx';
import { useAim } from './aim.ts';

const LESSONS: readonly Text[] = [
  {
    en: 'Pick a move below. The sign above an enemy is what it will do this round.',
    zh: '在下方选择招式。敌人头顶的标志是它本回合的行动。',
  },
  {
    en: 'Skills cost MP. Attacking restores a little; defending restores more and softens blows.',
    zh: '技能消耗法力。攻击回复少量法力，防御回复更多，还能减轻伤害。',
  },
  {
    en: 'Press a damage number beside a fighter to see its seven steps.',
    zh: '点按角色旁的伤害数字，可查看它的七个计算步骤。',
  },
  {
    en: '▲ marks an element that is strong here, and ▼ one that is weak. Weather and the hour count too.',
    zh: '▲ 表示属性占优，▼ 表示不利。天气和时辰也有影响。',
  },
];

function useLesson(round: number): Text | undefined {
  const { victories } = useGame().metrics();
  const [teaching] = useTutorial(round > LESSONS.length || victories > 0);
  return teaching ? LESSONS[round - 1] : undefined;
}

export function BattleScene({
  battle,
  active,
}: {
  battle: BattleView;
  active: boolean;
}): ReactElement {
  const t = useT();
  const hero = useDriverState((state) => state.view.hero);
  const lesson = useLesson(battle.round);
  const aim = useAim();
  useKeys((key) => key === 't' && aim.pickNext());
  return (
    <section
      aria-label={t({ en: 'Battle', zh: '战斗' })}
      className="relative flex min-h-0 flex-1 flex-col"
    >
      <div className="rpg-field">
        <div className="lineup rpg-heroes">
          <FighterFigure fighter={hero} aim={aim} />
        </div>
        <div className="lineup rpg-foes">
          {battle.enemies.map((enemy) => (
            <FighterFigure key={enemy.slot} fighter={enemy} aim={aim} />
          ))}
        </div>
      </div>
      {lesson && (
        <p
          role="status"
          key={battle.round}
          className="panel mx-2 mb-1 animate-rise self-center border-accent/60 px-3 py-1 text-center text-xs wide:text-base"
        >
          {t(lesson)}
        </p>
      )}
      <Commands battle={battle} aim={aim} active={active} />
      <SparkLayer />
    </section>
  );
}
