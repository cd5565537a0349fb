import { GAMES } from '@game/catalog';
import { expect, test } from 'vitest';
import messages from '../../../packages/ui-lab/src/messages/en.json';

test.each(Object.values(GAMES))(
  'the Lab has a name for each bot and section of $id, so that it can be translated',
  async ({ load }) => {
    const { bots, content, labels } = await load([]);
    const keys = [...Object.keys(bots), ...content.definitions.map(({ section }) => section)];
    const named = { ...messages.labels.common, ...labels };
    expect([...new Set(keys)].filter((key) => !(key in named))).toEqual([]);
  },
);
