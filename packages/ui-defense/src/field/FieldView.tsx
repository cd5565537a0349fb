import { mountPixi, useT } from '@game/ui';
import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { useDesk, useDeskState } from '../desk/context.ts';
import { Projection } from './projection.ts';

/** The lanes. The canvas is drawn from the engine's state alone, so a lost one is simply made again. */
export function FieldView(): ReactElement {
  const t = useT();
  const desk = useDesk();
  const lanes = useDeskState(({ view }) => view.build.rows);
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
      (app, { FieldScene }) => {
        const scene = new FieldScene(app, desk.game.content);
        const lost = (): void => setAttempt((count) => count + 1);
        const resizer = new ResizeObserver(() => app.resize());
        const unwatch = desk.watch({
          events: (events) => scene.hear(events, desk.source.frame()),
          jumped: () => scene.forget(),
          // The shop covers the field, so nothing is drawn behind it.
          draw: (alpha, elapsed) =>
            desk.source.view().fighting && scene.draw(desk.source.frame(), alpha, elapsed),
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
  }, [desk, attempt]);

  const point = ({ currentTarget, clientX, clientY }: PointerEvent): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    desk.pointer = new Projection(desk.source.frame().geometry, width, height).toField(
      clientX - left,
      clientY - top,
    );
  };

  return (
    <div
      ref={host}
      role="img"
      aria-label={t({ en: 'The field', zh: '战场' })}
      className="lanes"
      style={{ '--lanes': lanes } as CSSProperties}
      onPointerDown={point}
      onPointerMove={point}
      // A tap is over within a frame or two, so a finger's last point holds until the next.
      onPointerLeave={({ pointerType }) => pointerType !== 'touch' && (desk.pointer = undefined)}
    />
  );
}
