import { loadSalu } from '@game/catalog/cards';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { contentReference } from './salu-content.ts';

test('the content reference is up to date; `npm run docs:content` writes it', async () => {
  const page = await format(contentReference(loadSalu().content), { parser: 'markdown' });
  await expect(page).toMatchFileSnapshot('../../../docs/salu-content.md');
});
