import { tuned } from '@game/balance';
import { listNames, localize } from '@game/kernel';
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
import type { Saga } from '../saga/game.ts';
import { isBasic } from '../content/basic/rules.ts';

const fields = {
  difficulty: field.string(),
  realm: recordedId('realms'),
  level: count,
  days: count,
  victories: count,
  quests: count,
  floor: count,
  skills: field.list(recordedId('skills')),
};

const VICTORIES = m.history.victories;

export function historyOf(content: Content): RunHistory<Saga> {
  const basic = isBasic(content);
  return defineHistory({
    fields,
    record(session: Session<Saga>) {
      const { outcome, difficulty, hero, sky } = session.view();
      const { victories = 0, quests = 0, floor = 0 } = session.metrics();
      if (outcome === 'ongoing' && victories === 0) return undefined;
      const { realm, level } = hero;
      const skills = hero.skills.map(({ id }) => id);
      return { difficulty, realm, level, days: sky.day, victories, quests, floor, skills };
    },
    describe({ realm, difficulty, level, days, victories, quests, floor, skills }, language) {
      const figure = (amount: number): string => amount.toLocaleString(language);
      const name = listNames([realm], (id) => content.realms.find(id)?.name, language);
      return {
        picture: content.realms.find(realm),
        title: basic ? name : sayPlain(m.history.title, language, { name }),
        subtitle: sayPlain(m.history.subtitle, language, {
          difficulty: localize(tuned.difficulties[difficulty]?.name ?? difficulty, language),
          days,
        }),
        score: sayPlain(m.common.lvN, language, { n: level }),
        facts: [
          [VICTORIES, figure(victories)],
          [m.history.quests, figure(quests)],
          ...(basic && floor === 0 ? [] : [[m.history.towerFloor, figure(floor)] as const]),
          [m.history.skills, listNames(skills, (id) => content.skills.find(id)?.name, language)],
        ],
      };
    },
    totals: (records) => ({
      figures: [
        [m.history.bestLevel, best(records, ({ level }) => level)],
        ...(basic && records.every(({ floor }) => floor === 0)
          ? []
          : [[m.history.bestTowerFloor, best(records, ({ floor }) => floor)] as const]),
        [m.history.mostQuests, best(records, ({ quests }) => quests)],
        [VICTORIES, total(records, ({ victories }) => victories)],
      ],
    }),
  });
}
