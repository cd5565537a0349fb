import { InputError, LIMITS, type Text } from '@game/kernel';
import type { ReactNode } from 'react';
import { m } from '../messages/index.ts';
import { useLanguage, useT, type Translate } from '../settings/language.ts';

const CAUSES: Readonly<Partial<Record<string, Text>>> = m.errorText.causes;

/** The kind of an error in the player's language. The kernel gives its details in English. */
export function causeOf({ code, problems }: InputError, t: Translate): string {
  const cause = CAUSES[code] ?? m.errorText.otherCause;
  return t(cause, {
    megabytes: LIMITS.fileBytes / 1024 / 1024,
    packs: problems.map(({ pack }) => pack).join(t(m.errorText.listSeparator)),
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
          ? t(m.errorText.inFile, { file })
          : t(m.errorText.atLine, { file, line }))}
      {causeOf(error, t)}
      <details className="mt-1 text-muted">
        <summary className="cursor-pointer py-1">{t(m.errorText.details)}</summary>
        <span lang="en">{message}</span>
      </details>
    </>
  );
}
