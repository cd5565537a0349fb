// A control that has just appeared, moved or changed under the pointer ignores the taps that were
// meant for what was there before. Every other control answers at once, and so does the keyboard.

/** A tap this soon after another is part of the same gesture. It is the usual double-click time. */
const GESTURE_MS = 450;
/** How far the taps of one gesture land from each other. */
const RADIUS = { mouse: 12, finger: 32 };
/** Time to notice a panel that came unasked. */
const REACTION_MS = 500;
/** A panel that shows this soon after a control was pressed is its answer. */
const ANSWER_MS = 150;

const CONTROL = 'button, a[href], input, select, summary, label, [role=button]';
const PRESS_EVENTS = ['mousedown', 'mouseup', 'click', 'dblclick', 'touchstart', 'touchend'];

/** What is at a place. React reuses elements, so one with other words is another control. */
interface Target {
  readonly element: Element | undefined;
  readonly words: string | undefined;
}

interface Tap {
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  readonly target: Target;
  /** When it was let go, or when its place changed if that was later. */
  at: number;
  changed: boolean;
}

/** The last tap that was accepted, or that was ignored on its account. */
let last: Tap | undefined;
let pressed: Tap | undefined;
let ignoring = false;
let frame = 0;

/** An invisible cover, so that what is under it shows no sign of being pressed. */
function createShield(): HTMLElement {
  const shield = document.createElement('div');
  shield.dataset.shield = '';
  shield.style.cssText = 'position:fixed;z-index:100;touch-action:none';
  return shield;
}

function cover(shield: HTMLElement, { x, y, width, height }: DOMRect): void {
  const [left, top, ...size] = [x, y, width, height].map((length) => `${length}px`);
  Object.assign(shield.style, { left, top, width: size[0], height: size[1] });
  if (!shield.isConnected) document.body.append(shield);
}

let spot: HTMLElement;
let changes: MutationObserver | undefined;

const isShield = (target: unknown): boolean =>
  target instanceof HTMLElement && 'shield' in target.dataset;

/** The rest of a host's page is not guarded. */
const isInShell = (target: unknown): boolean =>
  target instanceof Element && target.closest('.triptych') !== null;

function targetAt(x: number, y: number): Target {
  const element = document.elementsFromPoint(x, y).find((each) => !isShield(each));
  const control = element?.closest(CONTROL);
  const label = control && (control.ariaLabel ?? control.textContent);
  // Only letters, as a price or a count may change from one deliberate tap to the next.
  return { element: control ?? element, words: label?.replace(/\P{L}/gu, '') };
}

function hasChanged({ x, y, target }: Tap): boolean {
  const { element, words } = targetAt(x, y);
  return element !== target.element || words !== target.words;
}

/** Covers the last tap's place while something else is there. */
function shieldSpot(): void {
  if (!last) return;
  if (!hasChanged(last)) return spot.remove();
  if (!last.changed) Object.assign(last, { changed: true, at: performance.now() });
  const { x, y, radius } = last;
  cover(spot, new DOMRect(x - radius, y - radius, 2 * radius, 2 * radius));
}

function stopWatching(): void {
  cancelAnimationFrame(frame);
  changes?.disconnect();
  spot.remove();
}

function watch(): void {
  if (!last || performance.now() - last.at > GESTURE_MS) return stopWatching();
  shieldSpot();
  frame = requestAnimationFrame(watch);
}

function ignore(event: Event): void {
  event.stopImmediatePropagation();
  if (!event.type.startsWith('touch')) event.preventDefault();
}

const isNear = (tap: Tap, { x, y }: PointerEvent): boolean =>
  Math.hypot(x - tap.x, y - tap.y) <= tap.radius;

function onPress(event: PointerEvent): void {
  const { x, y, timeStamp: at, pointerType } = event;
  if (!isShield(event.target) && !isInShell(event.target)) {
    [last, pressed, ignoring] = [undefined, undefined, false];
    return stopWatching();
  }
  // By the event's own time, as a busy page may get to it after the shield has gone.
  const repeated = last && at - last.at <= GESTURE_MS && isNear(last, event) ? last : undefined;
  ignoring = isShield(event.target) || (repeated !== undefined && hasChanged(repeated));
  const radius = RADIUS[pointerType === 'mouse' ? 'mouse' : 'finger'];
  const target = ignoring
    ? (repeated?.target ?? { element: undefined, words: undefined })
    : targetAt(x, y);
  pressed = { x, y, radius, target, at, changed: ignoring };
  stopWatching();
  if (ignoring) ignore(event);
}

function onRelease(event: PointerEvent): void {
  if (ignoring) ignore(event);
  // A drag is no tap.
  last = pressed && isNear(pressed, event) ? { ...pressed, at: event.timeStamp } : undefined;
  pressed = undefined;
  stopWatching();
  if (!last) return;
  changes?.observe(document.body, { subtree: true, childList: true, characterData: true });
  shieldSpot();
  frame = requestAnimationFrame(watch);
}

/** Starts the guard, which then serves every shell on the page. */
export function guardTaps(): void {
  if (changes) return;
  spot = createShield();
  changes = new MutationObserver(shieldSpot);
  addEventListener('pointerdown', onPress, true);
  addEventListener('pointerup', onRelease, true);
  for (const type of PRESS_EVENTS)
    addEventListener(
      type,
      (event) => {
        // The keyboard and screen readers click with a count of 0.
        const byPointer = type !== 'click' || (event as MouseEvent).detail > 0;
        if (byPointer && (ignoring || isShield(event.target))) ignore(event);
      },
      true,
    );
}

/** Has a panel that came unasked ignore taps until it can have been seen. Returns what ends that early. */
export function guardPanel(panel: Element): () => void {
  const shield = createShield();
  const asked = last?.target.words !== undefined && performance.now() - last.at < ANSWER_MS;
  if (!asked) cover(shield, panel.getBoundingClientRect());
  const timer = setTimeout(() => shield.remove(), REACTION_MS);
  return () => {
    clearTimeout(timer);
    shield.remove();
  };
}
