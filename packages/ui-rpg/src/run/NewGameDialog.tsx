import { featuresOf } from '@game/rpg-engine';
import { Button, Dialog, Segmented, useT, type StartProps } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useLoadedGame } from '../driver/context.ts';
import { m } from '../messages/index.ts';

export function NewGameDialog({
  start,
  lockOf,
  cancel,
  backsUp,
  seedField,
  problem,
}: StartProps): ReactElement {
  const t = useT();
  const { engines } = useLoadedGame();
  const [rules, setRules] = useState<'tuned' | 'classic'>('tuned');
  const [difficulty, setDifficulty] = useState('normal');
  const game = engines.run.start(0, { rules });
  const { basic } = featuresOf(game);
  const { difficulties } = game.balance.rules;
  const { stats = 1, rewards = 1 } = difficulties[difficulty] ?? {};

  return (
    <Dialog title={t(basic ? m.goal.newGame : m.newGameDialog.aNewSaga)} onClose={cancel}>
      <Segmented
        label={t(m.common.difficulty)}
        value={difficulty}
        options={Object.entries(difficulties).map(([id, { name = id }]) => [id, t(name)])}
        isLocked={(id) => Boolean(lockOf('difficulty', id))}
        onChange={setDifficulty}
      />
      {lockOf('difficulty', difficulty)}
      <p className="text-sm text-muted">{t(m.newGameDialog.enemyScaling, { stats, rewards })}</p>
      {!basic && (
        <Segmented
          label={t(m.newGameDialog.rules)}
          value={rules}
          options={[
            ['tuned', t(m.newGameDialog.tuned)],
            ['classic', t(m.newGameDialog.classic)],
          ]}
          isLocked={(id) => Boolean(lockOf('rules', id))}
          onChange={setRules}
        />
      )}
      {lockOf('rules', rules)}
      {rules === 'classic' && (
        <p className="text-sm text-muted">{t(m.newGameDialog.classicNote)}</p>
      )}
      {seedField}
      {problem}
      {backsUp && (
        <p className="text-sm text-bad">
          {t(basic ? m.goal.replaceWarning : m.newGameDialog.replaceWarning)}
        </p>
      )}
      <Button primary className="w-full text-lg" onClick={() => start({ rules, difficulty })}>
        {t(m.newGameDialog.begin)}
      </Button>
    </Dialog>
  );
}
