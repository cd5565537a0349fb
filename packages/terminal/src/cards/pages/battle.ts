import { badgeText } from '@game/kernel';
import { describeMove, describeBadge } from '@game/battle-engine';
import type { FighterView, HandCardView, Look, RunAction } from '@game/battle-engine';
import { m } from '../../messages/index.ts';
import { indented, type Paragraph } from '../../output/layout.ts';
import { intentText } from '../board.ts';
import type { Item, Page, Scene } from '../scene.ts';

type Aimed = Extract<RunAction, { type: 'play' | 'drink' }>;

function targets({ view }: Scene): number[] {
  return view.battle.enemies.flatMap(({ hp }, index) => (hp > 0 ? [index] : []));
}

function aimPage(scene: Scene, action: Aimed, look: Look): Page {
  const { t, colors, view, battle } = scene;
  const items = targets(scene).map((target): Item => {
    const pick = { ...action, target };
    const kills = battle
      .preview(pick)
      .events.some((event) => event.type === 'died' && event.who === target);
    const text = action.type === 'play' ? scene.cardText(action.card, target) : '';
    return {
      label: scene.enemyName(view.battle, target),
      text: kills ? `${colors.green(t(m.cards.kills))} ${text}`.trim() : text,
      pick,
    };
  });
  return { title: t(m.cards.chooseATarget, { name: scene.name(look) }), items };
}

/** The action itself, unless there is a target to choose first. */
export function aimed(
  scene: Scene,
  action: Aimed,
  look: Look,
  needsTarget: boolean,
): Pick<Item, 'pick' | 'open'> {
  if (!needsTarget || targets(scene).length < 2) return { pick: action };
  return { open: (now) => aimPage(now, action, look) };
}

/** "→ Fires Rocket ×6", as far as that is certain. */
function firing(scene: Scene, { uid, playable, needsTarget }: HandCardView): string | false {
  const { t, colors, view, battle } = scene;
  if (!playable || view.battle.player.tokens === undefined) return false;
  const target = needsTarget ? targets(scene)[0] : undefined;
  const { events, complete } = battle.preview({ type: 'play', card: uid, target });
  const fired = events.flatMap((event) => (event.type === 'tokenFired' ? event.token : []));
  const tokens = scene.counted('tokens', fired) + (complete ? '' : '…');
  return fired.length > 0 && colors.yellow(t(m.cards.fires, { tokens }));
}

export function handPage(scene: Scene): Page {
  const { t, content, view } = scene;
  const items = view.battle.hand.map((held): Item => {
    const card = content.cards.get(held.id);
    return {
      label: scene.cardTitle(held),
      text: [scene.cardText(held.uid), firing(scene, held)].filter(Boolean).join(' '),
      dimmed: !held.playable,
      // A power's own text often does no more than name a status.
      more: card.type === 'power' ? scene.notes(card) : [],
      ...aimed(scene, { type: 'play', card: held.uid }, card, held.playable && held.needsTarget),
    };
  });
  const spent = items.every(({ dimmed }) => dimmed);
  return { text: [spent && scene.colors.yellow(t(m.cards.noPlayableCard))], items };
}

export function statusLines(
  scene: Scene,
  { statuses, badges = [], tokens = [] }: FighterView,
  by: 'player' | 'enemy',
): string[] {
  const { content, language, terminal } = scene;
  const held = statuses.map(({ id, stacks }) => {
    const status = scene.content.statuses.get(id);
    const text = scene.rules(status, { stacks, by }) || (scene.flavour(status) ?? '');
    return scene.entry(`${scene.name(status)} ${stacks}`, text);
  });
  const kept = badges.map((badge) =>
    scene.entry(
      terminal.phrase([{ text: badgeText(badge, content, language) }]),
      terminal.phrase(describeBadge(badge, content, language, by)),
    ),
  );
  const row = [...new Set(tokens.map(({ id }) => content.tokens.get(id)))];
  return [
    ...held,
    ...kept,
    ...row.map((token) => scene.entry(scene.name(token), scene.rules(token))),
  ];
}

/** Each enemy's intent, passives, statuses and moves, then the player's statuses and the hand's keywords. */
export function inspectPage(scene: Scene): Page {
  const { t, colors, content, terminal, language, view, battle } = scene;
  const section = (title: string, lines: readonly Paragraph[]): Paragraph[] =>
    lines.length > 0 ? [colors.underline(colors.bold(title)), ...indented(lines)] : [];
  const enemies = view.battle.enemies.flatMap((enemy, index) => {
    if (enemy.hp === 0) return [];
    const definition = content.enemies.find(enemy.id ?? '');
    const passives = definition && scene.rules(definition);
    const others = definition?.moves.flatMap((move) => {
      if (move.id === enemy.intent?.move) return [];
      const text = terminal.phrase(describeMove(definition, move, language));
      return colors.dim(`· ${scene.entry(t(move.name), text)}`);
    });
    return section(`${scene.enemyName(view.battle, index)} ${enemy.hp}/${enemy.maxHp}`, [
      definition && scene.flavour(definition),
      !!passives && scene.entry(t(m.cards.passive), passives),
      ...statusLines(scene, enemy, 'enemy'),
      `» ${intentText(scene, battle, enemy, index)}`,
      ...(others ?? []),
    ]);
  });
  const terms = scene.terms(
    ...targets(scene).map((index) => battle.describeIntent(index, language)),
    ...view.battle.hand.map(({ uid }) => battle.describeCard(uid, language)),
  );
  const hero = scene.nameById('characters', view.character);
  const own = statusLines(scene, view.battle.player, 'player');
  return { text: [...enemies, ...section(hero, own), ...section(t(m.cards.terms), terms)] };
}
