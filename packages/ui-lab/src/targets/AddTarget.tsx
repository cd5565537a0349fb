import { Button, useT } from '@game/ui';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { m } from '../messages/index.ts';
import { useSetupWords } from '../setup/use-setup-words.ts';
import type { Workbench } from '../setup/workbench.ts';
import { newTargetKey, type OwnTarget } from './own-targets.ts';
import { TargetEditor } from './TargetEditor.tsx';

interface Props {
  readonly bench: Workbench;
  readonly onAdded?: (key: string) => void;
  readonly children?: ReactNode;
}

/** A button, after any `children`, that opens the form of a new target for what the setup plays. */
export function AddTarget({ bench, onAdded, children }: Props): ReactElement {
  const [t, wordsFor] = [useT(), useSetupWords(bench)];
  const [own, setOwn] = useState<OwnTarget>();
  const button = useRef<HTMLButtonElement>(null);

  function open(): void {
    const { setup } = bench;
    const { bot, fight, options } = setup;
    const name = `${wordsFor(setup, 'fight')}, ${wordsFor(setup, 'bot')}`;
    const play = { bot, scenario: fight?.scenario, options: { ...fight?.options, ...options } };
    setOwn({ key: newTargetKey(), target: { name, play } });
  }

  function close(saved?: boolean): void {
    if (saved && own) onAdded?.(own.key);
    setOwn(undefined);
    button.current?.focus();
  }

  return (
    <div>
      <div className="flex flex-wrap items-end gap-2 text-sm">
        {children}
        <Button ref={button} className="px-3" onClick={open}>
          {t(m.targetsTab.add)}
        </Button>
      </div>
      {own && <TargetEditor key={own.key} bench={bench} own={own} onClose={close} />}
    </div>
  );
}
