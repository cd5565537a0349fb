import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

/** Opens the settings as a new tab would, on one storage that it hears nothing from. */
async function openTab(items: Map<string, string>, setItem = items.set.bind(items)) {
  vi.stubGlobal('localStorage', { getItem: (key: string) => items.get(key) ?? null, setItem });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.resetModules();
  return import('../../../packages/ui/src/settings/settings.ts');
}

test('two tabs keep each other’s settings and finished hints', async () => {
  const items = new Map<string, string>();
  const [first, second] = [await openTab(items), await openTab(items)];
  first.changeSettings({ muted: true, taught: ['cards'] });
  second.changeSettings({ pace: 'fast', taught: ['rpg'] });
  expect((await openTab(items)).useSettings.getState()).toMatchObject({
    muted: true,
    pace: 'fast',
    taught: ['cards', 'rpg'],
  });
});

test('changes that storage refuses hold for the visit', async () => {
  const tab = await openTab(new Map(), () => {
    throw new Error('full');
  });
  tab.changeSettings({ muted: true });
  tab.changeSettings({ pace: 'fast' });
  expect(tab.useSettings.getState()).toMatchObject({ muted: true, pace: 'fast' });
});
