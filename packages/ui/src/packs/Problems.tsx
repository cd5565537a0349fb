import type { Problem } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { Button } from '../components/Button.tsx';
import { m } from '../messages/index.ts';
import { useT } from '../settings/language.ts';

const PAGE = 100;

/** What is wrong with a file: where, what, and how to fix it. The kernel says these in English. */
export function Problems({ problems }: { problems: readonly Problem[] }): ReactElement {
  const t = useT();
  const [listed, setListed] = useState(PAGE);
  return (
    <>
      <ol lang="en" className="space-y-1.5 text-sm wrap-anywhere">
        {problems.slice(0, listed).map(({ file, line, path, message, fix }, index) => (
          <li key={index} className="rounded-lg border-l-4 border-bad bg-black/40 px-3 py-2">
            <p className="font-mono text-xs text-muted">
              <b className="text-accent">{[file, line].filter(Boolean).join(':')}</b> {path}
            </p>
            <p>{message}</p>
            {fix && <p className="text-good">→ {fix}</p>}
          </li>
        ))}
      </ol>
      {problems.length > listed && (
        <Button className="w-full" onClick={() => setListed(listed + 5 * PAGE)}>
          {t(m.problems.showMore, { n: problems.length - listed })}
        </Button>
      )}
    </>
  );
}
