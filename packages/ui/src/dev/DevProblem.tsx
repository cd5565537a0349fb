import type { ReactElement } from 'react';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';

/** What is wrong with an author's files. It lies over the last version that loaded, unless there is `none`. */
export function DevProblem({ text, none }: { text: string; none?: boolean }): ReactElement {
  const t = useT();
  return (
    <div
      role="alert"
      className="panel fixed inset-x-3 top-28 z-50 mx-auto max-w-3xl animate-rise space-y-2 border-bad! p-4"
    >
      <h2 className="font-display text-lg text-bad">
        {t(none ? m.devScreen.unplayable : m.devScreen.playingLastVersion)}
      </h2>
      <pre
        tabIndex={0}
        className="max-h-[40dvh] overflow-auto text-sm wrap-anywhere whitespace-pre-wrap"
      >
        {text}
      </pre>
    </div>
  );
}
