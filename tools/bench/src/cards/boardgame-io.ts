// The reference fight on boardgame.io at its best: the bare reducer in production mode, with no
// undo, no framework turns and no random plugin.
import { createRequire } from 'node:module';
import { createRandom } from '@game/kernel';

type Card = 'strike' | 'defend' | 'bash';
type Move = 'bite' | 'swell' | 'pounce';

interface Fight {
  turn: number;
  energy: number;
  hp: number;
  block: number;
  worm: { hp: number; strength: number; vulnerable: number; move: Move };
  draw: Card[];
  hand: Card[];
  discard: Card[];
}

interface Store {
  readonly G: Fight;
}

interface Internals {
  ProcessGameConfig(game: object): object;
  InitializeGame(options: { game: object; numPlayers: number }): Store;
  CreateGameReducer(options: { game: object }): (store: Store, action: object) => Store;
}

process.env.NODE_ENV = 'production';
const framework = createRequire(import.meta.url)('boardgame.io/internal') as Internals;

const COST: Record<Card, number> = { strike: 1, defend: 1, bash: 2 };
const random = createRandom(1, 'baseline');

function drawHand(fight: Fight): void {
  for (let drawn = 0; drawn < 5; drawn++) {
    if (fight.draw.length === 0) {
      const pile = [...fight.discard];
      random.shuffle(pile);
      [fight.draw, fight.discard] = [pile, []];
    }
    fight.hand.push(fight.draw.pop() as Card);
  }
}

function setup(): Fight {
  const move = random.next() < 0.75 ? 'bite' : 'swell';
  const worm: Fight['worm'] = { hp: random.between(40, 44), strength: 0, vulnerable: 0, move };
  const discard = [
    ...Array<Card>(5).fill('strike'),
    ...Array<Card>(4).fill('defend'),
    'bash' as const,
  ];
  const fight: Fight = { turn: 1, energy: 3, hp: 80, block: 0, worm, draw: [], hand: [], discard };
  drawHand(fight);
  return fight;
}

function play({ G: fight }: Store, index: number): void {
  const [card] = fight.hand.splice(index, 1) as [Card];
  const { worm } = fight;
  fight.energy -= COST[card];
  if (card === 'defend') fight.block += 5;
  else worm.hp -= Math.floor((card === 'bash' ? 8 : 6) * (worm.vulnerable > 0 ? 1.5 : 1));
  if (card === 'bash') worm.vulnerable += 2;
  fight.discard.push(card);
}

function endTurn({ G: fight }: Store): void {
  const { worm } = fight;
  fight.discard.push(...fight.hand.splice(0));
  if (worm.move === 'swell') worm.strength += 3;
  else fight.hp -= Math.max(0, (worm.move === 'bite' ? 11 : 7) + worm.strength - fight.block);
  worm.vulnerable = Math.max(0, worm.vulnerable - 1);
  const roll = random.next();
  worm.move = roll < 0.45 ? 'bite' : roll < 0.75 ? 'swell' : 'pounce';
  Object.assign(fight, { turn: fight.turn + 1, energy: 3, block: 0 });
  drawHand(fight);
}

const game = framework.ProcessGameConfig({ setup, moves: { play, endTurn }, disableUndo: true });
const reduce = framework.CreateGameReducer({ game });
const opening = framework.InitializeGame({ game, numPlayers: 1 });

/** Plays one fight as the `random` bot would. */
export function playOnBoardgameIo(): { actions: number; turns: number; finalHp: number } {
  // Reusing the opening store spares the framework its own set-up.
  let store: Store = { ...opening, G: setup() };
  let actions = 0;
  for (; store.G.hp > 0 && store.G.worm.hp > 0; actions++) {
    const { hand, energy } = store.G;
    const affordable = hand.flatMap((card, index) => (COST[card] <= energy ? [index] : []));
    const move =
      affordable.length > 0
        ? { type: 'play', args: [random.pick(affordable)] }
        : { type: 'endTurn', args: [] };
    store = reduce(store, { type: 'MAKE_MOVE', payload: { ...move, playerID: '0' } });
  }
  return { actions, turns: store.G.turn, finalHp: Math.max(0, store.G.hp) };
}
