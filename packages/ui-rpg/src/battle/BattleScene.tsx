import type { Text } from '@game/kernel';
import { hintsIn, type BattleView } from '@game/rpg-engine';
import { SparkLayer, useKeys, useMusic, useT, useTutorial } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Commands } from './Commands.tsx';
import { FighterFigure } from './FighterFigure.tsx';
import { useAim } from './aim.ts';

const LESSONS: readonly Text[] = [
  m.battleScene.lessonMoves,
  m.battleScene.lessonMp,
  m.battleScene.lessonSteps,
  m.battleScene.lessonElements,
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
  const [hint] = hintsIn(useGame().content, battle);
  const aim = useAim();
  const { enemies } = useGame().content;
  const isBoss = battle.enemies.some(({ enemy }) => enemy && enemies.get(enemy).type === 'boss');
  useMusic(isBoss ? 'boss' : 'battle');
  useKeys((key) => key === 't' && aim.pickNext());
  return (
    <section aria-label={t(m.battleScene.battle)} className="relative flex min-h-0 flex-1 flex-col">
      <div className="rpg-field">
        <div className="lineup rpg-heroes" data-party={battle.allies?.length}>
          <FighterFigure fighter={hero} aim={aim} />
          {battle.allies?.map((ally) => (
            <FighterFigure key={ally.slot} fighter={ally} aim={aim} />
          ))}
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
      {hint && !lesson && (
        <p
          role="status"
          key={hint.id}
          className="panel mx-1 animate-rise self-center border-accent/60 px-2 py-0.5 text-center text-xs leading-tight short:text-[11px] wide:px-4 wide:py-1 wide:text-base"
        >
          <b className="text-accent">{t(hint.name)}</b> {t(hint.description ?? '')}
        </p>
      )}
      <Commands battle={battle} aim={aim} active={active} />
      <SparkLayer />
    </section>
  );
}
