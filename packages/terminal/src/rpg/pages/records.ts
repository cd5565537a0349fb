// Pages that look back: the codex, the totals and the latest hits.
import { printable, type Text } from '@game/kernel';
import { explainHit, GLOSSARY, type Saga } from '@game/rpg-engine';
import { m } from '../../messages/index.ts';
import { dotted, pad, widest, type Paragraph } from '../../output/layout.ts';
import type { LogEntry } from '../../play/log.ts';
import { percent, type Item, type Page, type Scene } from '../scene.ts';
import { gainsText } from '../sitting.ts';

const HITS_SHOWN = 20;

export function codexPage(scene: Scene): Page {
  const { t, colors, content, view } = scene;
  const met = content.enemies.all
    .filter(({ id }) => id in view.codex)
    .sort((a, b) => b.level - a.level);
  const bonus = view.world?.codexBonus;
  const items = met.map((enemy): Item => ({
    label: t(enemy.name),
    text: dotted(
      scene.level(enemy.level),
      t(enemy.element.name),
      view.codex[enemy.id]
        ? t(m.rpg.best, { grade: view.codex[enemy.id] ?? '' })
        : t(m.rpg.unbeaten),
    ),
    more: [
      scene.flavour(enemy),
      ...[...enemy.passives, ...enemy.skills.map(({ skill }) => skill)].map((each) =>
        dotted(colors.cyan(t(each.name)), scene.rules(each)),
      ),
    ],
  }));
  return {
    title: dotted(
      `${scene.keyword('codex')} ${met.length}/${content.enemies.all.length}`,
      bonus && t(m.rpg.codexBonus, { luck: bonus.luck, share: percent(bonus.share) }),
    ),
    text: [colors.dim(t(GLOSSARY.codex.meaning))],
    items,
  };
}

const METRICS: Readonly<Record<Exclude<keyof ReturnType<Saga['metrics']>, 'finalHp'>, Text>> =
  m.rpg.metrics;

export function statisticsPage(scene: Scene): Page {
  const { t, game, view, terminal } = scene;
  const metrics: Readonly<Record<string, number>> = game.metrics();
  const nameWidth = widest(Object.values(METRICS).map((name) => t(name)));
  const digits = widest(Object.values(metrics).map(String));
  const cells = Object.entries(METRICS).map(
    ([key, name]) => `${pad(t(name), nameWidth)} ${pad(String(metrics[key]), digits, 'right')}`,
  );
  const rows = 2 * widest(cells) + 4 <= terminal.width ? Math.ceil(cells.length / 2) : cells.length;
  const gains = view.world?.sitting.gains;
  return {
    title: t(m.rpg.statistics),
    text: [
      gains && t(m.rpg.thisSitting) + gainsText(scene, gains),
      ...cells.slice(0, rows).map((cell, row) => `${cell}    ${cells[rows + row] ?? ''}`),
    ],
  };
}

export function hitsPage(scene: Scene, log: readonly LogEntry<Saga>[]): Page {
  const { t, colors, game, language } = scene;
  const hits = log
    .flatMap((entry) => entry.lines())
    .flatMap(({ event, text }) => (event.type === 'hit' ? { event, text } : []));
  const items = hits.slice(-HITS_SHOWN).map(({ event, text }): Item => {
    const steps = explainHit(game, event, language);
    const factors = steps.map(({ factor }) => (factor === undefined ? '' : `×${factor}`));
    const nameWidth = widest(steps.map(({ name }) => name));
    const digits = widest(steps.map(({ result }) => String(result)));
    const more = steps.map(({ name, result, reason }, index): Paragraph => {
      const times = pad(factors[index] ?? '', widest(factors));
      const sum = colors.bold(pad(String(result), digits, 'right'));
      return [`${pad(name, nameWidth)} ${times} ${sum} `, colors.dim(`(${printable(reason)})`)];
    });
    return { label: text, more };
  });
  const text = [items.length === 0 && t(m.rpg.noHits)];
  return { title: t(m.rpg.hitsTitle), text, items: items.reverse() };
}
