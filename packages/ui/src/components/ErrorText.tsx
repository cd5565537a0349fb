import { InputError, LIMITS, type Text } from '@game/kernel';
import type { ReactNode } from 'react';
import { useLanguage, useT, type Translate } from '../settings/language.ts';

const CAUSES: Readonly<Partial<Record<string, Text>>> = {
  unreadable: {
    en: 'It cannot be read: it may be incomplete, miswritten or not UTF-8 text.',
    zh: '内容无法读取：它可能不完整、写法有误，或不是 UTF-8 编码的文本。',
  },
  tooLarge: {
    en: 'It is too large or too deeply nested. The limit is {megabytes} MB.',
    zh: '内容过大或层级过深，大小上限为 {megabytes} MB。',
  },
  laterFormat: {
    en: 'It is from a later release. Update the app first.',
    zh: '它来自更新的版本，请先更新应用。',
  },
  wrongGame: { en: 'It belongs to another game or mode.', zh: '它属于另一个游戏或另一种模式。' },
  missingPack: {
    en: 'Missing packs: {packs}. Add them, or switch them on, under “Packs”.',
    zh: '缺少内容包：{packs}。请先在“内容包”中添加或启用。',
  },
};

/** The kind of an error in the player's language. The kernel gives its details in English. */
export function causeOf({ code, problems }: InputError, t: Translate): string {
  const cause = CAUSES[code] ?? {
    en: 'It is not the kind of file that is needed here, or it has a mistake.',
    zh: '它不是这里需要的那种文件，或者其中的内容有误。',
  };
  return t(cause, {
    megabytes: LIMITS.fileBytes / 1024 / 1024,
    packs: problems.map(({ pack }) => pack).join(t({ en: ', ', zh: '、' })),
  });
}

/** Why something was not opened. In a language other than English, the details are folded under the cause. */
export function ErrorText({ error }: { error: unknown }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const message = error instanceof Error ? error.message : String(error);
  if (language === 'en' || !(error instanceof InputError)) return message;
  const [{ file, line } = {}] = error.problems;
  return (
    <>
      {file &&
        (line === undefined
          ? t({ en: '{file}: ', zh: '{file}：' }, { file })
          : t({ en: '{file}, line {line}: ', zh: '{file} 第{line}行：' }, { file, line }))}
      {causeOf(error, t)}
      <details className="mt-1 text-muted">
        <summary className="cursor-pointer py-1">
          {t({ en: 'Details', zh: '技术细节（英文）' })}
        </summary>
        <span lang="en">{message}</span>
      </details>
    </>
  );
}
