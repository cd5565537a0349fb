import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => void vi.unstubAllGlobals());

/** Opens the settings as a new tab would, on one storage that it hears nothing from. */
async function openTab(items: Map<string, string>, setItem = items.set.bind(items)) {
  vi.stubGlobal('localStorage', { getItem: (key: string) => items.get(key) ?? null, setItem });
  vi.stubGlobal('navigator', { languages: ['en'] });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.resetModules();
  const tab = await import('../src/settings/settings.ts');
  await tab.openSettings();
  return tab;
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

/** A catalog whose Chinese comes, or fails to, when the test says. */
async function slowCatalog() {
  const { defineMessages, localize } = await import('@game/kernel');
  let settle!: { arrive(): void; fail(): void };
  const fetched = new Promise<{ default: { hello: string } }>((resolve, reject) => {
    settle = { arrive: () => resolve({ default: { hello: '你好' } }), fail: reject };
  });
  const { hello } = defineMessages({ hello: 'Hello' }, { zh: () => fetched });
  return { ...settle, inChinese: () => localize(hello, 'zh') };
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

test('a chosen language is shown only once it has come', async () => {
  const tab = await openTab(new Map());
  const catalog = await slowCatalog();
  tab.changeSettings({ language: 'zh' });
  await settled();
  expect(tab.useSettings.getState().language).toBe('en');
  catalog.arrive();
  await vi.waitFor(() => expect(tab.useSettings.getState().language).toBe('zh'));
  expect(catalog.inChinese()).toBe('你好');
});

test('a language that comes late does not undo a later choice', async () => {
  const tab = await openTab(new Map());
  const catalog = await slowCatalog();
  tab.changeSettings({ language: 'zh' });
  tab.changeSettings({ language: 'en' });
  catalog.arrive();
  await vi.waitFor(() => expect(catalog.inChinese()).toBe('你好'));
  await settled();
  expect(tab.useSettings.getState().language).toBe('en');
});

test('a language that cannot be fetched stays chosen, and the failure is told', async () => {
  const tab = await openTab(new Map());
  const catalog = await slowCatalog();
  tab.changeSettings({ language: 'zh' });
  catalog.fail();
  await vi.waitFor(() => expect(tab.useSettings.getState().language).toBe('zh'));
  expect(tab.useLanguageFailed.getState()).toBe(true);
  expect(catalog.inChinese()).toBe('Hello');
});

test('a host keeps its settings under its own name, and a page has only one', async () => {
  const items = new Map<string, string>();
  const tab = await openTab(items);
  const { openSite } = await import('../src/storage/site.ts');
  openSite({ storage: 'dice' });
  openSite({});
  tab.changeSettings({ muted: true });
  expect([...items.keys()]).toEqual(['dice.settings']);
  expect(() => openSite({ storage: 'other' })).toThrow('stores its data as "dice"');
});
