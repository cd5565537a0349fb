import { Backdrop, Button, mountPixi, useLanguage, useT } from '@game/ui';
import type { Application } from 'pixi.js';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useDriver, useDriverState, useScenery } from '../driver/context.ts';
import { m } from '../messages/index.ts';
import { LINE_CSS, Projection } from './projection.ts';

/** The lanes. The canvas is drawn from the engine's state alone, so a lost one is simply made again. */
export function FieldView(): ReactElement {
  const t = useT();
  const driver = useDriver();
  const lanes = useDriverState(({ view }) => view.build.rows);
  const art = useScenery('art');
  const language = useLanguage();
  const host = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const element = host.current as HTMLDivElement;
    let stop = (): void => undefined;
    const options = { resolution: Math.min(2, devicePixelRatio), autoDensity: true };
    const dispose = mountPixi(
      element,
      options,
      () => import('./scene.ts'),
      (app: Application, { FieldScene }) => {
        const scene = new FieldScene(app, driver.game.content, language);
        const lost = (): void => setAttempt((count) => count + 1);
        const resizer = new ResizeObserver(() => app.resize());
        const unwatch = driver.watch({
          events: (events) => scene.react(events, driver.source.frame()),
          jumped: () => scene.forget(),
          // The shop covers the field, so nothing is drawn behind it.
          draw(alpha, elapsed) {
            const view = driver.source.view();
            if (view.fighting) scene.draw(driver.source.frame(), view, alpha, elapsed);
          },
        });
        resizer.observe(element);
        app.canvas.addEventListener('webglcontextlost', lost);
        stop = () => {
          unwatch();
          resizer.disconnect();
          app.canvas.removeEventListener('webglcontextlost', lost);
        };
      },
    );
    return () => {
      stop();
      dispose();
    };
  }, [driver, attempt, language]);

  const point = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const to = new Projection(driver.source.frame().geometry, width, height, driver.source.view());
    driver.pointer = to.toField(clientX - left, clientY - top);
  };

  return (
    <div
      ref={host}
      role="img"
      aria-label={t(m.fieldView.theField)}
      className="lanes"
      style={{ '--lanes': lanes, '--line': LINE_CSS } as CSSProperties}
      onPointerDown={point}
      onPointerMove={point}
      // A tap is over within a frame or two, so a finger's last point holds until the next.
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && (driver.pointer = undefined)}
    >
      <Backdrop art={art} />
    </div>
  );
}

export function PausedButton(): ReactNode {
  const t = useT();
  const driver = useDriver();
  return (
    useDriverState(({ view, paused }) => paused && view.phase === 'wave') && (
      <Button
        primary
        className="absolute top-1/2 left-1/2 -translate-1/2 text-lg whitespace-nowrap"
        onClick={() => driver.pause(false)}
      >
        {t(m.fieldView.paused)}
      </Button>
    )
  );
}
