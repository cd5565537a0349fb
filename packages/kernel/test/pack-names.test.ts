import { describe, expect, it } from 'vitest';
import { field } from '../src/engine.ts';
import { complaint, load, pack, rejection, type Item } from './helpers.ts';

const base = pack('base', { items: [{ id: 'sword', aliases: ['blade'], upgrade: { power: 2 } }] });
const rival = pack('rival', { items: [{ id: 'sword', power: 9 }] });
const item = field.ref<Item>('items');

function mod(requires: string[], items: object[]) {
  return pack('mod', { requires: Object.fromEntries(requires.map((id) => [id, '*'])), items });
}

describe('names inside a pack', () => {
  it('never replace content of another pack', () => {
    const { items } = load([base], [rival]);
    expect([items.get('base:sword').power, items.get('rival:sword').power]).toEqual([1, 9]);
  });

  it("mean the pack's own content first", () => {
    const { items } = load([base, mod(['base'], [{ id: 'a', needs: 'sword' }, { id: 'sword' }])]);
    expect(items.get('mod:a').needs?.id).toBe('mod:sword');
  });

  it('then mean that of a pack it requires', () => {
    const { items } = load([base, rival, mod(['base'], [{ id: 'a', needs: 'sword' }])]);
    expect(items.get('mod:a').needs?.id).toBe('base:sword');
  });

  it('cannot reach a pack that is not required', () => {
    expect(complaint(base, mod([], [{ id: 'a', needs: 'base:sword' }]))).toContain(
      'Add "base" to "requires"',
    );
  });

  it('are an error with two candidates of equal standing', () => {
    expect(complaint(base, rival, mod(['base', 'rival'], [{ id: 'a', needs: 'sword' }]))).toContain(
      '"base:sword" or "rival:sword"',
    );
  });

  it('may refer to one another in a circle', () => {
    const { items } = load([
      mod(
        [],
        [
          { id: 'a', needs: 'b' },
          { id: 'b', needs: 'a' },
        ],
      ),
    ]);
    expect(items.get('mod:a').needs?.needs).toBe(items.get('mod:a'));
  });

  it('must be unique, aliases included', () => {
    expect(complaint(mod([], [{ id: 'a' }, { id: 'a' }]))).toContain('two items named "a"');
    expect(complaint(mod([], [{ id: 'a' }, { id: 'b', aliases: ['a'] }]))).toContain(
      'two items named "a"',
    );
  });
});

describe('names outside packs', () => {
  it('prefer an added pack to a stock one', () => {
    expect(load([base], [rival]).read(item, 'sword').id).toBe('rival:sword');
    expect(load([base], [rival]).read(item, 'base:sword').id).toBe('base:sword');
  });

  it('are an error with two added candidates', () => {
    expect(rejection(() => load([], [base, rival]).read(item, 'sword')).message).toContain(
      'could mean',
    );
  });

  it('find a definition and its variant through an alias', () => {
    expect(load([base]).read(item, 'base:blade').id).toBe('base:sword');
    expect(load([base]).read(item, 'blade+')).toMatchObject({ id: 'base:sword+', power: 2 });
  });
});

describe('requirements', () => {
  it('name a missing pack, or its nearest spelling', () => {
    expect(complaint(mod(['base'], []))).toContain('"base" is not loaded. Load that pack too.');
    expect(complaint(base, mod(['bsae'], []))).toContain('Did you mean "base"?');
  });

  it('check versions as semver ranges', () => {
    const wanting = (range: string) => pack('mod', { requires: { base: range } });
    expect(load([base, wanting('^1.0.0')]).packs).toHaveLength(2);
    expect(complaint(base, wanting('^2.0.0'))).toContain('required at ^2.0.0, but 1.0.0 is loaded');
    expect(complaint(base, wanting('newest'))).toContain('is no version range');
  });

  it('spell a cycle out', () => {
    const link = (id: string, next: string) => pack(id, { requires: { [next]: '*' } });
    expect(complaint(link('c', 'a'), link('a', 'b'), link('b', 'c'))).toContain('a → b → c → a');
    expect(complaint(link('a', 'a'))).toContain('a → a');
  });

  it('refuse two packs with one ID', () => {
    expect(complaint(base, base)).toContain('Two packs have the ID "base"');
  });
});

describe('loaded content', () => {
  it('is the same in any load order', () => {
    const packs = [base, rival, mod(['rival'], [{ id: 'a', needs: 'sword' }])];
    const [forwards, backwards] = [load([], packs), load([], packs.toReversed())];
    expect(backwards.items.all).toEqual(forwards.items.all);
    expect(backwards.packs).toEqual(forwards.packs);
  });

  it.each(['aaa', 'zzz'])('lists stock packs before an added one, even one named %s', (id) => {
    const { items } = load([base], [pack(id, { items: [{ id: 'first' }] })]);
    expect(items.all[0]?.id).toBe('base:sword');
  });

  it('is frozen', () => {
    const content = load([base]);
    for (const part of [content, content.rules, content.items.all, content.items.all[0]]) {
      expect(Object.isFrozen(part)).toBe(true);
    }
  });

  it("stamps a pack by its data, whatever the fields' order", () => {
    const hash = (sword: object) => load([pack('p', { items: [sword] })]).packs[0]?.hash;
    expect(hash({ id: 'a', power: 2 })).toBe(hash({ power: 2, id: 'a' }));
    expect(hash({ id: 'a', power: 2 })).not.toBe(hash({ id: 'a', power: 3 }));
  });
});

describe('a code pack', () => {
  it("is handed the host's API, and its words come before the engine's", () => {
    const code = ({ greeting }: { greeting: string }) =>
      pack('code', { spells: { zap: greeting }, items: [{ id: 'wand', spell: 'zap' }] });
    const content = load([code]);
    expect(content.items.get('code:wand').spell).toBe('from the host');
    expect(content.packs[0]?.isCode).toBe(true);
  });

  it('is the only kind that can add words', () => {
    expect(complaint(pack('data', { spells: { fizz: 'x' } }))).toContain('Only a code pack');
  });

  it('becomes a problem like any other if it throws', () => {
    const broken = () => {
      throw new Error('oops');
    };
    expect(complaint(broken)).toContain('The code pack threw: oops');
  });
});
