import type { Content, EnemyDefinition, RunView } from '@game/battle-engine';

type Fight = RunView['battles'][number];

/** The enemy that a fight is named after: the first of its highest tier that is no minion. */
export function leaderOf({ enemies, tier }: Fight, content: Content): EnemyDefinition | undefined {
  const all = enemies.map((id) => content.enemies.get(id));
  return all.find((enemy) => enemy.tier === tier && !enemy.minion) ?? all[0];
}

/** In order: the bosses, the fight that was lost, and of the others that cost HP, the one that left the least. */
export function keyFights(battles: readonly Fight[]): Fight[] {
  const isKey = ({ tier, won }: Fight): boolean => tier === 'boss' || !won;
  const [closest] = battles
    .filter((fight) => !isKey(fight) && fight.hpAfter < fight.hpBefore)
    .toSorted((a, b) => a.hpAfter - b.hpAfter);
  return battles.filter((fight) => isKey(fight) || fight === closest);
}
