import { describeGoal, type BountyView, type GoalView } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import type { Item, Page, Scene } from '../scene.ts';
import { wayText } from '../sitting.ts';

export function checkLine({ colors }: Scene, what: string, have: number, need: number): string {
  return `${have >= need ? colors.green('✓') : '○'} ${what} ${Math.min(have, need)}/${need}`;
}

export function goalLine(scene: Scene, goal: GoalView): string {
  const line = checkLine(scene, scene.words(describeGoal, goal), goal.have, goal.count);
  return goal.way ? `${line} ${wayText(scene, goal.way.action)}` : line;
}

/** Picking a quest on offer takes it. Picking one under way takes its next step. */
export function journalPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const { world } = view;
  if (!world) return {};
  const reward = t(m.rpg.reward);
  const about = (id: string): Item['more'] => {
    const quest = content.quests.get(id);
    return [scene.flavour(quest), reward + scene.rules(quest)];
  };
  const bountyName = ({ enemy }: BountyView): string =>
    t(m.rpg.bounty, { name: t(content.enemies.get(enemy).name) });
  const pay = ({ exp, gold }: BountyView): string =>
    dotted(t(m.rpg.expReward, { exp }), scene.gold(gold));

  const offered = world.questsOffered.map((id) => {
    const { name, goals } = content.quests.get(id);
    const tasks = goals.map((goal) => `${scene.words(describeGoal, goal)} ×${goal.count}`);
    const text = dotted(colors.green(t(m.rpg.new)), ...tasks);
    return scene.offer(t(name), text, { type: 'takeQuest', quest: id }, about(id));
  });
  const taken = world.quests.map(({ id, goals }): Item => ({
    label: t(content.quests.get(id).name),
    text: dotted(...goals.map((goal) => goalLine(scene, goal))),
    more: about(id),
    pick: goals.find(({ way }) => way)?.way?.action,
  }));
  const { bounty } = world;
  const bounties: Item[] = bounty
    ? [
        {
          label: bountyName(bounty),
          text: goalLine(scene, bounty.goal),
          more: [reward + pay(bounty)],
          pick: bounty.goal.way?.action,
        },
        scene.offer(t(m.rpg.dropTheBounty), '', { type: 'dropBounty' }),
      ]
    : world.bountiesOffered.map((each) =>
        scene.offer(`${bountyName(each)} ×${each.count}`, pay(each), {
          type: 'takeBounty',
          enemy: each.enemy,
        }),
      );
  return {
    title: t(m.rpg.journalTitle, { done: world.questsDone.length }),
    items: [...offered, ...taken, ...bounties],
    stays: true,
  };
}
