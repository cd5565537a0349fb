import { describeMove } from '@game/battle-engine';
import type { FighterView, RunAction } from '@game/battle-engine';
import { m } from '../../messages/index.ts';
import { enemyLabel, intentText } from '../board.ts';
import type { Item, Page, Scene } from '../scene.ts';

type Aimed = Extract<RunAction, { type: 'play' | 'drink' }>;

function targets({ view }: Scene): number[] {
  return view.battle.enemies.flatMap(({ hp }, index) => (hp > 0 ? [index] : []));
}

function aimPage(scene: Scene, action: Aimed, name: string): Page {
  const { t, colors, view, battle } = scene;
  const items = targets(scene).map((target): Item => {
    const pick = { ...action, target };
    const kills = battle
      .preview(pick)
      .events.some((event) => event.type === 'died' && event.who === target);
    const text = action.type === 'play' ? scene.cardText(action.card, target) : '';
    return {
      label: enemyLabel(scene, view.battle, target),
      text: kills ? `${colors.green(t(m.cards.kills))} ${text}`.trim() : text,
      pick,
    };
  });
  return { title: t(m.cards.chooseATarget, { name }), items };
}

/** The action itself, unless there is a target to choose first. */
export function aimed(
  scene: Scene,
  action: Aimed,
  needsTarget: boolean,
  name: (scene: Scene) => string,
): Item['pick'] {
  if (!needsTarget || targets(scene).length < 2) return action;
  return { type: 'open', page: (now) => aimPage(now, action, name(now)) };
}

export function handPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const cards = view.battle.hand.map((card): Item => ({
    label: scene.cardTitle(card),
    text: scene.cardText(card.uid),
    dimmed: !card.playable,
    // A power's own text often does no more than name a status.
    more:
      content.cards.get(card.id).type === 'power' ? scene.notes(content.cards.get(card.id)) : [],
    pick: aimed(scene, { type: 'play', card: card.uid }, card.playable && card.needsTarget, (now) =>
      now.nameById('cards', card.id),
    ),
  }));
  if (cards.some(({ dimmed }) => !dimmed)) return { items: cards };
  const spent = t(m.cards.noPlayableCard);
  return { text: [scene.colors.yellow(spent)], items: cards };
}

export function statusLines(
  scene: Scene,
  { statuses }: FighterView,
  by: 'player' | 'enemy',
): string[] {
  return statuses.map(({ id, stacks }) => {
    const status = scene.content.statuses.get(id);
    const text = scene.rules(status, { stacks, by }) || scene.flavour(status).join('');
    return scene.entry(`${scene.name(status)} ${stacks}`, text);
  });
}

/** Each enemy's intent, passives, statuses and moves, then the player's statuses and the hand's keywords. */
export function inspectPage(scene: Scene): Page {
  const { t, colors, content, terminal, language, view, battle } = scene;
  const under = (lines: readonly string[]): (readonly [string, string])[] =>
    lines.map((line) => ['  ', line]);
  const section = (title: string, lines: readonly string[]): NonNullable<Page['text']> =>
    lines.length > 0 ? [colors.underline(colors.bold(title)), ...under(lines)] : [];
  const enemies = view.battle.enemies.flatMap((enemy, index) => {
    if (enemy.hp === 0) return [];
    const definition = content.enemies.find(enemy.id ?? '');
    const passives = definition && scene.rules(definition);
    const others = definition?.moves
      .filter(({ id }) => id !== enemy.intent?.move)
      .map((move) =>
        colors.dim(
          `· ${scene.entry(t(move.name), terminal.phrase(describeMove(definition, move, language)))}`,
        ),
      );
    return section(`${enemyLabel(scene, view.battle, index)} ${enemy.hp}/${enemy.maxHp}`, [
      ...(definition ? scene.flavour(definition) : []),
      ...(passives ? [scene.entry(t(m.cards.passive), passives)] : []),
      ...statusLines(scene, enemy, 'enemy'),
      `» ${intentText(scene, battle, enemy, index)}`,
      ...(others ?? []),
    ]);
  });
  const terms = scene.terms(
    ...targets(scene).map((index) => battle.describeIntent(index, language)),
    ...view.battle.hand.map(({ uid }) => battle.describeCard(uid, language)),
  );
  return {
    text: [
      ...enemies,
      ...section(
        scene.nameById('characters', view.character),
        statusLines(scene, view.battle.player, 'player'),
      ),
      ...section(t(m.cards.terms), terms),
    ],
  };
}
