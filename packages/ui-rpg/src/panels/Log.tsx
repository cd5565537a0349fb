import type { SagaEvent } from '@game/rpg-engine';
import { Log, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useDriver } from '../driver/context.ts';
import { m } from '../messages/index.ts';

const INDENTS: Readonly<Record<string, string>> = {
  battleBegan: 'mt-3 font-bold first:mt-0',
  hit: 'pl-4',
  hpChanged: 'pl-4 text-muted',
  statusChanged: 'pl-4 text-muted',
};

export function RpgLog(): ReactElement {
  const t = useT();
  const driver = useDriver();
  return (
    <Log<SagaEvent>
      empty={t(m.log.empty)}
      classOf={({ type }) => INDENTS[type]}
      after={(event) =>
        event.type === 'hit' && (
          <button
            type="button"
            className="rounded-full border border-edge px-2 text-sm hover:border-accent"
            onClick={() => driver.explain(event)}
          >
            {t(m.log.why)}
          </button>
        )
      }
    />
  );
}
