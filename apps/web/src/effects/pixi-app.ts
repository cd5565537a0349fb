// Imported on demand, and by name, so that the bundle holds only the parts of Pixi in use.
import { Application, type ApplicationOptions } from 'pixi.js';
// Despite its name, this is what frees Pixi from needing `eval`.
import 'pixi.js/unsafe-eval';

export async function startPixi(options: Partial<ApplicationOptions>): Promise<Application> {
  const app = new Application();
  await app.init(options);
  return app;
}
