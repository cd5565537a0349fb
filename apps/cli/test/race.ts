// A game of another genre, in each form of a module: reach ten by taking strides.
import { accepted, field, loadPacks, refusal } from '@game/kernel/engine';
import type { Definition, Engine, Game, GameEntry, GameParts, Listener, Text } from '@game/kernel';

type Strides = Readonly<Record<string, number>>;

class Race implements Game<{ stride: string }> {
  private listener: Listener<unknown> | undefined;
  constructor(
    private readonly strides: Strides,
    private at = 0,
  ) {}
  actions = () => (this.at < 10 ? Object.keys(this.strides).map((stride) => ({ stride })) : []);
  apply({ stride }: { stride: string }) {
    if (!Object.hasOwn(this.strides, stride)) return refusal('unknown', 'No such stride.');
    this.at += this.strides[stride]!;
    this.listener?.({ stride });
    return accepted(false);
  }
  outcome = () => (this.at < 10 ? ('ongoing' as const) : ('victory' as const));
  metrics = () => ({ at: this.at });
  view = () => ({ at: this.at });
  listen = (listener: Listener<unknown> | undefined) => void (this.listener = listener);
  clone = () => new Race(this.strides, this.at) as this;
  sample = () => this.clone();
  serialize = () => this.at;
}

const engineOf = (strides: Strides, packs: Engine['packs'] = []): Engine => ({
  game: 'race',
  mode: 'run',
  rulesVersion: 1,
  packs: packs.map(({ id, version, hash }) => ({ id, version, hash })),
  start: () => new Race(strides),
  restore: (at) => new Race(strides, Number(at)),
});

export const parts: GameParts = { engine: engineOf({ 'base:step': 1 }) };

/** It reads packs in a way of its own. */
export const loader = (packs: readonly { strides?: { id: string; length: number }[] }[]) => {
  const added = packs.flatMap(({ strides = [] }) => strides.map(({ id, length }) => [id, length]));
  return { engine: engineOf({ 'base:step': 1, ...Object.fromEntries(added) }) };
};

const BASE = {
  format: 1,
  id: 'base',
  version: '1.0.0',
  game: 'race',
  strides: [{ id: 'step', name: { en: 'Step', zh: '步' }, length: 1 }],
};

export const entry: GameEntry = {
  id: 'race',
  title: 'Race',
  load(packs) {
    const fields = field.object({ name: field.text(), length: field.int({ min: 0 }) });
    const content = loadPacks<{ strides: Definition & { name: Text; length: number } }, object>(
      {
        game: 'race',
        sections: { strides: { noun: 'stride', fields } },
        vocabularies: {},
        rules: field.object({}),
        api: {},
      },
      [BASE],
      packs,
    );
    const strides = Object.fromEntries(content.strides.all.map(({ id, length }) => [id, length]));
    return {
      engine: engineOf(strides, content.packs),
      content,
      samplePack: {
        adds: 'a leap',
        body: { strides: [{ id: 'leap', name: 'It\'s a "leap": [ far ]', length: 5 }] },
        scenario: { actions: [{ stride: 'base:step' }], expect: { view: { at: 1 } } },
      },
    };
  },
};
