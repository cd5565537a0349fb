import * as cards from '@game/content-cards/art';
import * as defense from '@game/content-defense/art';
import * as rpg from '@game/content-rpg/art';
import { expect, test } from 'vitest';
import { strokesOf } from '../../../packages/ui/src/music/score.ts';

test.each(Object.entries({ cards, defense, rpg }))(
  '%s has a piece for each cue, whose voices stay in step as they loop',
  async (_game, { scores }) => {
    const pieces = await scores();
    expect(Object.keys(pieces)).toEqual(['main', 'battle', 'boss']);
    for (const [cue, { voices }] of Object.entries(pieces)) {
      const lengths = voices.map((voice) => strokesOf(voice).length);
      const longest = Math.max(...lengths);
      expect([cue, longest % 64, lengths.filter((each) => longest % each)]).toEqual([cue, 0, []]);
    }
  },
);
