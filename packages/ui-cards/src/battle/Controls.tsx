import { SET_ASIDE } from '@game/battle-engine';
import type { Text } from '@game/kernel';
import { Button, IconButton, Tooltip, UndoButton, useLanguage, useT } from '@game/ui';
import { useState, type ReactElement } from 'react';
import { PileDialog } from '../cards/PileDialog.tsx';
import { useContent, useDriver, useDriverState } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { Explanation, meaningOf } from '../text/Explanation.tsx';
import type { Aim } from './aim.ts';

const PILES: Readonly<
  Record<'draw' | 'discard' | 'exhaust' | 'aside', { art: string; name: Text; note?: Text }>
> = {
  draw: {
    art: 'card-draw',
    name: m.controls.drawPile,
    note: m.controls.drawPileNote,
  },
  discard: { art: 'card-discard', name: m.controls.discardPile },
  exhaust: { art: 'card-burn', name: m.controls.exhausted },
  aside: { art: 'card-draw', name: SET_ASIDE },
};

function PileButton({ pile }: { pile: keyof typeof PILES }): ReactElement {
  const t = useT();
  const cards = useDriverState((state) => state.view.battle[pile]) ?? [];
  const [open, setOpen] = useState(false);
  const { art, name, note } = PILES[pile];
  return (
    <>
      <IconButton
        art={art}
        label={`${t(name)} ${cards.length}`}
        className="tabular-nums max-sm:gap-0.5 max-sm:px-1 roomy:min-h-12 roomy:px-3 roomy:text-lg"
        onClick={() => setOpen(true)}
      >
        {cards.length}
      </IconButton>
      {open && (
        <PileDialog
          title={t(name)}
          note={note && t(note)}
          cards={cards}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

/** Energy, the piles, undo and the end of the turn. */
export function Controls({ aim }: { aim: Aim }): ReactElement {
  const t = useT();
  const driver = useDriver();
  const content = useContent();
  const { energy, hand, exhaust, aside, outcome } = useDriverState((state) => state.view.battle);

  const energyTerm = meaningOf(content, { section: 'keywords', id: 'Energy' }, useLanguage());
  const spent = !hand.some(({ playable }) => playable);
  return (
    <>
      <div className="controls controls-left">
        <Tooltip
          label={`${energyTerm.title} ${energy}`}
          tip={<Explanation {...energyTerm} />}
          className={`energy ${energy === 0 ? 'grayscale-75' : ''}`}
        >
          {energy}
        </Tooltip>
        <div className="flex gap-1.5">
          <PileButton pile="draw" />
          <UndoButton className="roomy:min-h-12 roomy:min-w-12" />
        </div>
      </div>
      <div className="controls controls-right">
        <Button
          primary
          className={`end-turn ${spent ? 'end-turn-due' : ''}`}
          disabled={outcome !== 'ongoing'}
          onPointerEnter={({ pointerType }) => pointerType !== 'touch' && aim.pointAt('endTurn')}
          onPointerLeave={() => aim.pointAt(undefined)}
          // The second half of a double click must not throw away the next turn as well.
          onClick={({ detail }) => (detail > 1 ? driver.skip() : driver.act({ type: 'endTurn' }))}
        >
          {t(m.controls.endTurn)}
        </Button>
        <div className="flex gap-1.5">
          {aside && <PileButton pile="aside" />}
          {exhaust.length > 0 && <PileButton pile="exhaust" />}
          <PileButton pile="discard" />
        </div>
      </div>
    </>
  );
}
