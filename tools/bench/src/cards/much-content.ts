import { loadContent, randomBot } from '@game/battle-engine';
import { apply, damage, type Pack } from '@game/battle-engine/authoring';
import { loadSalu, type Salu } from '@game/catalog/cards';
import { Playback, Seat, Session, type Replay } from '@game/kernel';
import type { Figure } from '../figure.ts';
import { Rounds, speedOf } from '../measure.ts';
import { playing, REFERENCE_FIGHT } from './fights.ts';

/** Cards, statuses, relics and enemies in equal parts, which name one another. */
function packOf(definitions: number): Pack {
  const each = <T>(
    kind: string,
    make: (index: number) => T,
  ): (T & { id: string; name: string })[] =>
    Array.from({ length: definitions / 4 }, (_, index) => ({
      id: `${kind}${index}`,
      name: kind,
      ...make(index),
    }));
  return {
    format: 1,
    id: 'bulk',
    version: '1.0.0',
    game: 'cards',
    statuses: each('status', () => ({
      positive: false,
      modifiers: [{ of: 'damageTaken' as const, add: 1 }],
    })),
    cards: each('card', (index) => ({
      type: 'attack' as const,
      cost: 1,
      effects: [damage(5), apply(`status${index}`, 1)],
    })),
    relics: each('relic', () => ({ hooks: [{ on: 'turnStart', effects: [damage(1)] }] })),
    enemies: each('enemy', () => ({ hp: 20, moves: { hit: { effects: [damage(4)] } } })),
  };
}

/** Of a fight against a dummy that outlasts it. */
function replayOf({ engines }: Salu, actions: number): Replay {
  const session = Session.start(engines.battle, 1, { ...REFERENCE_FIGHT, enemies: [{ hp: 1e9 }] });
  const seat = new Seat(session, 1);
  for (let taken = 0; taken < actions; taken++) session.apply(seat.ask(randomBot));
  return session.replay();
}

export async function muchContent(): Promise<Figure[]> {
  const [stock, laden] = [loadSalu(), loadSalu([packOf(10_000)])];
  const fights = await Rounds.of(
    {
      stock: speedOf(playing(stock, REFERENCE_FIGHT)),
      laden: speedOf(playing(laden, REFERENCE_FIGHT)),
    },
    'actions/s',
  );
  const tenfold = async <T>(
    make: (size: number) => T,
    size: number,
    use: (made: T) => unknown,
  ): Promise<Rounds<'small' | 'large'>> => {
    const using = (made: T) => (): number => (use(made) ? 1 : 0);
    return Rounds.of(
      { small: speedOf(using(make(size))), large: speedOf(using(make(10 * size))) },
      'a second',
      5,
    );
  };
  const packs = await tenfold(packOf, 4000, (pack) => loadContent([pack]));
  const replays = await tenfold(
    (size) => replayOf(stock, size),
    1000,
    (replay) => !new Playback(stock.engines.battle, replay).divergence,
  );
  return [
    {
      name: 'Time of the fight with 10,000 unused definitions',
      ...fights.ratio('stock', 'laden'),
      atMost: 1.1,
    },
    {
      name: 'Time to load 40,000 definitions, to 4,000',
      ...packs.ratio('small', 'large'),
      atMost: 12,
    },
    {
      name: 'Time to verify 10,000 actions, to 1,000',
      ...replays.ratio('small', 'large'),
      atMost: 12,
    },
  ];
}
