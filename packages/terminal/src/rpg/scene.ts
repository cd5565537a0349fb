import type { Language, Phrase, Text } from '@game/kernel';
import { describe, GLOSSARY, placeName, REFUSALS } from '@game/rpg-engine';
import type { Content, Entry, Saga, SagaAction, SagaView } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import { Formatter } from '../output/formatter.ts';
import type { Terminal } from '../output/terminal.ts';
import type * as pages from '../screen/page.ts';

export type Move =
  SagaAction | { readonly type: 'idle'; readonly area: string; readonly battles: number };
export type Item = pages.Item<Scene, Move>;
export type Page = pages.Page<Scene, Move>;

/** One moment of a game, with the words for what is in it. */
export class Scene extends Formatter {
  readonly content: Content;

  constructor(
    terminal: Terminal,
    /** A copy, for previews and rules text. */
    readonly game: Saga,
    readonly view: SagaView = game.view(),
  ) {
    super(terminal);
    this.content = game.content;
  }

  /** `write` is one of the engine's describers, given the game and the language. */
  words<T>(write: (game: Saga, subject: T, language: Language) => Phrase, subject: T): string {
    return this.terminal.phrase(write(this.game, subject, this.language));
  }

  rules(entry: Entry): string {
    return this.words(describe, entry);
  }

  keyword(id: keyof typeof GLOSSARY): string {
    return this.t(GLOSSARY[id].name);
  }

  placeName(to: string): string {
    return this.t(placeName(this.game, to, this.view.hero.realm));
  }

  level(level: number): string {
    return this.t(m.rpg.levelShort, { level });
  }

  /** An item that takes an action, dimmed where the rules would refuse it. */
  offer(label: string, text: string, action: SagaAction, more: Item['more'] = []): Item {
    const refused = this.game.whyNot(action);
    const why = refused && refused !== 'notNow' && this.colors.dim(this.t(REFUSALS[refused]));
    return { label, text, pick: action, dimmed: refused !== undefined, more: [...more, why] };
  }

  link(label: Text, open: Item['open'], text = ''): Item {
    return { label: this.t(label), text, open };
  }
}

export function percent(fraction: number): string {
  return `${Math.round(100 * fraction)}%`;
}
