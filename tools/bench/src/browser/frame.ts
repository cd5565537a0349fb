import { join } from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { build } from 'esbuild';
import { ROOT, scratchFile } from '../command/game.ts';
import { short, type Figure } from '../figure.ts';
import { Rounds } from '../measure.ts';
import { withApp } from './chromium.ts';
import { crowdPack, ENTITIES, wavesPack } from './packs.ts';

const WARM_UP_FRAMES = 200;
const FRAMES_PER_ROUND = 60;

/** Lets the app take WebGL without a graphics card. Nothing is painted, which in software would take far longer than the script. */
function feignGraphicsCard(): void {
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name): unknown {
    const value: unknown = getParameter.call(this, name);
    return typeof value === 'string' ? 'A graphics card' : value;
  };
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(this: HTMLCanvasElement, type: string, options: object) {
      const context: unknown = Reflect.apply(getContext, this, [
        type,
        { ...options, failIfMajorPerformanceCaveat: false },
      ]);
      if (context instanceof WebGL2RenderingContext) context.enable(context.RASTERIZER_DISCARD);
      return context;
    },
  });
}

/** A page gets frames only when asked, each a sixtieth of a second after the last, however slowly it is painted. */
function holdFrames(): void {
  const request = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let [last, now] = [0, 0];
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) => (
      waiting.set(++last, callback),
      last
    ),
    cancelAnimationFrame: (id: number) => waiting.delete(id),
    /** Returns the milliseconds of script that a frame took, with the updates that it left to microtasks. */
    async playFrames(frames: number, step = 1000 / 60) {
      let spent = 0;
      for (let frame = 0; frame < frames; frame++) {
        await new Promise(request);
        const [start, due] = [performance.now(), [...waiting.values()]];
        waiting.clear();
        now += step;
        for (const callback of due) callback(now);
        await Promise.resolve();
        spent += performance.now() - start;
      }
      return spent / frames;
    },
  });
}

function play(page: Page, frames: number, step?: number): Promise<number> {
  return page.evaluate(`playFrames(${frames}, ${step})`);
}

async function openShop(browser: BrowserContext): Promise<Page> {
  const page = await browser.newPage();
  await page.goto('#/defense?seed=bench');
  await page.getByRole('button', { name: /^Keyboard Warrior/ }).click();
  return page;
}

async function openBareScene(browser: BrowserContext, beside: Page): Promise<Page> {
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'tools/bench/src/browser/bare-scene.ts')],
    bundle: true,
    format: 'esm',
    write: false,
  });
  const page = await browser.newPage();
  await page.route('**/bare.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: outputFiles[0]?.text }),
  );
  await page.route('**/bare?*', (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<script type="module" src="bare.js"></script>',
    }),
  );
  const { width, height } = (await beside.locator('canvas').boundingBox()) ?? {};
  await page.goto(`bare?sprites=${ENTITIES}&size=40&width=${width}&height=${height}`);
  await page.locator('canvas').waitFor();
  return page;
}

async function frameTime(browser: BrowserContext): Promise<Figure> {
  await browser.addInitScript(feignGraphicsCard);
  await browser.addInitScript(holdFrames);
  const app = await openShop(browser);
  await app.getByRole('button', { name: 'Start wave 1' }).click();
  await app.locator('canvas').waitFor();
  const bare = await openBareScene(browser, app);
  await app.addStyleTag({ content: 'html { opacity: 0 }' });
  await play(app, 20, 250);
  for (const page of [app, bare]) await play(page, WARM_UP_FRAMES);
  const rounds = await Rounds.of(
    { app: () => play(app, FRAMES_PER_ROUND), bare: () => play(bare, FRAMES_PER_ROUND) },
    'ms',
    5,
  );
  return {
    name: 'Script of a frame of 2,000 entities, to bare Pixi',
    ...rounds.ratio('app', 'bare'),
    atMost: 2,
  };
}

async function heapGrowth(browser: BrowserContext): Promise<Figure> {
  const page = await openShop(browser);
  const devTools = await browser.newCDPSession(page);
  let wave = 0;
  const heapAfter = async (waves: number): Promise<number> => {
    for (const last = wave + waves; wave < last;) {
      await page.getByRole('button', { name: `Start wave ${++wave}` }).click();
      await page.getByRole('button', { name: 'Go on' }).click();
    }
    await devTools.send('HeapProfiler.collectGarbage');
    return (await devTools.send('Runtime.getHeapUsage')).usedSize / 1e6;
  };
  // The first waves fill pools and compile code.
  const [before, after] = [await heapAfter(8), await heapAfter(10)];
  return {
    name: 'Heap after ten more waves',
    value: after / before,
    unit: '×',
    detail: `${short(after)} to ${short(before)} MB`,
    atMost: 1.05,
  };
}

export async function frame(): Promise<Figure[]> {
  return [
    await withApp(['--pack', scratchFile('crowd.json', crowdPack)], frameTime),
    await withApp(['--pack', scratchFile('waves.json', wavesPack)], heapGrowth),
  ];
}
