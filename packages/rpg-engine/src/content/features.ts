import type { Balance } from '@game/balance';
import { weakMemo } from '@game/kernel/engine';
import { isBasic } from './basic/rules.ts';
import type { Content } from './definitions.ts';

/** The parts that a game has. Screens leave out the others. */
export interface Features {
  /** Whether it plays by the basic rules. Its screens then speak of a goal, and not of breakthroughs. */
  readonly basic: boolean;
  readonly tower: boolean;
  readonly stones: boolean;
  readonly equipment: boolean;
  readonly shop: boolean;
  readonly quests: boolean;
  /** Whether the hero can come by a skill. */
  readonly skills: boolean;
  readonly elements: boolean;
  readonly companions: boolean;
}

const known = weakMemo((content: Content) =>
  weakMemo(({ rules }: Balance): Features => {
    const basic = isBasic(content);
    const goals = [
      ...content.quests.all.flatMap((quest) => quest.goals),
      ...content.realms.all.flatMap(({ trials }) => trials),
    ];
    const equipment = content.equipment.all.length > 0;
    const enemySkills = new Set(
      content.enemies.all.flatMap(({ skills }) => skills.map(({ skill }) => skill)),
    );
    const stones = Object.values(rules.realms).some(({ breakthrough }) => breakthrough?.stones);
    return {
      basic,
      tower:
        !basic || rules.campaign.tower.stones > 0 || goals.some(({ kind }) => kind === 'floor'),
      stones: !basic || stones,
      equipment,
      shop: equipment || content.items.all.some(({ kind }) => kind !== 'keepsake'),
      quests: content.quests.all.length > 0,
      skills: content.skills.all.some((each) => each.level !== undefined || !enemySkills.has(each)),
      elements: content.elements.all.length > 1,
      companions: content.allies.all.some(({ quest }) => quest),
    };
  }),
);

export function featuresOf(game: {
  readonly content: Content;
  readonly balance: Balance;
}): Features {
  return known(game.content)(game.balance);
}
