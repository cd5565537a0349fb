import { nameOf, type Run } from '@game/battle-engine';
import { Session } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { useLanguage, useT } from '../../settings/language.ts';
import { SeedInput } from '../../shell/SeedFields.tsx';
import { randomSeed } from '../../shell/seeds.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTable } from '../table/context.ts';

interface Props {
  readonly initialSeed: string | undefined;
  readonly onClose: () => void;
  readonly onReplace: (session: Session<Run>) => void;
}

export function NewRunDialog({ initialSeed = '', onClose, onReplace }: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { salu, session } = useTable();
  const [seed, setSeed] = useState(initialSeed);
  const [character, setCharacter] = useState(session.view().character);
  const [problem, setProblem] = useState<string>();
  const characters = salu.content.characters.all;

  const start = (): void => {
    try {
      onReplace(Session.start(salu.engines.run, seed.trim() || randomSeed(), { character }));
    } catch (error) {
      setProblem((error as Error).message);
    }
  };

  return (
    <Dialog title={t({ en: 'New run', zh: '新的一局' })} onClose={onClose}>
      <form action={start} className="space-y-4">
        {characters.length > 1 && (
          <Segmented
            label={t({ en: 'Character', zh: '角色' })}
            value={character}
            options={characters.map((each) => [each.id, nameOf(each, language)])}
            onChange={setCharacter}
          />
        )}
        <SeedInput seed={seed} onChange={setSeed} />
        {session.outcome() === 'ongoing' && (
          <p className="text-sm text-bad">
            {t({ en: 'This gives up the run you are in.', zh: '这会放弃当前的进度。' })}
          </p>
        )}
        {problem && (
          <p role="alert" className="text-sm text-bad">
            {problem}
          </p>
        )}
        <button type="submit" className="button button-primary w-full text-lg">
          {t({ en: 'Start', zh: '开始' })}
        </button>
      </form>
    </Dialog>
  );
}
