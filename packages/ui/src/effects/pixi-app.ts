// Imported on demand, and by name, so that the bundle holds only the parts of Pixi in use.
import { Application, type ApplicationOptions } from 'pixi.js';
// Despite its name, this is what frees Pixi from needing `eval`.
import 'pixi.js/unsafe-eval';

/** Without a graphics card, Pixi's plain canvas is several times faster than WebGL in software. */
function hasGraphicsCard(): boolean {
  const gl = document
    .createElement('canvas')
    .getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const renderer = info ? String(gl.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

export async function startPixi(options: Partial<ApplicationOptions>): Promise<Application> {
  const app = new Application();
  await app.init({ preference: hasGraphicsCard() ? 'webgl' : 'canvas', ...options });
  return app;
}
