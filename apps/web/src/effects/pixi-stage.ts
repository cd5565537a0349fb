import type { Application, ApplicationOptions } from 'pixi.js';

/**
 * Starts Pixi in an element and calls `ready` once it is up. The function returned tears it down,
 * and is safe to call at any moment, during start-up too.
 */
export function mountPixi(
  host: HTMLElement,
  options: Partial<ApplicationOptions>,
  ready: (app: Application) => void,
): () => void {
  let disposed = false;
  const started = (async () => {
    const { startPixi } = await import('./pixi-app.ts');
    if (disposed) return undefined;
    const app = await startPixi({
      resizeTo: host,
      backgroundAlpha: 0,
      autoStart: false,
      ...options,
    });
    if (!disposed) {
      host.append(app.canvas);
      ready(app);
    }
    return app;
  })().catch(
    (error: unknown) => void console.warn('Effects are off, as no renderer would start.', error),
  );

  return () => {
    disposed = true;
    void started.then((app) => app?.destroy({ removeView: true }, { children: true }));
  };
}
