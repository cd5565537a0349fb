import { Meter, useKeys, type ViewProps } from '@game/ui';
import type { ReactElement } from 'react';
import type { Dice } from './game.ts';

/** For each face, its pips as cells of a 3×3 grid. */
const PIPS = ['', '4', '26', '246', '0268', '02468', '023568'];

export function View({ view, actions, act }: ViewProps<Dice>): ReactElement {
  const can = (type: string): boolean => actions.some((action) => action.type === type);
  const roll = (): void => act({ type: 'roll' });
  useKeys((key) => key === 'r' && can('roll') && roll());
  return (
    <div className="tumble">
      <h2>
        Round {Math.min(view.round, view.rounds)} of {view.rounds}
      </h2>
      <Meter label="Score" value={view.score} max={view.goal} paint="seagreen" />
      <div className="tumble-dice">
        {view.dice.map((face, die) => (
          <button
            key={die}
            aria-label={`Die ${die + 1}: ${face}`}
            aria-pressed={view.held[die]}
            disabled={!can('hold')}
            onClick={() => act({ type: 'hold', die })}
          >
            {/* A new key plays the animation again. */}
            <svg key={`${view.round} ${view.rerolls}`} viewBox="0 0 4 4">
              {[...(PIPS[face] ?? '')].map(Number).map((cell) => (
                <circle key={cell} cx={1 + (cell % 3)} cy={1 + Math.floor(cell / 3)} r={0.38} />
              ))}
            </svg>
          </button>
        ))}
      </div>
      <button className="button button-primary" disabled={!can('roll')} onClick={roll}>
        Roll ({view.rerolls} left)
      </button>
    </div>
  );
}
