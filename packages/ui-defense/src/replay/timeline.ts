import { TICKS_PER_SECOND, type Defense } from '@game/realtime-defense';
import type { DefenseAction, DefenseEvent } from '@game/realtime-defense';
import type { Playhead } from '@game/ui';

/** How long a choice is on screen before it is made. */
export const BEAT = TICKS_PER_SECOND;

/** The tick at which each action is over. What is done while the field runs takes no time. */
function endsOf(actions: readonly DefenseAction[]): number[] {
  let running = false;
  const lengths = actions.toReversed().map((action) => {
    if (action.type !== 'move') running = action.type === 'advance' || action.type === 'collect';
    return action.type === 'advance' ? action.ticks : running ? 0 : BEAT;
  });
  let end = 0;
  return lengths.reverse().map((length) => (end += length));
}

/** A replay in ticks. The log merges neighbouring `advance` actions, and this takes them apart again. */
export class Timeline {
  now = 0;
  private readonly actions: readonly DefenseAction[];
  private readonly ends: readonly number[];

  constructor(private readonly playhead: Playhead<Defense>) {
    const { replay, length } = playhead.recording;
    this.actions = replay.actions.slice(0, length) as DefenseAction[];
    this.ends = endsOf(this.actions);
  }

  get length(): number {
    return this.ends[this.playhead.recording.length - 1] ?? 0;
  }

  /** Plays on, and returns all that happened. */
  pass(ticks: number): DefenseEvent[] {
    const { playhead } = this;
    const until = this.now + ticks;
    const events: (readonly DefenseEvent[])[] = [];
    while (playhead.recording.reach(playhead.at + 1) > playhead.at) {
      const action = this.actions[playhead.at] as DefenseAction;
      const end = this.ends[playhead.at] as number;
      const to = Math.min(end, until);
      // An advance that stopped early, as at a level-up, has the rest of its ticks refused.
      if (action.type === 'advance' && to > this.now)
        events.push(playhead.playPart({ type: 'advance', ticks: to - this.now }, to === end));
      else if (to === end) events.push(playhead.playPart(action, true));
      this.now = to;
      if (to < end) break;
    }
    return events.flat();
  }

  seek(tick: number): void {
    const { playhead, ends } = this;
    playhead.goTo(ends.findLastIndex((end) => end <= tick) + 1);
    this.now = ends[playhead.at - 1] ?? 0;
    this.pass(tick - this.now);
  }
}
