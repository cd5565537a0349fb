import { choiceMenus, menuLabel, type Json, type LoadedGame } from '@game/kernel';
import { useLanguage, useT } from '@game/ui';
import type { ReactElement } from 'react';
import { useLabel } from '../labels.ts';
import { m } from '../messages/index.ts';
import { Select } from '../Select.tsx';

interface Props {
  readonly game: LoadedGame;
  /** The start options that what is played takes. */
  readonly taken: readonly string[];
  readonly options: Readonly<Record<string, unknown>> | undefined;
  /** `undefined` leaves the option as usual. */
  onChange(option: string, value: Json | undefined): void;
}

/** A menu for each of a game's start choices. */
export function ChoiceSelects({ game, taken, options, onChange }: Props): ReactElement[] {
  const [t, language, labelFor] = [useT(), useLanguage(), useLabel()];
  const menus = choiceMenus(game).filter(({ option }) => taken.includes(option));
  return menus.map((menu) => {
    // A file may leave out the pack that a menu's value begins with.
    const given = `:${menu.read(options) as string}`;
    return (
      <Select
        key={`${menu.option} ${menu.seat}`}
        label={menuLabel(menu, labelFor(menu.option), language)}
        value={menu.choices.find(({ value }) => `:${value}`.endsWith(given))?.value ?? ''}
        options={[
          ['', t(m.common.asUsual)],
          ...menu.choices.map(({ value, name }) => [value, t(name)] as const),
        ]}
        onChange={(value) =>
          onChange(
            menu.option,
            menu.write(options, value === '' ? undefined : value) as Json | undefined,
          )
        }
      />
    );
  });
}
