import { listNames } from '@game/kernel';
import type { RunHistory, Session } from '@game/kernel';
import {
  best,
  countField as count,
  defineHistory,
  field,
  recordedId,
  sayPlain,
  total,
} from '@game/kernel/engine';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { Defense } from '../run/game.ts';
import { formatNumber, numbersIn } from '../text/numbers.ts';

const fields = {
  character: recordedId('characters'),
  difficulty: recordedId('difficulties'),
  /** How many were cleared. */
  waves: count,
  kills: count,
  level: count,
  dps: field.number({ min: 0 }),
  weapons: field.list(recordedId('weapons')),
  items: field.list(recordedId('items')),
};

const KILLS = m.history.kills;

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
      const names = (section: Section, ids: readonly string[]): string =>
        listNames(ids, (id) => content[section].find(id)?.name, language);
      return {
        picture: content.characters.find(character),
        title: names('characters', [character]),
        subtitle: sayPlain(difficulty ? m.history.subtitle : m.history.level, language, {
          difficulty: names('difficulties', [difficulty]),
          level,
        }),
        score: sayPlain(m.common.waveN, language, { n: outcome === 'victory' ? waves : waves + 1 }),
        facts: [
          [KILLS, numbersIn(language).formatNumber(kills)],
          [m.history.damageASecond, numbersIn(language).formatNumber(dps)],
          [m.history.ammo, names('weapons', weapons)],
          [m.history.items, names('items', items)],
        ],
      };
    },
    totals: (records) => ({
      figures: [
        [m.history.mostWaves, best(records, ({ waves }) => waves)],
        [m.history.bestLevel, best(records, ({ level }) => level)],
        [m.history.bestDamageSecond, formatNumber(best(records, ({ dps }) => dps))],
        [KILLS, formatNumber(total(records, ({ kills }) => kills))],
      ],
    }),
  });
}
