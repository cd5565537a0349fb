import {
  CARD_TYPE_NAMES,
  describe,
  KEYWORDS,
  lookUp,
  nameOf,
  RARITY_NAMES,
} from '@game/battle-engine';
import type {
  CardDefinition,
  CardView,
  Content,
  Described,
  Keyword,
  Look,
} from '@game/battle-engine';
import { printable, type Language, type Phrase } from '@game/kernel';
import { dotted } from '../terminal/layout.ts';
import type { Terminal } from '../terminal/terminal.ts';

const TYPE_COLORS = {
  attack: 'red',
  skill: 'cyan',
  power: 'magenta',
  status: 'gray',
  curse: 'gray',
} as const;

/** Known after one battle, and on too many cards to explain each time. */
const EVERYDAY: readonly string[] = ['Block', 'Energy'] satisfies Keyword[];

/** The names and rules text of Salu's content, in the terminal's language and colours. */
export class Words {
  readonly t: Terminal['t'];
  readonly colors: Terminal['colors'];

  constructor(
    readonly terminal: Terminal,
    readonly content: Content,
  ) {
    ({ t: this.t, colors: this.colors } = terminal);
  }

  get language(): Language {
    return this.terminal.language;
  }

  name(look: Look): string {
    return printable(nameOf(look, this.language));
  }

  /** A history may name content whose pack is not loaded, which then goes by its ID. */
  nameById(section: 'cards' | 'relics' | 'enemies' | 'characters', id: string): string {
    const look = this.content[section].find(id);
    return look ? this.name(look) : printable(id);
  }

  /** Such as "Strike ×4, Bash". */
  tally(section: 'cards' | 'relics' | 'enemies', ids: readonly string[]): string {
    return this.list(
      [...new Set(ids)].map((id) => {
        const count = ids.filter((other) => other === id).length;
        return this.nameById(section, id) + (count > 1 ? `\u00a0×${count}` : '');
      }),
    );
  }

  list(names: readonly string[]): string {
    return names.join(this.language === 'zh' ? '、' : ', ');
  }

  gold(n: number): string {
    return this.t({ en: '{n}\u00a0gold', zh: '{n}金币' }, { n });
  }

  difficulty(n: number): string {
    return this.t({ en: 'Difficulty\u00a0{n}', zh: '难度{n}' }, { n });
  }

  floor(n: number): string {
    return this.t({ en: 'Floor\u00a0{n}', zh: '第{n}层' }, { n });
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

  flavour({ description }: Look): string[] {
    return description ? [this.colors.dim(this.t(description))] : [];
  }

  /** What the keywords, statuses, cards and relics that some rules text names do. */
  terms(...phrases: readonly Phrase[]): string[] {
    const lines = phrases.flat().flatMap(({ term }) => {
      if (!term || EVERYDAY.includes(term.id)) return [];
      const found = lookUp(this.content, term);
      const keyword = KEYWORDS[term.id as Keyword] as (typeof KEYWORDS)[Keyword] | undefined;
      if (keyword) return [this.entry(this.t(keyword.name), this.t(keyword.text))];
      const text = found && this.rules(found);
      return text ? [this.entry(this.name(found), text)] : [];
    });
    return [...new Set(lines)];
  }

  entry(name: string, text: string): string {
    return `${this.colors.bold(name)}${this.language === 'zh' ? '：' : ': '}${text}`;
  }

  /** What is worth knowing before taking or changing a card. */
  cardNotes(card: CardDefinition): string[] {
    const { t, colors } = this;
    const { upgrade } = card;
    return [
      colors.dim(dotted(t(CARD_TYPE_NAMES[card.type]), t(RARITY_NAMES[card.rarity]))),
      ...(upgrade ? [`→ ${this.cardTitle(upgrade)}  ${this.rules(upgrade)}`] : []),
      ...this.notes(card),
    ];
  }

  notes(definition: Described): string[] {
    return this.terms(describe(definition, this.language));
  }
}
