import { describe, describeEvent, enemyName, nameOf } from '@game/battle-engine';
import type {
  Battle,
  BattleView,
  CardView,
  Content,
  FighterView,
  RunEvent,
  RunView,
} from '@game/battle-engine';
import { localize, plainText, printable, type Phrase, type Text } from '@game/kernel';
import { hang, pad, widest } from '../terminal/layout.ts';
import type { Terminal } from '../terminal/terminal.ts';

/** Draws a battle as lines of text, for play and for replays. */
export class Board {
  constructor(
    private readonly terminal: Terminal,
    private readonly content: Content,
  ) {}

  heading(view: BattleView, run?: RunView): string[] {
    const { t, colors, width } = this.terminal;
    const where = run && [
      t(this.content.acts.get(run.act).name),
      t(
        { en: 'Fight {floor} of {floors}', zh: '第 {floor}/{floors} 战' },
        { floor: run.floor, floors: run.floors.length },
      ),
    ];
    const parts = [
      colors.bold('Salu'),
      ...(where ?? []),
      t({ en: 'Turn {turn}', zh: '第 {turn} 回合' }, { turn: view.turn }),
    ];
    return hang('', parts.join(' · '), width);
  }

  fighters(battle: Battle, view: BattleView, run?: RunView): string[] {
    const { t, colors, language, width } = this.terminal;
    const hero = run && this.content.characters.get(run.character);
    const names = [
      hero ? nameOf(hero, language) : t({ en: 'You', zh: '你' }),
      ...view.enemies.map((_, index) => enemyName(this.content, view, index, language)),
    ];
    const label = (index: number): string =>
      `${colors.bold(pad(names[index] ?? '', widest(names)))}  `;
    const enemies = view.enemies.flatMap((enemy, index) => {
      if (!enemy.intent) return [colors.dim(`${names[index + 1]} †`)];
      const move = this.content.enemies
        .find(enemy.id ?? '')
        ?.moves.find(({ id }) => id === enemy.intent?.move);
      const plan =
        this.terminal.phrase(battle.describeIntent(index, language)) ||
        t({ en: 'Does nothing.', zh: '按兵不动。' });
      const mark = enemy.intent.hits > 0 ? colors.red('»') : colors.blue('»');
      return [
        ...hang(label(index + 1), this.vitals(enemy), width),
        ...hang(`  ${mark} `, move ? `${localize(move.name, language)}: ${plan}` : plan, width),
      ];
    });
    const piles = t(
      {
        en: 'Draw {draw} · Discard {discard} · Exhaust {exhaust}',
        zh: '抽牌堆 {draw} · 弃牌堆 {discard} · 消耗堆 {exhaust}',
      },
      { draw: view.draw.length, discard: view.discard.length, exhaust: view.exhaust.length },
    );
    const energy = colors.yellow(
      colors.bold(t({ en: 'Energy {n}', zh: '能量 {n}' }, { n: view.energy })),
    );
    return [
      ...enemies,
      ...hang(label(0), this.vitals(view.player), width),
      ...hang('  ', `${energy} · ${piles}`, width),
    ];
  }

  /** A card's cost and name. */
  title({ id, cost }: Pick<CardView, 'id' | 'cost'>): string {
    const card = this.content.cards.get(id);
    const { colors, language } = this.terminal;
    const paint = {
      attack: colors.red,
      skill: colors.cyan,
      power: colors.magenta,
      status: colors.gray,
      curse: colors.gray,
    }[card.type];
    return `(${card.unplayable ? '-' : cost}) ${paint(nameOf(card, language))}`;
  }

  log(events: readonly RunEvent[], view: BattleView): string[] {
    const lines = events.map((event) =>
      plainText(describeEvent(event, this.content, view, this.terminal.language)),
    );
    return lines.filter(Boolean).map(printable);
  }

  /** What every relic, passive and status in the battle does, and what is in each pile. */
  details(view: BattleView): string[] {
    const { t, colors, language, width } = this.terminal;
    const { content } = this;
    const entry = (name: string, text: Phrase): string[] =>
      text.length > 0 ? hang(`${colors.bold(name)}: `, this.terminal.phrase(text), width) : [];
    const statuses = (fighter: FighterView, by: 'player' | 'enemy'): string[] =>
      fighter.statuses.flatMap(({ id, stacks }) => {
        const status = content.statuses.get(id);
        return entry(
          `${nameOf(status, language)} ${stacks}`,
          describe(status, language, { stacks, by }),
        );
      });
    const pile = (name: Text, cards: readonly CardView[]): string[] => {
      const names = cards.map(({ id }) => nameOf(content.cards.get(id), language));
      const counted = [...new Set(names)].map(
        (each) => `${each}\u00a0×${names.filter((other) => other === each).length}`,
      );
      return entry(t(name), [{ text: counted.join(', ') || '-' }]);
    };
    return [
      ...view.relics.flatMap(({ id }) =>
        entry(nameOf(content.relics.get(id), language), describe(content.relics.get(id), language)),
      ),
      ...statuses(view.player, 'player'),
      ...view.enemies.flatMap((enemy, index) => {
        const passives = enemy.id ? describe(content.enemies.get(enemy.id), language) : [];
        return enemy.hp > 0
          ? [
              ...entry(enemyName(content, view, index, language), passives),
              ...statuses(enemy, 'enemy'),
            ]
          : [];
      }),
      ...pile({ en: 'Draw pile', zh: '抽牌堆' }, view.draw),
      ...pile({ en: 'Discard pile', zh: '弃牌堆' }, view.discard),
      ...pile({ en: 'Exhausted', zh: '消耗堆' }, view.exhaust),
    ];
  }

  private vitals({ hp, maxHp, block, statuses }: FighterView): string {
    const { t, colors, language, width } = this.terminal;
    const health = this.terminal.meter(hp, maxHp, colors.red, width < 60 ? 8 : 16);
    const held = statuses.map(({ id, stacks }) => {
      const status = this.content.statuses.get(id);
      return (status.positive ? colors.green : colors.magenta)(
        `${nameOf(status, language)}\u00a0${stacks}`,
      );
    });
    const shield =
      block > 0
        ? [colors.cyan(t({ en: 'Block\u00a0{block}', zh: '格挡\u00a0{block}' }, { block }))]
        : [];
    return [health, ...shield, ...held].join('  ');
  }
}
