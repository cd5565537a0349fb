import { describeChoice, type ChoiceView } from '@game/rpg-engine';
import { useT, Overlay, RulesText, useKeys, useLanguage } from '@game/ui';
import type { ReactElement } from 'react';
import { ActionButton, Gold } from '../hud/ActionButton.tsx';
import { useGame, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Portrait.tsx';

export function Choice({ choice }: { choice: ChoiceView }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const game = useGame();
  const language = useLanguage();
  const level = useDriverState((state) => state.view.placeLevel);
  const adventure = game.content.adventures.find(choice.adventure ?? '');
  useKeys(
    (key) =>
      choice.options[Number(key) - 1] && driver.act({ type: 'choose', option: Number(key) - 1 }),
  );
  return (
    <Overlay
      sheer
      title={t(adventure?.name ?? m.choice.choose)}
      lead={<span className="block max-w-2xl">{t(adventure?.description ?? '')}</span>}
    >
      {adventure && (
        <Emblem
          entry={adventure}
          className={`flat:hidden drop-shadow-[0_0_2rem_var(--realm)] ${adventure.town ? 'text-[12vh] short:hidden' : 'text-[min(32vw,22vh)] short:text-[14vh]'}`}
        />
      )}
      <div className="grid w-full max-w-lg gap-2">
        {choice.options.map(({ label, cost }, option) => (
          <ActionButton
            key={option}
            action={{ type: 'choose', option }}
            className="button justify-between py-3 short:py-1 text-left wide:text-lg"
          >
            <span>
              {t(label)}
              {adventure?.town && (
                <span className="block text-xs font-normal text-muted wide:text-sm">
                  <RulesText
                    text={describeChoice(
                      game,
                      { adventure: adventure.id, option, level },
                      language,
                    )}
                  />
                </span>
              )}
            </span>
            {cost > 0 && <Gold amount={cost} />}
          </ActionButton>
        ))}
      </div>
    </Overlay>
  );
}
