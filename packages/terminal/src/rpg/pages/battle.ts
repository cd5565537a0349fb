import { aimsOf, hintsIn, hpAfter, MOVE_NAMES, type SagaAction } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted } from '../../output/layout.ts';
import { damageOf } from '../board.ts';
import { percent, type Item, type Page, type Scene } from '../scene.ts';

/** The hero's moves, each previewed against the target. */
export function battlePage(scene: Scene, target: number | undefined): Page {
  const { t, colors, game, content, view } = scene;
  const { hero, battle } = view;
  const { attackMp, defendMp } = game.balance.rules.campaign;
  const move = (label: string, action: SagaAction, ...about: (string | false)[]): Item => {
    const events = game.preview(action);
    const n = hero.hp - hpAfter(events, hero.hp);
    return {
      label,
      text: dotted(
        damageOf(scene, events, hero.slot),
        n > 0 && colors.red(t(m.rpg.youLose, { n })),
        ...about,
      ),
      pick: action,
      dimmed: game.whyNot(action) !== undefined,
    };
  };
  const regain = (share: number): string => t(m.rpg.mpGain, { share: percent(share) });

  if (game.whyNot({ type: 'wait' }) === undefined) {
    const stunned = t(m.rpg.youAreStunned);
    return { items: [move(t(MOVE_NAMES.wait), { type: 'wait' }, stunned)] };
  }
  const aimed = (
    label: string,
    meant: Parameters<typeof aimsOf>[1],
    ...about: (string | false)[]
  ): Item[] =>
    aimsOf(game, meant).map(({ action, name }) =>
      move(name ? `${label} → ${t(name)}` : label, action, ...about),
    );
  const skills = hero.skills.flatMap(({ id, cost, wait }) => {
    const skill = content.skills.get(id);
    return aimed(
      t(skill.name),
      { type: 'skill', skill: id, target },
      wait > 0 && t(m.rpg.readyIn, { wait }),
      colors.blue(t(m.rpg.mpCost, { cost })),
      scene.rules(skill),
    );
  });
  const potions = Object.entries(hero.items).flatMap(([id, count]) => {
    const item = content.items.get(id);
    const action = { type: 'use', item: id, target } as const;
    return item.kind === 'potion'
      ? aimed(`${t(item.name)} ×${count}`, action, scene.rules(item))
      : [];
  });
  const guard = t(m.rpg.aboutDefend);
  const chance = percent(battle?.fleeChance ?? 0);
  const [hint] = battle ? hintsIn(content, battle) : [];
  return {
    text: hint ? [colors.yellow(t(hint.name) + t(m.common.colon) + t(hint.description ?? ''))] : [],
    items: [
      move(t(MOVE_NAMES.attack), { type: 'attack', target }, regain(attackMp)),
      ...skills,
      move(t(MOVE_NAMES.defend), { type: 'defend' }, regain(defendMp), guard),
      ...potions,
      move(t(MOVE_NAMES.flee), { type: 'flee' }, t(m.rpg.chance, { chance })),
    ],
  };
}
