import { readFileSync } from 'node:fs';
import { applyEdits, Playback, Session } from '@game/kernel';
import { describe, expect, it } from 'vitest';
import { loadContent, skirmishEngine, type PackSource } from '../src/index.ts';

// Release 0.1.0 made this save, at a choice inside a `chance` inside an `else`.
const { pack, save, hpAfter } = JSON.parse(
  readFileSync(new URL('cases/format-1-save.json', import.meta.url), 'utf8'),
);
const upgraded = applyEdits(pack, loadContent([pack]).packs[0]!.upgrade);

it('an upgrade leaves none of the old names', () => {
  const OLD = /"(then|else|to|harmful)"/g;
  expect(new Set(JSON.stringify(pack).match(OLD)).size).toBe(4);
  expect(JSON.stringify(upgraded).match(OLD)).toBeNull();
});

describe.each<[string, PackSource]>([
  ['before', pack],
  ['after', upgraded],
])('%s its pack is upgraded', (_when, source) => {
  const engine = skirmishEngine(loadContent([source]));

  it('a save from the middle of nested effects plays on', () => {
    const session = Session.load(engine, save);
    session.apply({ type: 'choose', option: 1 });
    expect(session.view().battle!.enemies.map(({ hp }) => hp)).toEqual(hpAfter);
  });

  it('its replay plays as recorded', () => {
    const { divergence, changedPacks, length } = new Playback(engine, save);
    expect([divergence, changedPacks, length]).toEqual([undefined, [], 1]);
  });
});
