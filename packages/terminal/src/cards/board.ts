// What stands above the menu: where the run is, and who is fighting.
import { attackFigures, INTENT_NAMES, isDebuff, SIGN_NAMES, SET_ASIDE } from '@game/battle-engine';
import type { Battle, BattleView, EnemyView, FighterView } from '@game/battle-engine';
import type { Intent, RunView } from '@game/battle-engine';
import { badgeText, type Badge, type Text } from '@game/kernel';
import { m } from '../messages/index.ts';
import { clip, dotted, pad, widest } from '../output/layout.ts';
import type { Scene } from './scene.ts';
import type { CardFormatter } from './formatter.ts';

const NARROW = 60;

function badgeLabels(
  { content, language, terminal }: CardFormatter,
  badges: readonly Badge[] = [],
): string[] {
  return badges.map((badge) =>
    terminal.phrase([{ text: badgeText(badge, content, language) }]).replaceAll(' ', '\u00a0'),
  );
}

/** "[Spark] [Gloom: Charge 12] [ ]", the oldest first. */
function tokenRow(words: CardFormatter, { tokens = [], tokenSlots = 0 }: FighterView): string[] {
  const held = tokens.map(({ id, badges }) =>
    [words.name(words.content.tokens.get(id)), ...badgeLabels(words, badges)].join(':\u00a0'),
  );
  return Array.from({ length: tokenSlots }, (_, slot) =>
    words.colors.yellow(`[${held[slot] ?? '\u00a0'}]`),
  );
}

function vitals(words: CardFormatter, fighter: FighterView): string {
  const { hp, maxHp, block, statuses, badges } = fighter;
  const { t, colors, terminal, content } = words;
  const held = statuses.map(({ id, stacks }) => {
    const status = content.statuses.get(id);
    return (isDebuff(status, stacks) ? colors.magenta : colors.green)(
      `${words.name(status)}\u00a0${stacks}`,
    );
  });
  return [
    terminal.meter(hp, maxHp, colors.red, terminal.width < NARROW ? 6 : 16),
    ...(block > 0 ? [colors.cyan(t(m.cards.block, { block }))] : []),
    ...held,
    ...badgeLabels(words, badges).map((label) => colors.cyan(label)),
    ...tokenRow(words, fighter),
  ].join('  ');
}

/** An attack's damage, and a word for each other thing that the move does: "15 (5×3)+Debuff". */
function intentSigns({ t, colors }: CardFormatter, intent: Intent): string {
  const figures = attackFigures(intent);
  const signs = intent.signs.map((sign) =>
    figures && sign === 'attack'
      ? figures.total + (figures.hits && `\u00a0(${figures.hits})`)
      : t(SIGN_NAMES[sign]),
  );
  return (figures ? colors.red : colors.blue)(
    `»\u00a0${signs.join('+') || t(INTENT_NAMES.unknown)}`,
  );
}

/** An enemy's coming move, in full. */
export function intentText(
  words: CardFormatter,
  battle: Battle,
  { id, intent }: EnemyView,
  index: number,
): string {
  const { t, terminal, content, language } = words;
  const move = content.enemies.find(id ?? '')?.moves.find((each) => each.id === intent?.move);
  const plan = terminal.phrase(battle.describeIntent(index, language)) || t(m.cards.doesNothing);
  return move ? t(m.cards.movePrefix, { move: t(move.name) }) + plan : plan;
}

/** What ending the turn is certain to cost, by the real rules. */
function threat({ t, colors }: CardFormatter, battle: Battle, view: BattleView): string | false {
  let n = 0;
  // The preview stops at the first use of chance, which may come before some of the hits.
  let unseen = view.enemies.reduce((sum, { intent }) => sum + (intent?.total ?? 0), 0);
  for (const event of battle.preview({ type: 'endTurn' }).events) {
    if (event.type === 'damaged' && event.who === 'player') {
      n += event.lost;
      if (event.by !== 'player') unseen -= event.damage.total;
    }
    if (event.type === 'hpLost' && event.who === 'player') n += event.amount;
    if (event.type === 'died' && event.who === 'player')
      return colors.red(colors.bold(t(m.cards.endingIsFatal)));
  }
  const slots = { n: unseen > 0 ? `≥${n}` : n };
  return n > 0 && colors.red(t(m.cards.incoming, slots));
}

/** `brief` gives each enemy one line. The dead are left out, since summons can make them many. */
export function drawFighters(
  words: CardFormatter,
  battle: Battle,
  view: BattleView,
  hero: string,
  brief = false,
): string[] {
  const { t, colors, content, terminal } = words;
  const { width } = terminal;
  const living = view.enemies.flatMap((enemy, index) => {
    if (!enemy.intent) return [];
    const definition = content.enemies.find(enemy.id ?? '');
    const star = definition && words.rules(definition) ? '*' : '';
    const name = words.enemyName(view, index) + star;
    return [{ enemy, signs: intentSigns(words, enemy.intent), index, name }];
  });
  const nameWidth = Math.min(widest([hero, ...living.map(({ name }) => name)]), width >> 1);
  const label = (name: string): string => `${colors.bold(pad(name, nameWidth))}  `;
  const signsWidth = widest(living.map(({ signs }) => signs));
  const enemies = living.flatMap(({ enemy, signs, index, name }) =>
    brief
      ? [clip(`${label(name)}${pad(signs, signsWidth)} ${vitals(words, enemy)}`, width)]
      : terminal.wrap(
          [label(name), vitals(words, enemy)],
          ['  ', `${signs}  ${intentText(words, battle, enemy, index)}`],
        ),
  );
  const count = (text: Text, { length: n }: readonly unknown[]): string => t(text, { n });
  const piles = dotted(
    colors.yellow(colors.bold(t(m.cards.energy, { n: view.energy }))),
    threat(words, battle, view),
    count(m.cards.draw, view.draw),
    count(m.cards.discard, view.discard),
    view.exhaust.length > 0 && count(m.cards.exhaust, view.exhaust),
    view.aside !== undefined && `${t(SET_ASIDE)} ${view.aside.length}`,
  );
  return [...enemies, ...terminal.wrap([label(hero), vitals(words, view.player)], ['  ', piles])];
}

function inventory(words: CardFormatter, { battle, potionSlots, deck, stage }: RunView): string {
  const { t, colors } = words;
  const slots = {
    potions: battle.potions.length,
    potionSlots,
    relics: battle.relics.length,
    deck: deck.length,
  };
  const potions = t(m.cards.potions, slots);
  return dotted(
    colors.yellow(words.gold(battle.gold)),
    stage === 'battle' && slots.potions > 0 ? colors.green(potions) : potions,
    t(m.cards.relicCount, slots),
    t(m.cards.deckCount, slots),
  );
}

/** Without `fighters`, a battle takes no more rows than any other room. */
export function drawBoard(scene: Scene, fighters: 'whole' | 'brief' | 'none' = 'whole'): string[] {
  const { t, colors, content, terminal, view, battle } = scene;
  const { width } = terminal;
  const fighting = view.stage === 'battle';
  const hero = scene.nameById('characters', view.character);
  const where = dotted(
    scene.heading(scene.setup.game.title),
    t(content.acts.get(view.act).name),
    t(m.cards.floor, { n: view.floor }),
    fighting && t(m.cards.turn, { turn: view.battle.turn }),
    view.difficulty > 0 && width >= NARROW && scene.difficulty(view.difficulty),
  );
  const owned = inventory(scene, view);
  const head =
    widest([where + owned]) + 3 <= Math.min(width, 100)
      ? [where + pad(owned, Math.min(width, 100) - widest([where]), 'right')]
      : terminal.wrap(where, owned);
  const rest =
    fighting && fighters !== 'none'
      ? [terminal.rule(), ...drawFighters(scene, battle, view.battle, hero, fighters === 'brief')]
      : terminal.wrap([`${colors.bold(hero)}  `, vitals(scene, view.battle.player)]);
  return [...head, ...rest, terminal.rule()];
}
