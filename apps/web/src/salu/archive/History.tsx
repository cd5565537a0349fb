import {
  nameOf,
  readRunRecord,
  statisticsOf,
  type Content,
  type RunRecord,
} from '@game/battle-engine';
import { bareName, InputError, type Language } from '@game/kernel';
import { useEffect, useState, type ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import type { PastRun } from '../../storage/database.ts';
import { download } from '../../storage/download.ts';
import { pastRuns } from '../../storage/history.ts';
import { readPickedFile } from '../../storage/read-file.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { useContent } from '../table/context.ts';
import { Emblem } from '../text/Emblem.tsx';

const OUTCOMES = {
  victory: { en: 'Victory', zh: '胜利' },
  defeat: { en: 'Defeat', zh: '战败' },
  abandoned: { en: 'Given up', zh: '已放弃' },
};

const PAGE = 20;

/** A record outlives its packs, so an ID may be all that is left of a name. */
function names(
  content: Content,
  section: 'cards' | 'relics' | 'enemies' | 'characters',
  ids: readonly string[],
  language: Language,
): string {
  const counted = new Map<string, number>();
  for (const id of ids) counted.set(id, (counted.get(id) ?? 0) + 1);
  return [...counted]
    .map(([id, count]) => {
      const found = content[section].find(id);
      return `${found ? nameOf(found, language) : bareName(id)}${count > 1 ? ` ×${count}` : ''}`;
    })
    .join(language === 'zh' ? '、' : ', ');
}

function Row({
  past,
  record,
  onWatch,
}: {
  past: PastRun;
  record: RunRecord;
  onWatch: () => void;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const character = content.characters.find(record.character);
  const { outcome, floor, difficulty, score, seed } = record;
  return (
    <li className="flex items-start gap-2 rounded-xl bg-black/30 p-2">
      <details className="min-w-0 flex-1">
        <summary className="flex cursor-pointer items-center gap-3">
          {character && <Emblem look={character} className="text-4xl" />}
          <span className="flex-1">
            <b className={outcome === 'victory' ? 'text-good' : ''}>{t(OUTCOMES[outcome])}</b> ·{' '}
            {names(content, 'characters', [record.character], language)}
            <span className="block text-sm text-muted">
              {t(
                {
                  en: 'Floor {floor} · difficulty {difficulty} · {date}',
                  zh: '第{floor}层 · 难度{difficulty} · {date}',
                },
                { floor, difficulty, date: new Date(past.endedAt).toLocaleDateString(language) },
              )}
            </span>
          </span>
          <b className="text-xl text-accent tabular-nums">{score}</b>
          <span aria-hidden className="text-muted">
            ▾
          </span>
        </summary>
        <div className="mt-2 space-y-2 text-sm wrap-anywhere">
          <p>
            <b>{t({ en: 'Seed', zh: '种子' })}</b> {seed}
          </p>
          <p>
            <b>{t({ en: 'Deck', zh: '牌组' })}</b> {names(content, 'cards', record.deck, language)}
          </p>
          <p>
            <b>{t({ en: 'Relics', zh: '遗物' })}</b>{' '}
            {names(content, 'relics', record.relics, language)}
          </p>
          <ol className="text-muted">
            {record.battles.map((battle, index) => (
              <li key={index} className={battle.won ? '' : 'text-bad'}>
                {t(
                  {
                    en: 'Floor {floor}: {foes}; turns {turns}, HP {before} → {after}',
                    zh: '第{floor}层：{foes}；{turns}回合，生命 {before} → {after}',
                  },
                  {
                    floor: battle.floor,
                    foes: names(content, 'enemies', battle.enemies, language),
                    turns: battle.turns,
                    before: battle.hpBefore,
                    after: battle.hpAfter,
                  },
                )}
              </li>
            ))}
          </ol>
        </div>
      </details>
      <button type="button" className="button px-2" onClick={onWatch}>
        {t({ en: 'Watch', zh: '回放' })}
      </button>
    </li>
  );
}

function readable(past: PastRun): { past: PastRun; record: RunRecord }[] {
  try {
    return [{ past, record: readRunRecord(past.record) }];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function History({
  onWatch,
  onClose,
}: {
  onWatch: (read: () => unknown) => void;
  onClose: () => void;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const [all, setAll] = useState<readonly PastRun[]>();
  const [listed, setListed] = useState(PAGE);
  useEffect(() => void pastRuns('cards').then(setAll), []);
  const runs = (all ?? []).flatMap(readable);
  const totals = statisticsOf(runs.map(({ record }) => record));
  const [bane] = totals.banes;
  const figures = [
    [{ en: 'Runs', zh: '局数' }, totals.runs],
    [{ en: 'Wins', zh: '胜场' }, totals.wins],
    [{ en: 'Best score', zh: '最高分' }, totals.bestScore],
    [{ en: 'Best floor', zh: '最高层' }, totals.bestFloor],
    [{ en: 'Longest streak', zh: '最长连胜' }, totals.longestStreak],
    [{ en: 'Hardest win', zh: '最高通关难度' }, totals.hardestWin ?? '–'],
  ] as const;
  return (
    <Dialog wide title={t({ en: 'History', zh: '历史记录' })} onClose={onClose}>
      <dl className="grid grid-cols-3 gap-2 text-center md:grid-cols-6">
        {figures.map(([name, value]) => (
          <div
            key={name.en}
            className="flex flex-col-reverse justify-end rounded-lg bg-black/30 p-2"
          >
            <dt className="text-xs text-muted">{t(name)}</dt>
            <dd className="text-2xl font-bold">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted">
        {all?.length === 0 &&
          t({
            en: 'Runs that you finish or give up are listed here.',
            zh: '结束或放弃的对局会记录在这里。',
          })}
        {bane &&
          t(
            {
              en: 'Battles won: {n}. Your bane: {foes}.',
              zh: '共赢得{n}场战斗。你的克星：{foes}。',
            },
            { n: totals.battlesWon, foes: names(content, 'enemies', bane.enemies, language) },
          )}{' '}
        {all &&
          all.length > runs.length &&
          t(
            {
              en: 'Entries that this version cannot read, and has kept: {n}.',
              zh: '有{n}条记录无法读取，已原样保留。',
            },
            { n: all.length - runs.length },
          )}
      </p>
      <ul className="space-y-2">
        {runs
          .toReversed()
          .slice(0, listed)
          .map((run, index) => (
            <Row key={index} {...run} onWatch={() => onWatch(() => run.past.replay)} />
          ))}
      </ul>
      <div className="flex flex-wrap gap-2">
        {runs.length > listed && (
          <button type="button" className="button" onClick={() => setListed(listed + PAGE)}>
            {t({ en: 'Show more', zh: '显示更多' })}
          </button>
        )}
        <FileButton
          onPick={(file) => {
            const read = readPickedFile(file);
            return read.catch(() => undefined).then(() => onWatch(() => read));
          }}
        >
          {t({ en: 'Watch a replay file', zh: '打开回放文件' })}
        </FileButton>
        {Boolean(all?.length) && (
          <button type="button" className="button" onClick={() => download('cards-history', all)}>
            {t({ en: 'Export history', zh: '导出历史记录' })}
          </button>
        )}
      </div>
    </Dialog>
  );
}
