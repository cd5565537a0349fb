import { button, expect, test } from './fixtures.ts';
import { openRun } from './salu.ts';

test('audio that the system has suspended is resumed by the next gesture', async ({ page }) => {
  await page.addInitScript(() => {
    localStorage['triptych.settings'] = JSON.stringify({ pace: 'instant', muted: false });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { audio: this });
      }
    };
  });
  await openRun(page);
  await button(page, 'End turn').click();
  const audio = await page.waitForFunction(() => (window as { audio?: AudioContext }).audio!);
  await audio.evaluate((context) => context.suspend());
  await button(page, 'Menu').click();
  await expect.poll(() => audio.evaluate(({ state }) => state)).toBe('running');
});

test('music is fetched only once it is on, and then sounds until it is turned off', async ({
  page,
}) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    localStorage['triptych.settings'] = JSON.stringify({ pace: 'instant', music: 0 });
    const meters: AnalyserNode[] = [];
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode, ...rest: never[]) {
      if (to instanceof AudioDestinationNode && this.context instanceof AudioContext)
        meters.push(connect.call(this, this.context.createAnalyser() as never) as never);
      return connect.call(this, to as never, ...rest);
    } as never;
    const peakOf = (meter: AnalyserNode) => {
      const samples = new Float32Array(meter.fftSize);
      meter.getFloatTimeDomainData(samples);
      return Math.max(...samples);
    };
    Object.assign(window, { peak: () => Math.max(0, ...meters.map(peakOf)) });
  });
  const peak = () => page.evaluate('peak()');
  await openRun(page);
  await button(page, 'Menu').click();
  const volume = page.getByRole('slider', { name: 'Music' });
  await expect(volume).toHaveValue('0');
  expect(fetched.filter((url) => url.includes('synthesizer'))).toEqual([]);
  await volume.press('End');
  await expect.poll(peak).toBeGreaterThan(0.02);
  expect(fetched.filter((url) => url.includes('synthesizer'))).toHaveLength(1);
  await volume.press('Home');
  await expect.poll(peak).toBeLessThan(0.001);
});
