import { Dialog, Segmented, useT, type StartProps } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useLoadedGame } from '../driver/context.ts';

export function NewGameDialog({
  start,
  cancel,
  backsUp,
  seedField,
  problem,
}: StartProps): ReactElement {
  const t = useT();
  const { engines } = useLoadedGame();
  const [rules, setRules] = useState<'tuned' | 'classic'>('tuned');
  const [difficulty, setDifficulty] = useState('normal');
  const { difficulties } = engines.run.start(0, { rules }).balance.rules;
  const { stats = 1, rewards = 1 } = difficulties[difficulty] ?? {};

  return (
    <Dialog title={t({ en: 'A new saga', zh: '新的传说' })} onClose={cancel}>
      <Segmented
        label={t({ en: 'Difficulty', zh: '难度' })}
        value={difficulty}
        options={Object.entries(difficulties).map(([id, { name = id }]) => [id, t(name)])}
        onChange={setDifficulty}
      />
      <p className="text-sm text-muted">
        {t(
          {
            en: 'Enemy HP, attack and defense ×{stats}; rewards ×{rewards}.',
            zh: '敌人生命、攻击、防御×{stats}；奖励×{rewards}。',
          },
          { stats, rewards },
        )}
      </p>
      <Segmented
        label={t({ en: 'Rules', zh: '规则' })}
        value={rules}
        options={[
          ['tuned', t({ en: 'Tuned', zh: '调优版' })],
          ['classic', t({ en: 'Classic', zh: '经典版' })],
        ]}
        onChange={setRules}
      />
      {rules === 'classic' && (
        <p className="text-sm text-muted">
          {t({
            en: 'The formulas as first designed. Fights grow very long in later realms.',
            zh: '最初设计的公式。后期境界的战斗会变得非常漫长。',
          })}
        </p>
      )}
      {seedField}
      {problem}
      {backsUp && (
        <p className="text-sm text-bad">
          {t({
            en: 'This replaces your current saga, which is downloaded as a file first.',
            zh: '这会替换当前进度；开始前会先把它下载为文件。',
          })}
        </p>
      )}
      <button
        type="button"
        className="button button-primary w-full text-lg"
        onClick={() => start({ rules, difficulty })}
      >
        {t({ en: 'Begin', zh: '开始' })}
      </button>
    </Dialog>
  );
}
