import { useLanguage, useT, listNames, best, PastRuns, type Watch } from '@game/ui';
import type { ReactElement } from 'react';
import { useGame } from '../journey/context.ts';
import { figure, Portrait } from '../text/Portrait.tsx';
import { readSagaRecord } from './record.ts';

export function History({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { content, balance } = useGame();
  const names = (section: 'realms' | 'skills', ids: readonly string[]): string =>
    listNames(ids, (id) => content[section].find(id)?.name, language);
  return (
    <PastRuns
      game="rpg"
      read={readSagaRecord}
      figures={(records) => [
        [{ en: 'Best level', zh: '最高等级' }, best(records, ({ level }) => level)],
        [{ en: 'Best tower floor', zh: '试炼塔最高层' }, best(records, ({ floor }) => floor)],
        [{ en: 'Most quests', zh: '最多任务' }, best(records, ({ quests }) => quests)],
        [
          { en: 'Battles won', zh: '战斗胜利' },
          figure(records.reduce((sum, { victories }) => sum + victories, 0)),
        ],
      ]}
      tell={({ realm, difficulty, level, days, victories, quests, floor, skills }) => ({
        picture: <Portrait entry={content.realms.find(realm) ?? {}} />,
        title: t({ en: '{name} realm', zh: '{name}境' }, { name: names('realms', [realm]) }),
        summary: t(
          { en: '{difficulty} · day {days}', zh: '{difficulty} · 第{days}天' },
          { difficulty: t(balance.rules.difficulties[difficulty]?.name ?? difficulty), days },
        ),
        mark: t({ en: 'Lv {n}', zh: '{n}级' }, { n: level }),
        facts: [
          [{ en: 'Battles won', zh: '战斗胜利' }, figure(victories)],
          [{ en: 'Quests', zh: '任务' }, figure(quests)],
          [{ en: 'Tower floor', zh: '试炼塔层数' }, figure(floor)],
          [{ en: 'Skills', zh: '技能' }, names('skills', skills)],
        ],
      })}
      onWatch={onWatch}
    />
  );
}
