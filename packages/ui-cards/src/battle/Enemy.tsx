import { useDroppable } from '@dnd-kit/core';
import { describe, enemyName, type EnemyView } from '@game/battle-engine';
import { useLanguage, useT, Callout } from '@game/ui';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useContent, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';
import { Figure } from './Figure.tsx';
import type { Forecast } from './forecast.ts';
import { IntentBadge } from './IntentBadge.tsx';
import { Vitals } from './Vitals.tsx';

interface Props {
  readonly index: number;
  readonly enemy: EnemyView;
  readonly aim: Aim;
  readonly forecast: Forecast | undefined;
}

export function Enemy({ index, enemy, aim, forecast }: Props): ReactElement {
  const t = useT();
  const language = useLanguage();
  const content = useContent();
  const view = useDriverState((state) => state.shown);
  const definition = content.enemies.get(enemy.id ?? '');
  const name = enemyName(content, view, index, language);
  const dead = enemy.hp === 0;
  const targetable = !dead && aim.held?.needsTarget === true && aim.held.playable;
  const { setNodeRef } = useDroppable({ id: index, disabled: dead });
  const body = useRef<HTMLButtonElement>(null);
  const [inspecting, setInspecting] = useState(false);

  // A card picked up by keyboard hands the focus to the first enemy that it could hit.
  const isFirst = view.enemies.findIndex(({ hp }) => hp > 0) === index;
  useEffect(() => {
    if (targetable && isFirst && document.activeElement?.matches('.hand :focus-visible'))
      body.current?.focus();
  }, [targetable, isFirst]);

  const look = (at: boolean): void => {
    aim.aimAt(at ? index : undefined);
    setInspecting(at && !aim.held);
  };

  return (
    <div
      ref={setNodeRef}
      role="group"
      aria-label={name}
      inert={dead}
      className="fighter foe"
      data-tier={definition.tier}
      data-dead={dead || undefined}
    >
      <div className="stand">
        {enemy.intent && (
          <IntentBadge index={index} intent={enemy.intent} definition={definition} />
        )}
        <button
          ref={body}
          type="button"
          aria-label={targetable ? t(m.enemy.targetName, { name }) : name}
          className={`stand-figure max-w-[calc(var(--figure)*1.1)] rounded-2xl ${targetable ? 'targetable' : 'cursor-help'}`}
          data-aimed={(targetable && aim.target === index) || undefined}
          onPointerEnter={({ pointerType }) => pointerType !== 'touch' && look(true)}
          onPointerLeave={({ pointerType }) => pointerType !== 'touch' && look(false)}
          onFocus={({ target }) => target.matches(':focus-visible') && look(true)}
          onBlur={() => look(false)}
          onClick={() => (aim.held ? aim.use(aim.held, index) : setInspecting(true))}
        >
          <Figure who={index} look={definition} fighter={enemy} forecast={forecast} />
          {targetable && (
            <kbd className="absolute top-0 left-0 m-1 rounded bg-accent px-1.5 font-sans font-bold text-night pointer-coarse:hidden">
              {index + 1}
            </kbd>
          )}
        </button>
      </div>
      <Vitals
        who={index}
        name={name}
        fighter={enemy}
        forecast={forecast}
        passives={describe(definition, language)}
      />
      {inspecting && !aim.held && !dead && (
        <Callout anchor={body.current} placement="left">
          <Explanation title={name} text={describe(definition, language)} />
          {definition.description && (
            <p className="text-muted italic">{t(definition.description)}</p>
          )}
        </Callout>
      )}
    </div>
  );
}
