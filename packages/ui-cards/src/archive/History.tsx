import { nameOf, readRunRecord, statisticsOf, type RunRecord } from '@game/battle-engine';
import { useLanguage, useT, listNames, PastRuns, type Telling, type Watch } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../table/context.ts';
import { Emblem } from '../text/Emblem.tsx';

export function History({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const names = (
    section: 'cards' | 'relics' | 'enemies' | 'characters',
    ids: readonly string[],
  ): string =>
    listNames(
      ids,
      (id) => {
        const found = content[section].find(id);
        return found && nameOf(found, language);
      },
      language,
    );

  const tell = ({ floor, difficulty, battles, ...record }: RunRecord): Telling => {
    const character = content.characters.find(record.character);
    return {
      picture: character && <Emblem look={character} />,
      title: names('characters', [record.character]),
      summary: t(
        { en: 'Floor {floor} · difficulty {difficulty}', zh: '第{floor}层 · 难度{difficulty}' },
        { floor, difficulty },
      ),
      mark: record.score,
      facts: [
        [{ en: 'Deck', zh: '牌组' }, names('cards', record.deck)],
        [{ en: 'Relics', zh: '遗物' }, names('relics', record.relics)],
      ],
      more: (
        <ol className="text-muted">
          {battles.map((battle, index) => (
            <li key={index} className={battle.won ? '' : 'text-bad'}>
              {t(
                {
                  en: 'Floor {floor}: {foes}; turns {turns}, HP {before} → {after}',
                  zh: '第{floor}层：{foes}；{turns}回合，生命 {before} → {after}',
                },
                {
                  floor: battle.floor,
                  foes: names('enemies', battle.enemies),
                  turns: battle.turns,
                  before: battle.hpBefore,
                  after: battle.hpAfter,
                },
              )}
            </li>
          ))}
        </ol>
      ),
    };
  };

  return (
    <PastRuns
      game="cards"
      read={readRunRecord}
      figures={(records) => {
        const totals = statisticsOf(records);
        return [
          [{ en: 'Best score', zh: '最高分' }, totals.bestScore],
          [{ en: 'Best floor', zh: '最高层' }, totals.bestFloor],
          [{ en: 'Longest streak', zh: '最长连胜' }, totals.longestStreak],
          [{ en: 'Hardest win', zh: '最高通关难度' }, totals.hardestWin ?? '–'],
        ];
      }}
      remark={(records) => {
        const { battlesWon, banes } = statisticsOf(records);
        return (
          banes[0] &&
          t(
            {
              en: 'Battles won: {n}. Your bane: {foes}.',
              zh: '共赢得{n}场战斗。你的克星：{foes}。',
            },
            { n: battlesWon, foes: names('enemies', banes[0].enemies) },
          )
        );
      }}
      tell={tell}
      onWatch={onWatch}
    />
  );
}
