import type { Text } from '@game/kernel';
import type { Page } from './page.ts';
import type { Terminal } from './terminal.ts';

/** A game's keys, and below them what its marks mean. */
export function keysPage(
  { t, colors }: Pick<Terminal, 't' | 'colors'>,
  keys: ReadonlyMap<string, { readonly about: Text }>,
  legend: Text,
): Pick<Page<never, never>, 'title' | 'text'> {
  return {
    title: t({ en: 'Keys', zh: '按键' }),
    text: [
      t({
        en: 'A number, or ↑↓ and Enter, picks from a menu.',
        zh: '用数字或 ↑↓ 加回车选择菜单项。',
      }),
      ...[...keys].map(([key, { about }]) => [` ${colors.bold(key)}  `, t(about)] as const),
      t(legend),
    ],
  };
}
