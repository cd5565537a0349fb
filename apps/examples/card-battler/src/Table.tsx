import { describeEvent, describeRefusal, enemyName } from '@game/battle-engine';
import type { BattleAction } from '@game/battle-engine';
import { localize, plainText } from '@game/kernel';
import { useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Card } from './Card.tsx';
import { content, type Depth } from './dive.ts';
import { Fighter } from './Fighter.tsx';

interface Props {
  readonly depth: Depth;
  onNext(depth: Depth): void;
  onRestart(): void;
}

export function Table({ depth, onNext, onRestart }: Props): ReactElement {
  const { session, descend } = depth;
  const view = useSyncExternalStore(session.subscribe, session.view);
  // A copy to ask for live numbers. It cannot give away the draw order.
  const battle = useMemo(() => session.sample(), [session, view]);
  const [aim, setAim] = useState(0);
  const [news, setNews] = useState('Aim at a creature, then play a card.');
  const target = view.enemies[aim]?.hp ? aim : view.enemies.findIndex(({ hp }) => hp > 0);

  function act(action: BattleAction): void {
    const played = session.apply(action);
    if (!played.ok) return setNews(localize(describeRefusal(played), 'en'));
    const lines = played.events.map((event) => describeEvent(event, content, view, 'en'));
    setNews(lines.map(plainText).join(' '));
  }

  function undo(): void {
    if (session.undo()) setNews('Taken back.');
  }

  return (
    <>
      <h1>
        <small>Deep Dive</small> {depth.name}
      </h1>
      <section className="water">
        <Fighter name="Diver" icon="🤿" fighter={view.player} />
        {view.enemies.map((enemy, index) => (
          <label key={index} className="foe">
            <input
              type="radio"
              name="aim"
              checked={index === target}
              disabled={enemy.hp === 0}
              onChange={() => setAim(index)}
            />
            <span className="intent">{plainText(battle.describeIntent(index, 'en'))}</span>
            <Fighter
              name={enemyName(content, view, index, 'en')}
              icon={enemy.id && content.enemies.get(enemy.id).icon}
              fighter={enemy}
            />
          </label>
        ))}
      </section>
      <p role="status">{news}</p>
      {view.outcome === 'ongoing' ? (
        <>
          <section className="hand" aria-label="Hand">
            {view.hand.map((card) => (
              <Card
                key={card.uid}
                card={card}
                text={battle.describeCard(card.uid, 'en', target)}
                onPlay={() =>
                  act({ type: 'play', card: card.uid, ...(card.needsTarget && { target }) })
                }
              />
            ))}
          </section>
          <footer>
            <b>⚡ {view.energy} energy</b>
            <button disabled={!session.canUndo} onClick={undo}>
              Undo
            </button>
            <button onClick={() => act({ type: 'endTurn' })}>End turn</button>
          </footer>
        </>
      ) : view.outcome === 'victory' && descend ? (
        <footer>
          <h2>The way down is clear.</h2>
          <button onClick={() => onNext(descend())}>Go deeper</button>
        </footer>
      ) : (
        <footer>
          <h2>{view.outcome === 'victory' ? 'The pearl is yours!' : 'You are hauled back up.'}</h2>
          <button onClick={onRestart}>Dive again</button>
        </footer>
      )}
    </>
  );
}
