// What a scene places where it likes. A replay shows only those that mean something there.
import { useContext, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../components/Button.tsx';
import { IconButton } from '../../components/IconButton.tsx';
import { Picture } from '../../components/Picture.tsx';
import { useKeys } from '../../components/keys.tsx';
import { m } from '../../messages/index.ts';
import { useLanguage, useT } from '../../settings/language.ts';
import { SaveWarning } from '../../storage/SaveWarning.tsx';
import { PlayContext, useDriver, useDriverState } from '../context.ts';
import { RulesText } from '../text/RulesText.tsx';

/** Warns if the run is not being saved. */
export function SaveStatus(): ReactNode {
  const autosave = useContext(PlayContext)?.autosave;
  return autosave && <SaveWarning autosave={autosave} />;
}

const MENU = { art: 'hamburger-menu' };

export function MenuButton({ art = MENU.art }: { art?: string }): ReactNode {
  const t = useT();
  const driver = useDriver();
  const label = t(m.common.menu);
  return (
    !driver.watching && <IconButton art={art} label={label} onClick={() => driver.showMenu(true)} />
  );
}

export function UndoButton({ className }: { className?: string }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const canUndo = useDriverState((state) => state.canUndo);
  return (
    <IconButton
      art="anticlockwise-rotation"
      label={t(m.controls.undo)}
      className={className}
      disabled={!canUndo}
      onClick={() => driver.undo()}
    />
  );
}

/** The H key does the same. */
export function HintButton(): ReactNode {
  const t = useT();
  const driver = useDriver();
  const offered = !driver.watching && driver.adviser !== undefined;
  useKeys((key) => offered && key === 'h' && driver.askForHint());
  const label = t(m.controls.hint);
  return (
    offered && <IconButton art="light-bulb" label={label} onClick={() => driver.askForHint()} />
  );
}

/** Why an action was refused, unless the scene says so elsewhere, or the hint that was asked for. */
export function Notices({
  refusals = true,
  className,
}: {
  refusals?: boolean;
  className: string;
}): ReactElement {
  const t = useT();
  const language = useLanguage();
  const driver = useDriver();
  const refusal = useDriverState((state) => state.refusal);
  const hint = useDriverState((state) => state.hint);
  const box = `panel flex animate-rise items-center gap-2 px-2 py-0.5 text-sm leading-tight roomy:gap-3 roomy:px-3 roomy:text-base ${className}`;
  return (
    <div aria-live="polite">
      {refusal && refusals ? (
        <p className={`${box} border-bad`}>{t(refusal.text)}</p>
      ) : (
        hint && (
          <p className={`${box} pointer-events-auto border-accent`}>
            <Picture art="light-bulb" className="text-2xl text-accent" />
            <RulesText
              text={driver.game.describeAction(hint.action, driver.source.sample(), language)}
              interactive
            />
            <Button className="min-h-8 shrink-0 px-3" onClick={() => driver.act(hint.action)}>
              {t(m.controls.doIt)}
            </Button>
          </p>
        )
      )}
    </div>
  );
}
