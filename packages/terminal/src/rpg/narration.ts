import type { Language, Text } from '@game/kernel';
import type { AreaDefinition, Saga } from '@game/rpg-engine';
import type { Driver } from '../play/driver.ts';

/** Writes an area's story, or says why it has not. It never rejects. */
export type Narrator = (
  area: AreaDefinition,
  language: Language,
  cancel: AbortSignal,
) => Promise<{ readonly story: string } | { readonly notice: Text }>;

/** Has a narrator retell each area on its first visit, while play goes on. */
export class Narration {
  /** By area. */
  readonly pending = new Map<string, Promise<void>>();
  private readonly leaving = new AbortController();

  constructor(
    private readonly driver: Driver<Saga>,
    narrator: Narrator | undefined,
    private readonly onAnswer: () => void,
  ) {
    driver.session.subscribe((events) => {
      for (const event of events)
        if (narrator && event.type === 'arrived' && event.first && event.place.at === 'area')
          this.pending.set(event.place.id, this.retell(narrator, event.place.id));
    });
  }

  /** Gives up on the stories that have not come. */
  stop(): void {
    this.leaving.abort();
  }

  private async retell(narrator: Narrator, area: string): Promise<void> {
    const { driver, leaving } = this;
    const { language } = driver.terminal;
    const definition = driver.session.sample().content.areas.get(area);
    const answer = await narrator(definition, language, leaving.signal);
    this.pending.delete(area);
    if (leaving.signal.aborted) return;
    if ('notice' in answer) driver.notices.push(answer.notice);
    else driver.session.apply({ type: 'retell', area, language, story: answer.story });
    this.onAnswer();
  }
}
