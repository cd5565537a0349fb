import { describeItem } from '@game/realtime-defense';
import { Lines, Picture, playSound, Segmented, useLanguage, useT, type StartProps } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { useLoadedGame, useWording } from '../driver/context.ts';
import { m } from '../messages/index.ts';

export function StartScreen({
  start,
  lockOf,
  seedField,
  warning,
  problem,
  footer,
}: StartProps): ReactElement {
  const { content, title } = useLoadedGame();
  const t = useT();
  const language = useLanguage();
  const wording = useWording();
  const [chosen, setChosen] = useState(content.difficulties.all[0]);
  const choose = (id: string): void => {
    const difficulty = content.difficulties.get(id);
    if (difficulty.sound) playSound(difficulty.sound);
    setChosen(difficulty);
  };
  // A few characters would be stretched across the whole screen.
  const width = { maxWidth: `${Math.min(84, 12 + 18 * content.characters.all.length)}rem` };
  return (
    <main className="defense-game flex min-h-dvh flex-col items-center justify-center gap-4 p-3 text-center">
      <div>
        <h1 className="font-display text-3xl font-black text-balance text-accent wide:text-5xl">
          {t(title)}
        </h1>
        <p className="mt-2 text-muted wide:text-xl">{t(wording.start)}</p>
        {warning}
      </div>
      <ul style={width} className="flex w-full flex-col gap-3 wide:flex-row wide:flex-wrap">
        {content.characters.all.map((character) => (
          <li key={character.id} className="offer flex-1 wide:min-w-48" data-rarity="uncommon">
            <button
              type="button"
              aria-disabled={Boolean(lockOf('character', character.id))}
              className="group flex size-full items-center gap-3 rounded-xl p-3 text-left text-sm hover:bg-white/10 wide:flex-col wide:p-4 wide:text-center"
              onClick={() =>
                start({ character: character.id, ...(chosen && { difficulty: chosen.id }) })
              }
            >
              <Picture
                art={character.art}
                icon={character.icon}
                moving
                className="text-6xl group-aria-disabled:opacity-50 group-aria-disabled:grayscale wide:text-[clamp(4.5rem,26dvh-8rem,8rem)]"
              />
              <span className="flex flex-1 flex-col gap-1 wide:gap-2">
                <b className="text-lg text-accent wide:text-xl">{t(character.name)}</b>
                <span className="text-muted italic">{t(character.description ?? '')}</span>
                <span>
                  {lockOf('character', character.id) || (
                    <Lines lines={describeItem(character, language)} />
                  )}
                </span>
                <span className="mt-auto flex items-center gap-1 text-2xl wide:justify-center">
                  {character.bay.map(({ weapon }, index) => (
                    <Picture key={index} art={weapon.art} icon={weapon.icon} />
                  ))}
                  <span className="ml-2 flex items-center gap-1 text-sm font-bold">
                    <Picture icon="🪙" />
                    {character.gold}
                  </span>
                </span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      <div
        style={width}
        className={`panel grid w-full items-center gap-x-10 gap-y-2 p-4 text-left ${chosen && content.characters.all.length > 2 ? 'wide:grid-cols-[auto_1fr]' : ''}`}
      >
        {chosen && (
          <div className="grid gap-2">
            <Segmented
              label={t(m.startScreen.difficulty)}
              value={chosen.id}
              options={content.difficulties.all.map(({ id, name }) => [id, t(name)])}
              isLocked={(id) => Boolean(lockOf('difficulty', id))}
              onChange={choose}
            />
            {lockOf('difficulty', chosen.id)}
            <p className="text-sm text-muted">
              {chosen.art && (
                <Picture art={chosen.art} icon={chosen.icon} className="mr-2 text-2xl" />
              )}
              {t(chosen.description ?? '')}{' '}
              {t(m.startScreen.enemyScaling, {
                hp: chosen.hp,
                damage: chosen.damage,
                speed: chosen.speed,
              })}
            </p>
          </div>
        )}
        {seedField}
      </div>
      {problem}
      {footer}
    </main>
  );
}
