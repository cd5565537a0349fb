import { lookUp, nameOf, type ChoiceView } from '@game/battle-engine';
import { Button, Overlay, RulesText, useKeys, useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { CardPicker } from '../cards/CardPicker.tsx';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { TakeBack } from '../run/TakeBack.tsx';
import { Illustration } from '../text/Illustration.tsx';

const OPTION = 'panel flex items-center gap-x-4 gap-y-1 p-2 short:p-1 text-left max-md:flex-wrap';

/** An effect has stopped to ask something: in a battle, an event or a rest. */
export function ChoicePanel({ choice }: { choice: ChoiceView }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const content = useContent();
  const words = useDriverState((state) => state.battle).describeChoice(language);

  const refusal = useDriverState((state) => state.refusal);
  const fighting = useDriverState((state) => state.view.stage === 'battle');
  const { cause, options, cards, picked, min } = choice;
  const asker = cause && lookUp(content, cause);
  const pick = (index: number): void => {
    const option = options[index];
    if (option !== undefined) driver.act({ type: 'choose', option });
  };
  useKeys((key) => !cards && pick(Number(key) - 1));
  return (
    <Overlay
      sheer={!fighting}
      actions={
        <>
          <TakeBack className="min-w-28" />
          {picked.length >= min && (
            <Button primary className="min-w-28" onClick={() => driver.act({ type: 'done' })}>
              {t(m.choicePanel.done)}
            </Button>
          )}
        </>
      }
      title={asker ? nameOf(asker, language) : t(m.common.choose)}
      lead={
        <span className="block max-w-2xl">
          {words?.title.length ? (
            <RulesText text={words.title} interactive />
          ) : (
            t(asker?.description ?? '')
          )}
        </span>
      }
    >
      {cards ? (
        <CardPicker
          cards={cards}
          taken={picked.map((option) => options.indexOf(option))}
          onPick={pick}
        />
      ) : (
        <>
          {asker && (
            <Illustration
              look={asker}
              className="text-[min(28vw,20vh)] short:text-[10vh] flat:hidden"
            />
          )}
          <ul className="grid w-full max-w-2xl gap-2">
            {words?.options?.map((label, index) => (
              <li key={index} className={OPTION}>
                <Button
                  aria-describedby={`option${index}`}
                  className="border-accent/60 py-2 text-left max-md:w-full md:min-w-56 roomy:text-lg md:not-only:w-56 only:w-full"
                  onClick={() => pick(index)}
                >
                  <RulesText text={label} />
                </Button>
                {Boolean(words.details[index]?.length) && (
                  <p
                    id={`option${index}`}
                    className="flex-1 px-1 text-sm short:leading-tight roomy:text-base"
                  >
                    <RulesText text={words.details[index] ?? []} interactive />
                  </p>
                )}
              </li>
            ))}
            {words?.locked.map(({ label, detail, need }, index) => (
              <li key={index} className={`${OPTION} text-muted`}>
                <Button disabled className="py-2 text-left max-md:w-full md:w-56">
                  <RulesText text={label} />
                </Button>
                <p className="flex-1 px-1 text-sm">
                  <RulesText text={detail} />{' '}
                  <span className="text-bad">
                    <RulesText text={need} />
                  </span>
                </p>
              </li>
            ))}
          </ul>
        </>
      )}
      {refusal && fighting && (
        <p role="alert" className="text-bad">
          {t(refusal.text)}
        </p>
      )}
    </Overlay>
  );
}
