import { describe, expect, it } from 'vitest';
import { Machine, NONE, routine, Traits, type Frame } from '../src/engine.ts';

type Context = Frame<unknown>;

/** Queues two steps for each pair of actors, behind one step that drops actor 1. */
function afterDropping(...pairs: [self: number, other: number][]): [string, number, number][] {
  const ran: [string, number, number][] = [];
  const machine: Machine<Context> = new Machine<Context>({
    enter: (frame) => frame as Context,
    traitsOf: () => new Traits(),
  });
  const steps = routine<Context>('steps', {
    first: ({ self, other }) => void ran.push(['first', self, other]),
    second: ({ self, other }) => void ran.push(['second', self, other]),
  });
  const replace = routine<Context>('replace', {
    drop() {
      machine.dropFrames(1);
      machine.queue(routine('greet', { greet: () => void ran.push(['newcomer', 1, NONE]) }), 1);
    },
  });
  machine.queue(replace, 0);
  for (const [self, other] of pairs) machine.queue(steps, self, other);
  machine.run();
  expect(machine.frames()).toEqual([]);
  return ran;
}

describe("dropping an actor's frames", () => {
  it('skips all that it had queued, but not what others or its successor do', () => {
    expect(afterDropping([1, 0], [2, 0], [1, 0])).toEqual([
      ['newcomer', 1, NONE],
      ['first', 2, 0],
      ['second', 2, 0],
    ]);
  });

  it('leaves what was aimed at it aimed at nobody', () => {
    expect(afterDropping([0, 1]).slice(1)).toEqual([
      ['first', 0, NONE],
      ['second', 0, NONE],
    ]);
  });
});
