import { describeEvent, type BattleView, type RunEvent } from '@game/battle-engine';
import { plainText, printable } from '@game/kernel';
import type { Colors } from '../terminal/terminal.ts';
import type { Words } from './words.ts';

/** An event, with the battle that has the names of its enemies. */
export interface Note {
  readonly event: RunEvent;
  readonly battle: BattleView;
}

/** An action that ends a battle leaves a view without its enemies, so those come from the view before. */
export function notesOf(
  events: readonly RunEvent[],
  before: () => BattleView,
  after: BattleView,
): Note[] {
  const end = events.findIndex(({ type }) => type === 'battleEnded');
  const ended = end >= 0 ? before() : after;
  return events.map((event, index) => ({ event, battle: index <= end ? ended : after }));
}

function paintOf(colors: Colors, event: RunEvent): (text: string) => string {
  switch (event.type) {
    case 'damaged':
    case 'hpLost':
      return event.who === 'player' ? colors.red : colors.cyan;
    case 'died':
    case 'summoned':
    case 'actBegan':
      return colors.bold;
    case 'healed':
    case 'cardGained':
    case 'cardUpgraded':
    case 'relicGained':
    case 'potionGained':
      return colors.green;
    default:
      return colors.dim;
  }
}

/** Notes run together as a paragraph, with what matters in colour. */
export function tell({ colors, content, language }: Words, notes: readonly Note[]): string {
  const lines = notes.flatMap(({ event, battle }) => {
    const line = printable(plainText(describeEvent(event, content, battle, language)));
    return line ? [paintOf(colors, event)(line)] : [];
  });
  return lines.join(' ');
}

const TELLING = new Set<RunEvent['type']>(['damaged', 'hpLost', 'died', 'fled', 'summoned']);

/** For few rows: of a battle that ended, what came of it, and of a round, the blows. */
export function gist(notes: readonly Note[]): readonly Note[] {
  const end = notes.findLastIndex(({ event }) => event.type === 'died');
  if (notes.some(({ event }) => event.type === 'battleEnded')) return notes.slice(Math.max(0, end));
  const blows = notes.filter(({ event }) => TELLING.has(event.type));
  return blows.length > 0 ? blows : notes;
}
