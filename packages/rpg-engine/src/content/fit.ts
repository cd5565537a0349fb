import type { Balance } from '@game/balance';
import { didYouMean, type Definition } from '@game/kernel';
import type { Registries } from '@game/kernel/engine';
import type { Goal, Sections } from './definitions.ts';
import { NO_ELEMENT } from './fields.ts';
import { allEffects } from './walk.ts';

type Report = (definition: Definition, message: string, fix: string) => void;

/** Reports each name that content uses and the rule set does not know. */
export function checkFit(content: Registries<Sections>, { rules }: Balance, report: Report): void {
  const need = (user: Definition, noun: string, name: string, known: readonly string[]): void => {
    if (!known.includes(name))
      report(user, `The rule set "${rules.id}" has no ${noun} "${name}".`, didYouMean(name, known));
  };
  const terms = [
    [content.elements, 'element', [NO_ELEMENT, ...Object.keys(rules.elements)]],
    [content.weathers, 'weather', Object.keys(rules.environment.weather)],
    [content.timesOfDay, 'time of day', Object.keys(rules.environment.timeOfDay)],
    [content.seasons, 'season', Object.keys(rules.environment.season)],
    [content.realms, 'realm', Object.keys(rules.realms)],
  ] as const;
  for (const [{ all }, noun, known] of terms)
    for (const term of all) need(term, noun, term.key, known);

  const qualities = rules.loot.qualities.map(({ id }) => id);
  for (const enemy of content.enemies.all) {
    need(enemy, 'enemy type', enemy.type, Object.keys(rules.enemyTypes));
    for (const { qualityWeights = {} } of enemy.loot)
      for (const quality of Object.keys(qualityWeights)) need(enemy, 'quality', quality, qualities);
  }
  for (const [user, { type, quality, enemyType }] of allEffects(content)) {
    if (type === 'equipment' && typeof quality === 'string')
      need(user, 'quality', quality, qualities);
    if (type === 'fight' && typeof enemyType === 'string')
      need(user, 'enemy type', enemyType, Object.keys(rules.enemyTypes));
  }
  const grades = rules.score.grades.map(({ id }) => id);
  const checkGoals = (user: Definition, goals: readonly Goal[]): void => {
    for (const { kind, subject } of goals)
      if (kind === 'grade') need(user, 'grade', subject, grades);
  };
  for (const quest of content.quests.all) checkGoals(quest, quest.goals);
  for (const realm of content.realms.all) checkGoals(realm, realm.trials);
}
