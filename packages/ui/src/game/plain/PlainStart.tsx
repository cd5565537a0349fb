import { choiceMenus, menuLabel, type Text } from '@game/kernel';
import { useState, type ReactElement } from 'react';
import { Button } from '../../components/Button.tsx';
import { Segmented } from '../../components/Segmented.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { useLoadedGame } from '../context.ts';
import type { StartProps } from '../kit.ts';
import { optionName } from './DataView.tsx';

/** The start screen of a game that has none of its own. */
export function PlainStart({
  tagline,
  start,
  lockOf,
  seedField,
  warning,
  problem,
  footer,
}: StartProps & { tagline: Text | undefined }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const game = useLoadedGame();
  const { title, options } = game;
  const [picked, setPicked] = useState<Readonly<Record<string, string | number>>>({});
  const offered = choiceMenus(game).flatMap((menu) => {
    const { option, seat, choices: values } = menu;
    const [key, usual] = [`${option} ${seat}`, menu.read(options)];
    const wanted = picked[key] ?? (lockOf(option, usual) ? undefined : usual);
    const chosen =
      values.find(({ value }) => value === wanted) ??
      values.find(({ value }) => !lockOf(option, value));
    return chosen ? [{ menu, key, option, values, chosen }] : [];
  });
  const chosenOptions = offered.reduce<Readonly<Record<string, unknown>>>(
    (sofar, { menu, option, chosen }) => ({ ...sofar, [option]: menu.write(sofar, chosen.value) }),
    { ...options },
  );
  return (
    <main className="flex min-h-dvh flex-col items-center justify-center gap-5 p-3 text-center">
      <div>
        <h1 className="font-display text-4xl font-bold text-balance text-accent roomy:text-5xl">
          {t(title)}
        </h1>
        {tagline && <p className="mt-2 text-muted roomy:text-xl">{t(tagline)}</p>}
        {warning}
      </div>
      <div className="panel grid w-full max-w-lg gap-4 p-4 text-left">
        {offered.map(({ menu, key, option, values, chosen }) => (
          <div key={key} className="grid gap-2">
            <Segmented
              label={menuLabel(menu, t(optionName(option)), language)}
              value={String(values.indexOf(chosen))}
              options={values.map(({ name }, index) => [String(index), t(name)])}
              isLocked={(index) => Boolean(lockOf(option, values[Number(index)]?.value))}
              onChange={(index) =>
                setPicked({ ...picked, [key]: (values[Number(index)] ?? chosen).value })
              }
            />
            {lockOf(option, chosen.value)}
          </div>
        ))}
        {seedField}
        <Button primary className="text-lg" onClick={() => start(chosenOptions)}>
          {t(m.plainStart.start)}
        </Button>
      </div>
      {problem}
      {footer}
    </main>
  );
}
