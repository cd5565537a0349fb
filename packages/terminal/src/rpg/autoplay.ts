// Stretches of play that a bot takes over.
import { Seat, type Bot } from '@game/kernel';
import { autoBattle, idleIn, IDLING_STOPPED, type Saga } from '@game/rpg-engine';
import { m } from '../messages/index.ts';
import type { Driver } from '../play/driver.ts';

/** Some fights under some rules never end, so a bot hands back after this many actions. */
const MOST_ACTIONS = 1000;

export class Autoplay {
  private readonly seat: Seat<Saga>;

  constructor(private readonly driver: Driver<Saga>) {
    this.seat = new Seat<Saga>(driver.session, 0);
  }

  playRound(): void {
    this.driver.act(this.seat.ask(autoBattle));
  }

  finishBattle(): void {
    this.playWhile(autoBattle, () => this.driver.session.view().battle !== undefined);
  }

  /** Stops early at a defeat, as going on would only cost more gold. */
  idle(area: string, battles: number): void {
    const { session, notices } = this.driver;
    const count = (): ReturnType<Saga['metrics']> => session.sample().metrics();
    const before = count();
    this.playWhile(idleIn(area), () => {
      if (session.view().battle) return true;
      const now = count();
      return now.battles - before.battles < battles && now.defeats === before.defeats;
    });
    if (count().defeats > before.defeats) notices.push(IDLING_STOPPED);
  }

  private playWhile(bot: Bot<Saga>, goesOn: () => boolean): void {
    const { driver } = this;
    for (let taken = 0; driver.session.outcome() === 'ongoing' && goesOn(); taken++) {
      if (taken === MOST_ACTIONS) return void driver.notices.push(m.rpg.autoplayStopped);
      if (!driver.act(this.seat.ask(bot))) return;
    }
  }
}
