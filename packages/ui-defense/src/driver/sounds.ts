import type { Content, DefenseEvent, DefenseView } from '@game/realtime-defense';
import { playSound, type Sound } from '@game/ui';

/** Each with the milliseconds that must pass before it sounds again, or a crowd would be one long roar. */
const SOUNDS: Readonly<
  Partial<Record<DefenseEvent['type'], readonly [Sound | undefined, number]>>
> = {
  fired: ['tap', 130],
  killed: ['pop', 90],
  skillUsed: ['clang', 0],
  blast: ['thud', 300],
  lineHit: ['hit', 200],
  collected: ['coin', 70],
  phaseChanged: ['bane', 0],
  leveledUp: ['boon', 200],
  waveStarted: ['swish', 0],
  waveCleared: ['victory', 0],
  lineFell: ['defeat', 0],
  chestOpened: ['boon', 0],
  itemGained: ['coin', 0],
  bought: ['coin', 0],
  sold: ['coin', 0],
  columnBought: ['clang', 0],
  merged: ['boon', 0],
  moved: ['flick', 0],
  rerolled: ['swish', 0],
  statusGained: [undefined, 300],
};

type Scene = Pick<DefenseView, 'build' | 'character'>;

/** The `sound` of the definition that acts in an event. */
export function ownSound(event: DefenseEvent, content: Content, view: Scene): Sound | undefined {
  switch (event.type) {
    case 'fired': {
      const piece = view.build.pieces.find(({ uid }) => uid === event.piece);
      return piece && content.weapons.get(piece.id).sound;
    }
    case 'killed':
      return content.enemies.find(event.enemy)?.sound;
    case 'itemGained':
      return content.items.get(event.item).sound;
    case 'bonusPicked':
      return content.bonuses.get(event.bonus).sound;
    case 'collected':
      return event.drop && content.drops.get(event.drop).sound;
    case 'statusGained':
      return content.statuses.get(event.status).sound;
    case 'lineHit':
      return view.character && content.characters.get(view.character).sound;
    default:
      return undefined;
  }
}

/** Returns a function that plays the sounds of events. */
export function soundPlayer(
  content: Content,
): (events: readonly DefenseEvent[], view: Scene) => void {
  const heard = new Map<string, number>();
  return (events, view) => {
    const now = performance.now();
    for (const event of events) {
      const [usual, gap = 0] = SOUNDS[event.type] ?? [];
      const own = ownSound(event, content, view);
      // Each file has its own limit, or of two pieces that fire together only one would ever be heard.
      const [sound, key] = [own ?? usual, own ?? event.type];
      if (!sound || now - (heard.get(key) ?? -Infinity) <= gap) continue;
      heard.set(key, now);
      playSound(sound);
    }
  };
}
