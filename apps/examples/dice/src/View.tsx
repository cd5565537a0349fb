import type { ViewProps } from '@game/ui';
import type { ReactElement } from 'react';
import type { Content } from './content.ts';
import type { Dice } from './game.ts';

export function View({ view, game, actions, act }: ViewProps<Dice>): ReactElement {
  const { rounds, goal } = (game.content as Content).rules;
  return (
    <div style={{ display: 'grid', gap: 16, justifyItems: 'center' }}>
      <p>
        Round {Math.min(view.round, rounds)} of {rounds} · <b>{view.score}</b> of {goal} points ·
        Rolls left: {view.rerolls}
      </p>
      <div style={{ display: 'flex', gap: 6 }}>
        {view.dice.map((face, die) => (
          <button
            key={die}
            className={view.held.includes(die) ? 'button button-primary' : 'button'}
            style={{ font: 'min(12vw, 4rem) / 1.2 sans-serif', padding: '0 0.1em' }}
            aria-label={`Die ${die + 1}: ${face}`}
            aria-pressed={view.held.includes(die)}
            disabled={!actions.some(({ type }) => type === 'hold')}
            onClick={() => act({ type: 'hold', die })}
          >
            {'⚀⚁⚂⚃⚄⚅'[face - 1]}
          </button>
        ))}
      </div>
    </div>
  );
}
