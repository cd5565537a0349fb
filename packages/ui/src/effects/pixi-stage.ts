/**
 * Starts Pixi in an element. `load` imports the scene first, since Pixi sets up only what has been
 * imported by then. The function returned tears it all down, and is safe at any moment, during
 * start-up too. `App` is Pixi's `Application`, which the caller names: Pixi's types do not compile
 * from CommonJS, so a host must not need them.
 */
export function mountPixi<App, Scene>(
  host: HTMLElement,
  options: object,
  load: () => Promise<Scene>,
  ready: (app: App, scene: Scene) => void,
): () => void {
  let disposed = false;
  const started = (async () => {
    const [{ startPixi }, scene] = await Promise.all([import('./pixi-app.ts'), load()]);
    if (disposed) return undefined;
    const app = await startPixi({
      resizeTo: host,
      backgroundAlpha: 0,
      autoStart: false,
      ...options,
    });
    if (!disposed) {
      host.append(app.canvas);
      ready(app as App, scene);
    }
    return app;
  })().catch((error: unknown) => void console.warn('No renderer would start.', error));

  return () => {
    disposed = true;
    void started.then((app) => app?.destroy({ removeView: true }, { children: true }));
  };
}
