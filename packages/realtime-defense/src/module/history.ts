import { listNames, plainText, say } from '@game/kernel';
import type { RunHistory, Session, Slots, Text } from '@game/kernel';
import { best, defineHistory, field, total } from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import type { Defense } from '../run/game.ts';
import { formatNumber } from '../text/writer.ts';

const count = field.int({ min: 0 });

const fields = {
  character: field.string(),
  difficulty: field.string(),
  /** How many were cleared. */
  waves: count,
  kills: count,
  level: count,
  dps: field.number({ min: 0 }),
  weapons: field.list(field.string()),
  items: field.list(field.string()),
};

const KILLS = { en: 'Enemies defeated', zh: '击败敌人' };

type Section = 'weapons' | 'items' | 'characters' | 'difficulties';

export function historyOf(content: Content): RunHistory<Defense> {
  return defineHistory({
    fields,
    record(session: Session<Defense>) {
      const { outcome, wave, waves, kills, level, build, ...view } = session.view();
      if (outcome === 'ongoing' && wave === 1) return undefined;
      return {
        // The win stands, however the endless waves after it are left.
        ...(outcome === 'ongoing' && wave > waves && { outcome: 'victory' }),
        character: view.character ?? '',
        difficulty: view.difficulty ?? '',
        waves: wave - 1,
        kills,
        level,
        dps: Math.round(build.dps),
        weapons: build.pieces.map(({ id }) => id),
        items: build.items.flatMap(({ id, count }) => Array<string>(count).fill(id)),
      };
    },
    describe(
      { character, difficulty, outcome, waves, kills, level, dps, weapons, items },
      language,
    ) {
      const t = (text: Text, slots: Slots): string => plainText(say(text, language, slots));
      const names = (section: Section, ids: readonly string[]): string =>
        listNames(ids, (id) => content[section].find(id)?.name, language);
      return {
        picture: content.characters.find(character),
        title: names('characters', [character]),
        subtitle: t(
          { en: '{difficulty} · level {level}', zh: '{difficulty} · {level}级' },
          { difficulty: names('difficulties', [difficulty]), level },
        ),
        score: t(
          { en: 'Wave {n}', zh: '第{n}波' },
          { n: outcome === 'victory' ? waves : waves + 1 },
        ),
        facts: [
          [KILLS, formatNumber(kills)],
          [{ en: 'Damage a second', zh: '每秒伤害' }, formatNumber(dps)],
          [{ en: 'Ammo', zh: '弹药' }, names('weapons', weapons)],
          [{ en: 'Items', zh: '道具' }, names('items', items)],
        ],
      };
    },
    totals: (records) => ({
      figures: [
        [{ en: 'Most waves', zh: '最多波数' }, best(records, ({ waves }) => waves)],
        [{ en: 'Best level', zh: '最高等级' }, best(records, ({ level }) => level)],
        [
          { en: 'Best damage a second', zh: '最高每秒伤害' },
          formatNumber(best(records, ({ dps }) => dps)),
        ],
        [KILLS, formatNumber(total(records, ({ kills }) => kills))],
      ],
    }),
  });
}
