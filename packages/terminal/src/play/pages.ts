// Pages that every game has.
import type { Game, Outcome, RunSummary } from '@game/kernel';
import { m } from '../messages/index.ts';
import type { Formatter } from '../output/formatter.ts';
import { indented } from '../output/layout.ts';
import type { Page } from '../screen/page.ts';
import type { Driver } from './driver.ts';

type TextPage = Pick<Page<never, never>, 'title' | 'text'>;

export function logPage<G extends Game>({ terminal, log }: Driver<G>): TextPage {
  const paragraphs = log.map((entry) => entry.whole()).filter(Boolean);
  return { title: terminal.t(m.play.logTitle), text: indented(paragraphs.reverse(), '· ') };
}

export function endPage(
  words: Formatter,
  outcome: Outcome,
  title: string,
  summary: RunSummary | undefined,
): TextPage {
  return {
    title: words.colors[outcome === 'victory' ? 'green' : 'red'](title),
    text: summary ? ['', ...words.facts(summary)] : [],
  };
}
