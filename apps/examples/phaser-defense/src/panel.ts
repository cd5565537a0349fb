import { localize, type Session } from '@game/kernel';
import { describeRefusal, type Defense, type DefenseView } from '@game/realtime-defense';
import { choicesOf, type Choice } from './choices.ts';

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

function hintOf({ phase, outcome }: DefenseView): string {
  if (outcome === 'defeat') return 'The garden is eaten. Reload to plant another.';
  if (phase === 'over') return 'The garden is safe. Reload to plant another.';
  if (phase === 'won') return 'The last of them is gone.';
  if (phase === 'levelUp') return 'The garden grows. Choose how.';
  return 'Drag a plant to move it, or onto its twin to merge them.';
}

/** Keeps the score, the hint and the buttons in step with the session. */
export function showPanel(session: Session<Defense>): void {
  let shown = '';

  function buttonOf({ label, action }: Choice): HTMLButtonElement {
    const button = document.createElement('button');
    button.textContent = label;
    button.onclick = () => {
      const played = session.apply(action);
      if (!played.ok) byId('hint').textContent = localize(describeRefusal(played), 'en');
    };
    return button;
  }

  function draw(): void {
    const view = session.view();
    const { wave, waves, hp, gold, kills, build } = view;
    byId('score').textContent = [
      `Wave ${Math.min(wave, waves)} of ${waves}`,
      `❤️ ${hp}`,
      `🪙 ${gold}`,
      `🌱 ${build.pieces.length}`,
      `${kills} seen off`,
    ].join('     ');

    // This runs at each tick of a wave, and new buttons would lose the focus.
    const choices = choicesOf(view);
    const wanted = JSON.stringify([view.phase, choices]);
    if (wanted === shown) return;
    shown = wanted;
    byId('hint').textContent = hintOf(view);
    byId('menu').replaceChildren(...choices.map(buttonOf));
  }

  session.subscribe(draw);
  draw();
}
