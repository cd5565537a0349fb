import type { ActData, EncounterData, EnemyData } from '@game/battle-engine/authoring';

export const act: ActData = {
  id: 'act1',
  name: { en: 'The Pilgrim Stair', zh: '朝圣之阶' },
  description: { en: 'A thousand steps, and a bell at the top.', zh: '千级石阶，尽头是一口钟。' },
  weakFights: 3,
};

function encounter(
  id: string,
  pool: EncounterData['pool'],
  ...enemies: EnemyData['id'][]
): EncounterData {
  return { id, act: act.id, pool, enemies };
}

export const encounters: readonly EncounterData[] = [
  encounter('lone_worm', 'weak', 'jaw_worm'),
  encounter('lone_cultist', 'weak', 'cultist'),
  encounter('two_lice', 'weak', 'louse_green', 'louse_red'),
  encounter('slime_and_louse', 'medium', 'slime_medium_acid', 'louse_red'),
  encounter('fungi_patch', 'medium', 'fungi_beast', 'fungi_beast'),
  encounter('gremlin_band', 'medium', 'gremlin', 'louse_green', 'gremlin'),
  encounter('the_cairn', 'elite', 'cairn_warden'),
  encounter('the_belfry', 'boss', 'bellkeeper'),
];
