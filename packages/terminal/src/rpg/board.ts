// The top of the screen, for play and for replays: where the hero is, and who is fighting.
import { badgeText } from '@game/kernel';
import {
  featuresOf,
  definitionOfMove,
  fighterName,
  fightersIn,
  MOVE_NAMES,
  spreadOf,
} from '@game/rpg-engine';
import type { FighterView, HitEvent, SagaEvent } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import { clip, dotted, pad, widest } from '../output/layout.ts';
import type { Scene } from './scene.ts';

export function placeId({ view: { place } }: Scene): string {
  return 'id' in place ? place.id : place.at;
}

export function livingEnemies({ view }: Scene): FighterView[] {
  return view.battle?.enemies.filter(({ hp }) => hp > 0) ?? [];
}

export function enemyName({ t, content }: Scene, fighter: FighterView): string {
  return t(fighterName(content, fighter));
}

/** The damage that one fighter's move deals in a preview, as a range, and how the elements favour it. */
export function damageOf(scene: Scene, events: readonly SagaEvent[], from: number): string {
  const { t, colors, game } = scene;
  // Hits dealt in another's turn, such as a counter, are not this move's.
  let mover: number | undefined;
  const hits = events.filter((event): event is HitEvent => {
    if (event.type === 'moved') mover = event.who;
    return event.type === 'hit' && event.from === from && mover === from;
  });
  const [first] = hits;
  if (!first) return '';
  const total = (end: 0 | 1): number =>
    hits.reduce((sum, hit) => sum + spreadOf(game, hit)[end], 0);
  const range = total(0) === total(1) ? total(0) : `${total(0)}–${total(1)}`;
  const { elementBonus } = first.factors;
  const edge = elementBonus > 1 ? '▲' : elementBonus < 1 ? '▼' : '';
  return (from === 0 ? colors.cyan : colors.red)(t(m.rpg.damage, { range }) + edge);
}

function statuses({ t, colors, content, language }: Scene, fighter: FighterView): string[] {
  const badges = (fighter.badges ?? []).map((badge) =>
    colors.cyan(badgeText(badge, content, language).replaceAll(' ', '\u00a0')),
  );
  const held = fighter.statuses.map(({ id, stacks, rounds }) => {
    const { name, harmful } = content.statuses.get(id);
    const label = `${t(name)}${stacks > 1 ? `×${stacks}` : ''}${rounds ? `(${rounds})` : ''}`;
    return (harmful ? colors.magenta : colors.green)(label.replaceAll(' ', '\u00a0'));
  });
  return [...held, ...badges];
}

export function intentOf(scene: Scene, { slot, intent, aim }: FighterView): string {
  const { t, game } = scene;
  if (!intent) return '';
  const events = game.previewIntent(slot);
  if (events.some((event) => event.type === 'stunned' && event.who === slot))
    return t(m.rpg.losesTheTurn);
  const skill = definitionOfMove(game, intent);
  const name = t(skill?.name ?? MOVE_NAMES[intent.kind as keyof typeof MOVE_NAMES]);
  const damage = damageOf(scene, events, slot);
  const target = damage && fightersIn(scene.view).find((each) => each.slot === aim);
  return dotted(
    target ? `${name} → ${enemyName(scene, target)}` : name,
    damage,
    skill && scene.rules(skill),
  );
}

function others(
  scene: Scene,
  side: 'enemies' | 'allies',
  target: number | undefined,
  brief: boolean,
): string[] {
  const { t, colors, content, terminal, view } = scene;
  const { width } = terminal;
  const all = view.battle?.[side] ?? [];
  const paint = side === 'enemies' ? colors.red : colors.green;
  const nameWidth = widest(all.map((enemy) => enemyName(scene, enemy)));
  return all.flatMap((enemy) => {
    const name = enemyName(scene, enemy);
    if (enemy.hp === 0) return [clip(colors.dim(`† ${name}`), width)];
    const vitals = [
      terminal.meter(enemy.hp, enemy.maxHp, paint, width < 60 ? 6 : 16),
      scene.level(enemy.level),
      t(content.elements.get(enemy.element).name),
      ...statuses(scene, enemy),
    ];
    const [mark, intent] = [`  ${paint('»')} `, intentOf(scene, enemy)];
    const margin =
      livingEnemies(scene).length < 2 ? '' : enemy.slot === target ? colors.yellow('▸ ') : '  ';
    // Rows are scarce in battle, so names are lined up only where there is width to spare.
    const head = colors.bold(width < 80 ? name : pad(name, nameWidth));
    return [
      ...terminal.wrap([margin, `${head} ${vitals.join(' ')}`]),
      ...(brief ? [clip(mark + intent, width)] : terminal.wrap([mark, intent])),
    ];
  });
}

function hero(scene: Scene): string[] {
  const { t, colors, terminal, view } = scene;
  const { hp, maxHp, mp, stats, level, exp, expToNextLevel, gold, stones } = view.hero;
  const size = terminal.width < 60 ? 8 : 16;
  const bars = [
    `${scene.keyword('maxHp')}\u00a0${terminal.meter(hp, maxHp, hp < maxHp / 3 ? colors.red : colors.green, size)}`,
    `${scene.keyword('maxMp')}\u00a0${terminal.meter(mp, stats.maxMp, colors.blue, size)}`,
    ...statuses(scene, view.hero),
  ];
  const progress = dotted(
    colors.bold(scene.level(level)),
    expToNextLevel === undefined
      ? t(featuresOf(scene.game).basic ? m.rpg.basic.highestLevel : m.rpg.realmsPeak)
      : t(m.rpg.exp, { exp, next: expToNextLevel }),
    colors.yellow(scene.gold(gold)),
    featuresOf(scene.game).stones && t(m.rpg.stones, { stones }),
  );
  return terminal.wrap(bars.join('  '), !view.battle && progress);
}

/** `brief` cuts each intent to one line. */
export function drawBoard(scene: Scene, target?: number, brief = false): string[] {
  const { t, colors, content, terminal, view } = scene;
  const { sky, battle } = view;
  const heading = dotted(
    colors.bold(scene.placeName(placeId(scene))),
    battle ? t(m.rpg.round, { round: battle.round }) : t(m.rpg.day, { day: sky.day }),
    content.weathers.all.length > 1 && t(content.weathers.get(sky.weather).name),
    content.timesOfDay.all.length > 1 && t(content.timesOfDay.get(sky.timeOfDay).name),
    terminal.width >= 60 &&
      content.seasons.all.length > 1 &&
      t(content.seasons.get(sky.season).name),
  );
  return [
    clip(heading, terminal.width),
    ...others(scene, 'enemies', target, brief),
    ...others(scene, 'allies', undefined, true),
    ...hero(scene),
    terminal.rule(),
  ];
}
