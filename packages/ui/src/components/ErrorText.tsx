import { InputError, LIMITS } from '@game/kernel';
import type { ReactNode } from 'react';
import { useLanguage } from '../settings/language.ts';

export function causeInChinese({ code, problems }: InputError): string {
  switch (code) {
    case 'unreadable':
      return '内容无法读取：它可能不完整、写法有误，或不是 UTF-8 编码的文本。';
    case 'tooLarge':
      return `内容过大或层级过深，大小上限为 ${LIMITS.fileBytes / 1024 / 1024} MB。`;
    case 'laterFormat':
      return '它来自更新的版本，请先更新应用。';
    case 'wrongGame':
      return '它属于另一个游戏或另一种模式。';
    case 'missingPack':
      return `缺少内容包：${problems.map(({ pack }) => pack).join('、')}。请先在“内容包”中添加或启用。`;
    default:
      return '它不是这里需要的那种文件，或者其中的内容有误。';
  }
}

/** Why something was not opened. The kernel words it in English, so in Chinese that is folded under the cause. */
export function ErrorText({ error }: { error: unknown }): ReactNode {
  const language = useLanguage();
  const message = error instanceof Error ? error.message : String(error);
  if (language !== 'zh' || !(error instanceof InputError)) return message;
  const [{ file, line } = {}] = error.problems;
  return (
    <>
      {file && `${file}${line === undefined ? '' : ` 第${line}行`}：`}
      {causeInChinese(error)}
      <details className="mt-1 text-muted">
        <summary className="cursor-pointer py-1">技术细节（英文）</summary>
        <span lang="en">{message}</span>
      </details>
    </>
  );
}
