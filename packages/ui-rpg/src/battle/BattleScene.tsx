import type { Text } from '@game/kernel';
import type { BattleView, SagaAction } from '@game/rpg-engine';
import { SparkLayer, useT, changeSettings, useSettings, useKeys } from '@game/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useGame, useJourney, useJourneyState } from '../journey/context.ts';
import { Commands } from './Commands.tsx';
import { FighterFigure } from './FighterFigure.tsx';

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
  const taught = useSettings((settings) => settings.taught);
  const learning = !useJourney().watching && !taught.includes('rpg');
  const { victories } = useGame().metrics();
  const done = round > LESSONS.length || victories > 0;
  useEffect(() => {
    if (learning && done) changeSettings({ taught: [...taught, 'rpg'] });
  }, [learning, done, taught]);
  return learning && !done ? LESSONS[round - 1] : undefined;
}

export function BattleScene({
  battle,
  active,
}: {
  battle: BattleView;
  active: boolean;
}): ReactElement {
  const t = useT();
  const game = useGame();
  const hero = useJourneyState((state) => state.view.hero);
  const animating = useJourneyState((state) => state.animating);
  const [picked, setPicked] = useState<number>();
  const [considered, setConsidered] = useState<SagaAction>();
  const lesson = useLesson(battle.round);
  const standing = battle.enemies.filter(({ hp }) => hp > 0).map(({ slot }) => slot);
  const target = picked !== undefined && standing.includes(picked) ? picked : standing[0];
  useKeys(
    (key) =>
      key === 't' && setPicked(standing[(standing.indexOf(target ?? 0) + 1) % standing.length]),
  );
  const soon =
    considered && !animating && !game.whyNot(considered)
      ? game.project(considered).everyHp
      : undefined;
  return (
    <section
      aria-label={t({ en: 'Battle', zh: '战斗' })}
      className="relative flex min-h-0 flex-1 flex-col"
    >
      <div className="saga-field">
        <div className="lineup saga-heroes">
          <FighterFigure fighter={hero} soon={soon?.[hero.slot]} />
        </div>
        <div className="lineup saga-foes">
          {battle.enemies.map((enemy) => (
            <FighterFigure
              key={enemy.slot}
              fighter={enemy}
              soon={soon?.[enemy.slot]}
              targeted={standing.length > 1 && enemy.slot === target}
              onPick={() => setPicked(enemy.slot)}
            />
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
      <Commands battle={battle} target={target} active={active} onConsider={setConsidered} />
      <SparkLayer />
    </section>
  );
}
