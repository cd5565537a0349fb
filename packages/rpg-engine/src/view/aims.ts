// Who is who on the field, and whom the hero's moves can be aimed at.
import type { Text } from '@game/kernel';
import type { Content } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { SagaAction } from '../saga/actions.ts';
import type { Saga } from '../saga/game.ts';
import type { FighterView, SagaView } from './view.ts';

export function fightersIn({ hero, battle }: SagaView): FighterView[] {
  return [hero, ...(battle?.allies ?? []), ...(battle?.enemies ?? [])];
}

export function fighterName(
  { enemies, allies, heroes }: Content,
  { enemy, ally }: FighterView,
): Text {
  if (enemy !== undefined) return enemies.get(enemy).name;
  return ally === undefined ? (heroes.all.at(-1)?.name ?? m.log.you) : allies.get(ally).name;
}

type Aimed = Extract<SagaAction, { type: 'skill' | 'use' }>;

/**
 * The ways to offer a skill or a potion in battle. One for foes is the action as given. Any other
 * comes once for each fighter that it can be aimed at, with a `name` if there are several.
 */
export function aimsOf(game: Saga, action: Aimed): { action: Aimed; name?: Text }[] {
  const { content } = game;
  const { aim } =
    action.type === 'skill' ? content.skills.get(action.skill) : content.items.get(action.item);
  if (aim === 'foe') return [{ action }];
  const open = fightersIn(game.view())
    .map((fighter) => ({
      action: { ...action, target: fighter.slot },
      name: fighterName(content, fighter),
    }))
    .filter((each) => game.whyNot(each.action) === undefined);
  return open.length > 1 ? open : [{ action: open[0]?.action ?? { ...action, target: undefined } }];
}
