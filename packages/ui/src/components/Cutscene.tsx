import { useEffect, useEffectEvent, useId, useLayoutEffect, useRef } from 'react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { timeScale, useStill } from '../effects/motion.ts';
import { playSound, type Sound } from '../effects/sound.ts';
import { m } from '../messages/index.ts';
import { useShellT } from '../settings/language.ts';
import { useKeys } from './keys.tsx';
import { guardPanel } from './tap-guard.ts';

/** Milliseconds at the normal pace. */
const DURATIONS = { entrance: 4000, fall: 4200, finale: 6500 };

interface Props {
  /** The picture strides in, is cut in two, or rises amid ripples. */
  readonly kind: keyof typeof DURATIONS;
  /** A few words above the title. */
  readonly label?: string;
  readonly title: string;
  readonly lead?: string;
  /** Of the light behind the picture. */
  readonly color?: string;
  readonly sound?: Sound;
  /** Called when it has played or is skipped, and at once while motion is off. */
  readonly onEnd: () => void;
  /** A picture, one em tall. */
  readonly children: ReactNode;
}

function Playing({ kind, label, title, lead, color, sound, onEnd, children }: Props): ReactElement {
  const t = useShellT();
  const id = useId();
  const scene = useRef<HTMLElement>(null);
  const duration = DURATIONS[kind] * timeScale();
  const end = useEffectEvent(onEnd);
  useLayoutEffect(() => guardPanel(scene.current as HTMLElement), []);
  useEffect(() => {
    scene.current?.focus();
    if (sound) playSound(sound);
  }, [sound]);
  useEffect(() => {
    const timer = setTimeout(() => end(), duration);
    return () => clearTimeout(timer);
  }, [duration]);
  useKeys((key) => key === 'escape' && onEnd());
  return (
    <section
      ref={scene}
      tabIndex={-1}
      aria-labelledby={id}
      className="cutscene"
      data-kind={kind}
      style={{ '--length': `${duration}ms`, '--light': color } as CSSProperties}
      onClick={onEnd}
      onKeyDown={(event) => {
        if (event.repeat || (event.key !== 'Enter' && event.key !== ' ')) return;
        // Or the same press would also work whatever has the focus next.
        event.preventDefault();
        onEnd();
      }}
    >
      <div className="cutscene-stage">
        <div aria-hidden className="cutscene-picture">
          <div>{children}</div>
          {kind === 'fall' && <div>{children}</div>}
        </div>
        <div id={id} className="cutscene-words outlined">
          {label && <p className="text-sm tracking-widest uppercase roomy:text-lg">{label}</p>}
          <h2 className="font-display font-bold text-accent">{title}</h2>
          {lead && <p className="italic roomy:text-xl">{lead}</p>}
        </div>
      </div>
      <button type="button" className="button absolute right-2 bottom-2 text-sm">
        {t(m.cutscene.skip)}
      </button>
    </section>
  );
}

/** A short scene that covers its parent. A press, Enter, Space or Esc skips it. */
export function Cutscene(props: Props): ReactNode {
  const isStill = useStill();
  const end = useEffectEvent(props.onEnd);
  useLayoutEffect(() => {
    if (isStill) end();
  }, [isStill]);
  return !isStill && <Playing {...props} />;
}
