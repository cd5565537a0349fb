import { formatNumber } from '@game/realtime-defense';
import { useLanguage, useT, listNames, best, PastRuns, Picture, type Watch } from '@game/ui';
import type { ReactElement } from 'react';
import { useContent } from '../desk/context.ts';
import { readRunRecord } from './record.ts';

export function History({ onWatch }: { onWatch: Watch }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const names = (
    section: 'weapons' | 'items' | 'characters' | 'difficulties',
    ids: readonly string[],
  ): string => listNames(ids, (id) => content[section].find(id)?.name, language);
  return (
    <PastRuns
      game="defense"
      read={readRunRecord}
      figures={(records) => [
        [{ en: 'Most waves', zh: '最多波数' }, best(records, ({ waves }) => waves)],
        [{ en: 'Best level', zh: '最高等级' }, best(records, ({ level }) => level)],
        [
          { en: 'Best damage a second', zh: '最高每秒伤害' },
          formatNumber(best(records, ({ dps }) => dps)),
        ],
        [
          { en: 'Trolls blocked', zh: '拉黑人数' },
          formatNumber(records.reduce((sum, { kills }) => sum + kills, 0)),
        ],
      ]}
      tell={({ character, difficulty, outcome, waves, kills, level, dps, weapons, items }) => ({
        picture: <Picture icon={content.characters.find(character)?.icon} />,
        title: names('characters', [character]),
        summary: t(
          { en: '{difficulty} · level {level}', zh: '{difficulty} · {level}级' },
          { difficulty: names('difficulties', [difficulty]), level },
        ),
        mark: t(
          { en: 'Wave {n}', zh: '第{n}波' },
          { n: outcome === 'victory' ? waves : waves + 1 },
        ),
        facts: [
          [{ en: 'Trolls blocked', zh: '拉黑人数' }, formatNumber(kills)],
          [{ en: 'Damage a second', zh: '每秒伤害' }, formatNumber(dps)],
          [{ en: 'Ammo', zh: '弹药' }, names('weapons', weapons)],
          [{ en: 'Items', zh: '道具' }, names('items', items)],
        ],
      })}
      onWatch={onWatch}
    />
  );
}
