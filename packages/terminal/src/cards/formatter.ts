import { CARD_TYPE_NAMES, describe, enemyName, KEYWORDS, lookUp } from '@game/battle-engine';
import { nameOf, RARITY_NAMES, type BattleView, type CardDefinition } from '@game/battle-engine';
import type { CardGame, CardView, Content, Described, Keyword, Look } from '@game/battle-engine';
import { listNames, printable, type Phrase } from '@game/kernel';
import { m } from '../messages/index.ts';
import { Formatter, keepCounts } from '../output/formatter.ts';
import { dotted, type Paragraph } from '../output/layout.ts';
import type { Color, Terminal } from '../output/terminal.ts';

/** A card game, with how its map is drawn. */
export interface CardSetup {
  readonly game: CardGame;
  /** Signs for rooms whose initials clash, and their colours, by ID. Any other room is its initial, in blue. */
  readonly roomSigns?: Readonly<Record<string, readonly [sign: string, color?: Color]>>;
}

const TYPE_COLORS = {
  attack: 'red',
  skill: 'cyan',
  power: 'magenta',
  status: 'gray',
  curse: 'gray',
} as const;

/** Known after one battle, and on too many cards to explain each time. */
const EVERYDAY: readonly string[] = ['Block', 'Energy'] satisfies Keyword[];

/** The names and rules text of a card game's content. */
export class CardFormatter extends Formatter {
  readonly content: Content;

  constructor(
    terminal: Terminal,
    readonly setup: CardSetup,
  ) {
    super(terminal);
    this.content = setup.game.content;
  }

  name(look: Pick<Look, 'name'>): string {
    return printable(nameOf(look, this.language));
  }

  nameById(section: 'cards' | 'enemies' | 'characters' | 'tokens', id: string): string {
    const look = this.content[section].find(id);
    return look ? this.name(look) : printable(id);
  }

  /** Such as "Strike ×4, Bash". */
  counted(section: 'cards' | 'enemies' | 'tokens', ids: readonly string[]): string {
    return keepCounts(listNames(ids, (id) => this.nameById(section, id), this.language));
  }

  difficulty(n: number): string {
    return this.t(m.cards.difficulty, { n });
  }

  enemyName(view: BattleView, index: number): string {
    return printable(enemyName(this.content, view, index, this.language));
  }

  /** A definition's name in bold, and its rules. */
  explained(definition: Described & Look): string {
    return this.entry(this.name(definition), this.rules(definition));
  }

  /** A card's cost and name. */
  cardTitle({ id, cost }: Pick<CardView, 'id' | 'cost'>): string {
    const card = this.content.cards.get(id);
    const price = card.unplayable ? '-' : card.costsX ? 'X' : cost;
    return `(${price})\u00a0${this.colors[TYPE_COLORS[card.type]](this.name(card))}`;
  }

  rules(definition: Described, held?: Parameters<typeof describe>[2]): string {
    return this.terminal.phrase(describe(definition, this.language, held));
  }

  /** What the keywords, statuses, cards and relics that some rules text names do. */
  terms(...phrases: readonly Phrase[]): string[] {
    const lines = phrases.flat().flatMap(({ term }) => {
      if (!term || EVERYDAY.includes(term.id)) return [];
      const found = lookUp(this.content, term);
      const keyword = KEYWORDS[term.id as Keyword] as (typeof KEYWORDS)[Keyword] | undefined;
      if (keyword) return [this.entry(this.t(keyword.name), this.t(keyword.text))];
      // One that other rules merely count has only a description.
      const text = found && (this.rules(found) || printable(this.t(found.description ?? '')));
      return text ? [this.entry(this.name(found), text)] : [];
    });
    return [...new Set(lines)];
  }

  /** What is worth knowing before taking or changing a card. */
  cardNotes(card: CardDefinition): Paragraph[] {
    const { t, colors } = this;
    const { upgrade } = card;
    return [
      colors.dim(dotted(t(CARD_TYPE_NAMES[card.type]), t(RARITY_NAMES[card.rarity]))),
      upgrade && `→ ${this.cardTitle(upgrade)}  ${this.rules(upgrade)}`,
      ...this.notes(card),
    ];
  }

  notes(definition: Described): string[] {
    return this.terms(describe(definition, this.language));
  }
}
