import { hardestDifficulty, type Content, type RunOptions } from '@game/battle-engine';
import { drawFrame, drawKeys } from '../terminal/frame.ts';
import { dotted, hang } from '../terminal/layout.ts';
import { PageStack } from '../terminal/page-stack.ts';
import type { Item, Page } from '../terminal/page.ts';
import { isInteractive, runScreen } from '../terminal/screen.ts';
import type { Terminal } from '../terminal/terminal.ts';
import { Words } from './words.ts';

interface Begin {
  readonly type: 'begin';
  readonly options: RunOptions;
}

function difficultyPage(words: Words, options: RunOptions): Page<Words, Begin> {
  const { t, content } = words;
  const levels = Array.from(
    { length: hardestDifficulty(content) + 1 },
    (_, difficulty): Item<Words, Begin> => {
      const added = content.difficulties.all.filter(({ level }) => level === difficulty);
      return {
        key: difficulty < 10 ? String(difficulty) : ' ',
        label: words.difficulty(difficulty),
        text:
          difficulty === 0
            ? t({ en: 'The usual climb.', zh: '标准规则。' })
            : added.map((each) => words.entry(words.name(each), words.rules(each))).join(' '),
        pick: { type: 'begin', options: { ...options, difficulty } },
      };
    },
  );
  return {
    title: t({ en: 'How hard?', zh: '选择难度' }),
    text: [
      words.colors.dim(
        t({
          en: 'Each level keeps the rules of those before it, and scores more.',
          zh: '每级难度都包含之前各级的规则，得分也更高。',
        }),
      ),
    ],
    items: levels,
  };
}

function needsDifficulty(content: Content, { difficulty }: RunOptions): boolean {
  return difficulty === undefined && hardestDifficulty(content) > 0;
}

function characterPage(words: Words, named: RunOptions): Page<Words, Begin> {
  const { t, colors, content } = words;
  const items = content.characters.all.map((character): Item<Words, Begin> => {
    const { id, maxHp = content.rules.maxHp, gold, relics, deck } = character;
    const options = { ...named, character: id };
    return {
      label: colors.bold(words.name(character)),
      text: dotted(t({ en: '{maxHp}\u00a0HP', zh: '{maxHp}生命' }, { maxHp }), words.gold(gold)),
      more: [
        ...words.flavour(character),
        ...relics.map((relic) => `◆ ${words.entry(words.name(relic), words.rules(relic))}`),
        words.entry(
          t({ en: 'Deck', zh: '牌组' }),
          words.tally(
            'cards',
            deck.map((card) => card.id),
          ),
        ),
      ],
      pick: needsDifficulty(content, options)
        ? { type: 'open', page: (now) => difficultyPage(now, options) }
        : { type: 'begin', options },
    };
  });
  return { title: t({ en: 'Who climbs?', zh: '选择角色' }), items };
}

/**
 * Asks for what the flags left open, and returns nothing if the player quits instead. Piped keys
 * cannot see a question, so they get the defaults.
 */
export async function askOptions(
  terminal: Terminal,
  content: Content,
  named: RunOptions,
): Promise<RunOptions | undefined> {
  const { t, colors } = terminal;
  const needsCharacter = named.character === undefined && content.characters.all.length > 1;
  if (!isInteractive(terminal.host) || !(needsCharacter || needsDifficulty(content, named)))
    return named;
  const words = new Words(terminal, content);
  const pages = new PageStack<Words, Begin>((now) =>
    (needsCharacter ? characterPage : difficultyPage)(now, named),
  );
  let chosen: RunOptions | undefined;
  await runScreen(terminal.host, {
    draw(rows) {
      const title = dotted(colors.bold('Salu'), t({ en: 'A new run', zh: '新的旅程' }));
      const keys = t({
        en: '↑↓ Enter:pick|b:back|l:中文|q:quit',
        zh: '↑↓ 回车:选择|b:返回|l:English|q:退出',
      });
      const top = [...hang('', title, terminal.width), terminal.rule()];
      const foot = [drawKeys(terminal, keys.split('|'))];
      return drawFrame(
        terminal,
        { top, page: pages.current(words), cursor: pages.cursor, foot },
        rows,
      ).lines;
    },
    press(key) {
      if (key === 'l') terminal.language = terminal.language === 'en' ? 'zh' : 'en';
      if (key === 'b' || key === 'escape' || key === 'backspace') pages.back();
      const pick = pages.press(key, words);
      if (typeof pick === 'object' && pick.type === 'open') pages.open(pick.page);
      if (typeof pick === 'object' && pick.type === 'begin') chosen = pick.options;
      return key !== 'q' && !chosen;
    },
  });
  return chosen;
}
