import { localize, type Language, type Phrase, type Slots, type Text } from '@game/kernel';
import type { Move } from '../battle/fighter.ts';
import type { Entry } from '../content/definitions.ts';
import { m } from '../messages/index.ts';
import type { SagaEvent } from '../saga/events.ts';
import { definitionOf, describeGear } from './describe.ts';
import { Writer, type Rulebook } from './writer.ts';

export const MOVE_NAMES = m.log.moveNames satisfies Readonly<Record<string, Text>>;

/** The skill or potion of a move, if it has one. */
export function definitionOfMove(
  { content }: Rulebook,
  { kind, id = '' }: Move,
): Entry | undefined {
  return kind === 'skill' ? content.skills.find(id) : content.items.find(id);
}

/** What a screen says when it ends idle play. */
export const IDLING_STOPPED = m.log.idlingStopped satisfies Text;

/** Turns events into lines. It learns who is in which slot from them, so give it all of them, in order. */
export class Chronicle {
  private readonly enemies = new Map<number, string>();

  /** `present` are the enemies of a battle that is under way already. */
  constructor(
    private readonly book: Rulebook,
    present: readonly { readonly slot: number; readonly enemy: string | undefined }[] = [],
  ) {
    for (const { slot, enemy } of present) if (enemy) this.enemies.set(slot, enemy);
  }

  /** An event's line in any language, or nothing for one that is not worth a line. */
  note(event: SagaEvent): ((language: Language) => Phrase) | undefined {
    if (event.type === 'battleBegan')
      event.enemies.forEach((enemy, index) => this.enemies.set(index + 1, enemy));
    if (event.type === 'summoned') this.enemies.set(event.who, event.enemy);
    const enemy = 'who' in event ? this.enemies.get(event.who) : undefined;
    const line = (language: Language): Phrase =>
      lineOf(new Writer(this.book, language), event, enemy);
    return line('en').length > 0 ? line : undefined;
  }
}

function lineOf(words: Writer, event: SagaEvent, enemy: string | undefined): Phrase {
  const { book, language } = words;
  const { content } = book;
  const named = (section: string, id: string): Phrase => {
    const definition = definitionOf(content, { section, id });
    return definition ? words.name(definition) : [{ text: id }];
  };
  const who = enemy === undefined ? words.say(m.log.you) : named('enemies', enemy);
  const say = (template: Text, slots?: Slots): Phrase =>
    words.say(template, { who, person: enemy === undefined ? 'you' : 'enemy', ...slots });
  switch (event.type) {
    case 'battleBegan': {
      const names = event.enemies.map((id) => localize(content.enemies.get(id).name, language));
      return say(m.log.battle, {
        names: names.join(localize(m.log.comma, language)),
      });
    }
    case 'moved': {
      const used = definitionOfMove(book, event.move);
      if (used) return say(m.log.uses, { name: words.name(used) });
      if (event.move.kind === 'defend') return say(m.log.defends);
      return event.move.kind === 'attack' ? say(m.log.attacks) : [];
    }
    case 'hit':
      return event.damage.isCrit
        ? say(m.log.takesCrit, {
            n: event.damage.finalDamage,
          })
        : say(m.log.takesDamage, { n: event.damage.finalDamage });
    case 'hpChanged': {
      const cause = event.source
        ? say(m.log.cause, { name: named(event.source.section, event.source.id) })
        : [];
      const slots = { n: Math.abs(event.by), cause };
      return event.by > 0 ? say(m.log.heals, slots) : say(m.log.losesHp, slots);
    }
    case 'statusChanged':
      return event.stacks > 0
        ? say(m.log.gainsStatus, {
            name: named('statuses', event.status),
            n: event.stacks > 1 ? ` ×${event.stacks}` : '',
          })
        : say(m.log.losesStatus, {
            name: named('statuses', event.status),
          });
    case 'stunned':
      return say(m.log.losesTurn);
    case 'dodged':
      return say(m.log.dodges);
    case 'fell':
      return say(m.log.falls);
    case 'summoned':
      return say(m.log.joinsTheBattle);
    case 'attuned':
      return say(m.log.attunes, {
        name: named('elements', event.element),
      });
    case 'fleeFailed':
      return say(m.log.fleeFailed);
    case 'skillFailed':
      return say(m.log.notEnoughMp, {
        name: named('skills', event.skill),
      });
    case 'stalemate':
      return say(m.log.stalemate);
    case 'expCapped':
      return say(m.log.levelCap);
    case 'itemWaiting':
      return say(m.log.itemWaiting, {
        name: named('items', event.item),
        n: event.count > 1 ? ` ×${event.count}` : '',
      });
    case 'battleEnded':
      return words.say(m.log.results[event.result], {
        rounds: event.rounds,
        grade: event.score.grade,
      });
    case 'paid':
      return words.say(m.log.currencies[event.currency], {
        n: `${event.amount < 0 ? '−' : '+'}${Math.abs(event.amount)}`,
      });
    case 'itemGained':
      return say(m.log.youGet, {
        name: named('items', event.item),
        n: event.count > 1 ? ` ×${event.count}` : '',
      });
    case 'itemSold':
    case 'gearSold': {
      const name =
        event.type === 'gearSold'
          ? describeGear(book, event.gear, language)
          : [
              ...named('items', event.item),
              ...words.say(event.count > 1 ? ` ×${event.count}` : ''),
            ];
      return event.overflow ? say(m.log.soldForRoom, { name }) : say(m.log.youSell, { name });
    }
    case 'gearGained':
      return say(m.log.youGetGear, {
        name: describeGear(book, event.gear, language),
      });
    case 'equipped':
      return say(m.log.youPutOn, {
        name: describeGear(book, event.gear, language),
      });
    case 'enhanced':
      return say(m.log.enhanced, {
        name: describeGear(book, event.gear, language),
      });
    case 'levelGained':
      return say(m.log.youReachLevel, { n: event.level });
    case 'skillLearnt':
      return say(m.log.youLearn, { name: named('skills', event.skill) });
    case 'awakened':
      return say(m.log.awakensInYou, {
        name: named('passives', event.passive),
      });
    case 'brokeThrough':
      return say(m.log.youBreakThrough, {
        name: named('realms', event.realm),
      });
    case 'codexFilled':
      return say(m.log.codexFilled, { name: named('realms', event.realm) });
    case 'questTaken':
      return say(m.log.questTaken, {
        name: named('quests', event.quest),
      });
    case 'questDone': {
      const { ending } = content.quests.get(event.quest);
      const done = say(m.log.questDone, {
        name: named('quests', event.quest),
      });
      return ending ? say(m.log.doneEnding, { done, ending: words.plain(ending) }) : done;
    }
    case 'bountyTaken':
      return say(m.log.bountyTaken, {
        name: named('enemies', event.enemy),
      });
    case 'bountyDone':
      return say(m.log.bountyPaid, {
        name: named('enemies', event.enemy),
      });
    case 'weatherChanged':
      return say(m.log.theWeatherTurns, {
        name: named('weathers', event.weather),
      });
    case 'lairFound':
      return say(m.log.youFindLair, {
        name: named('enemies', content.areas.get(event.area).lair?.id ?? ''),
      });
    case 'adventureEnded':
      return words.plain(
        content.adventures.get(event.adventure).choices[event.choice]?.outcomes[event.outcome]
          ?.text ?? '',
      );
    case 'dungeonCleared':
      return say(m.log.isCleared, { name: named('dungeons', event.dungeon) });
    case 'floorCleared':
      return say(m.log.floorIsCleared, { n: event.floor });
    case 'rested':
      return say(m.log.rested);
    default:
      return [];
  }
}
