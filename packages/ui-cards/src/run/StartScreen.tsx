import { describe, hardestDifficulty, nameOf, type CharacterDefinition } from '@game/battle-engine';
import { playSound, RulesText, useLanguage, useT, type StartProps } from '@game/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useLoadedGame, useSkin } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Emblem } from '../text/Emblem.tsx';
import { DifficultyList } from './DifficultyList.tsx';
import { SkinBackdrop } from './SkinBackdrop.tsx';

function StartingKit({ character }: { character: CharacterDefinition }): ReactElement {
  const t = useT();
  const language = useLanguage();
  const { rules } = useLoadedGame().content;
  return (
    <>
      <span>
        {t(m.startScreen.characterStats, {
          hp: character.maxHp ?? rules.maxHp,
          gold: character.gold,
          cards: character.deck.length,
        })}
      </span>
      {character.relics.map((relic) => (
        <span key={relic.id}>
          <Emblem look={relic} className="text-xl" /> <b>{nameOf(relic, language)}</b>{' '}
          <RulesText text={describe(relic, language)} />
        </span>
      ))}
    </>
  );
}

function CharacterCard({
  character,
  lock,
  onPick,
}: {
  character: CharacterDefinition;
  lock: ReactNode;
  onPick: () => void;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  return (
    <button
      type="button"
      aria-disabled={Boolean(lock)}
      onClick={lock ? undefined : onPick}
      className="panel flex size-full items-center gap-4 p-4 short:gap-3 short:p-3 text-left transition not-aria-disabled:hover:-translate-y-1 not-aria-disabled:hover:border-accent aria-disabled:cursor-default aria-disabled:border-dashed roomy:flex-col roomy:px-8 roomy:py-6 roomy:text-center"
      style={{
        boxShadow: `inset 0 5rem 6rem -4rem ${character.color ?? '#fff'}66, 0 12px 40px #000a`,
      }}
    >
      <Emblem
        look={character}
        className={`text-7xl flat:text-5xl roomy:text-[min(10rem,18vh)] ${lock ? 'opacity-50 grayscale' : ''}`}
      />
      <span className="grid flex-1 content-start gap-1 text-sm flat:text-xs roomy:gap-2 roomy:text-base">
        <b className="font-display text-2xl short:text-xl text-accent roomy:text-3xl">
          {nameOf(character, language)}
        </b>
        <i className="text-muted short:hidden">{t(character.description ?? '')}</i>
        {lock || <StartingKit character={character} />}
      </span>
    </button>
  );
}

export function StartScreen({
  start,
  lockOf,
  seedField,
  warning,
  problem,
  footer,
}: StartProps): ReactElement {
  const t = useT();
  const { content } = useLoadedGame();
  const { startTitle = m.startScreen.chooseACharacter } = useSkin();
  const [difficulty, setDifficulty] = useState(0);
  const hardest = hardestDifficulty(content);
  const pick = ({ id, sound }: CharacterDefinition): void => {
    if (sound) playSound(sound);
    start({ character: id, difficulty });
  };
  return (
    <main className="cards-game relative isolate flex min-h-dvh flex-col items-center justify-center gap-4 short:gap-2 p-3 roomy:gap-6">
      <SkinBackdrop className="fixed! brightness-75" />
      <div className="outlined text-center">
        <h1 className="font-display text-3xl short:text-2xl font-bold text-accent roomy:text-5xl">
          {t(startTitle)}
        </h1>
        {warning}
      </div>
      <ul className="flex w-full max-w-6xl flex-col justify-center gap-3 md:flex-row md:flex-wrap roomy:gap-6">
        {content.characters.all.map((character) => (
          <li key={character.id} className="flex-1 md:min-w-64 md:only:max-w-md">
            <CharacterCard
              character={character}
              lock={lockOf('character', character.id)}
              onPick={() => pick(character)}
            />
          </li>
        ))}
      </ul>
      <div
        className={`panel grid w-full items-start gap-x-8 gap-y-2 p-4 ${hardest > 0 ? 'max-w-4xl md:grid-cols-2' : 'max-w-md'}`}
      >
        {hardest > 0 && (
          <div>
            <label className="text-muted">
              {t(m.common.difficulty)} <b className="text-ink">{difficulty}</b>
              <input
                type="range"
                min={0}
                max={hardest}
                value={difficulty}
                onChange={({ target }) => setDifficulty(target.valueAsNumber)}
                className="mt-1 block h-11 w-full accent-accent"
              />
            </label>
            {lockOf('difficulty', difficulty)}
            {difficulty > 0 && (
              <div tabIndex={0} className="mt-2 max-h-28 overflow-y-auto">
                <DifficultyList level={difficulty} />
              </div>
            )}
          </div>
        )}
        {seedField}
      </div>
      {problem}
      {footer}
    </main>
  );
}
