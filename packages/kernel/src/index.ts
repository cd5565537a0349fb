// What a host needs to load, play, save and show any game. Engines also use `@game/kernel/engine`.
export { completeGame, loadGame } from './module/load.ts';
export type { GameEntry, GameModule, GameParts, LoadedGame } from './module/module.ts';
export type { Piece, PlayedStep, SamplePack, StartChoice } from './module/module.ts';
export type { Compendium, CompendiumEntry, CompendiumLine, Pictured } from './module/compendium.ts';
export { choiceMenus, menuLabel, seatStatus, type ChoiceMenu } from './module/seats.ts';
export type { Fight } from './module/fight.ts';
export type { RunHistory, RunRecord, RunSummary, RunTotals } from './module/history.ts';
export type { Scenario, ScenarioVerdict } from './module/scenario.ts';
export { goalsOf, type Goal, type Unlock } from './goals/goals.ts';
export { Locks, type Lock } from './goals/locks.ts';
export type { GoalData } from './goals/section.ts';
export type { Combo, ComboReport, ComboRequest } from './combos/combo.ts';

export type { Accepted, Engine, Game, Listener, Outcome, Refusal } from './game/game.ts';
export type { ActionOf, EventOf, FrameOf, ViewOf } from './game/game.ts';
export { Seat, type Bot, type Turn } from './game/bot.ts';
export { mctsBot, type MctsOptions } from './game/mcts.ts';
export { Calibrations, type CalibrationData } from './game/calibrations.ts';
export { Notebook, type Survey } from './game/survey.ts';
export { createRandom, type Random, type Seed } from './chance/random.ts';
export { seedOfDay } from './chance/daily-seed.ts';

export { Session } from './session/session.ts';
export type { Played, SeatSession } from './session/seat-session.ts';
export type { LoadOptions } from './session/restore.ts';
export { Playback, type Divergence } from './session/playback.ts';
export { readRecord, type RecordHead, type Replay, type Save } from './session/records.ts';
export { sliceReplay } from './session/rules-versions.ts';
export { StoredFormat } from './stored-format.ts';

export { Document } from './fields/document.ts';
export { didYouMean } from './fields/spelling.ts';
export { bareName, type Definition, type Id, type Registry } from './registry.ts';
export type { LoadedPack } from './packs/load.ts';
export { hashPack } from './packs/upgrade.ts';
export { PACK_FORMAT } from './packs/format-1.ts';
export { applyEdits, type PackEdit } from './packs/edits.ts';
export { gameOfPack, packsFor, peekAtPack } from './packs/game-of-pack.ts';
export { DEFAULTS_PACK, type PackStamp } from './packs/format.ts';
export { ContentFault, InputError, refuse, type InputErrorCode, type Problem } from './errors.ts';
export { LIMITS } from './limits.ts';
export { hashData } from './hash.ts';
export { isRecord, type Json } from './json.ts';

export { LANGUAGES, localize, preferredLanguage, type Language, type Text } from './text/text.ts';
export { inEveryLanguage, languageTag } from './text/text.ts';
export { addTranslations, type Translations } from './text/messages.ts';
export { isFile, mediaKey } from './packs/media.ts';
export { defineMessages, loadLanguage, type Message, type Messages } from './text/messages.ts';
export { joinPhrases, plainText, type Part, type Phrase, type Slots } from './text/phrase.ts';
export { numberText, say } from './text/say.ts';
export { listNames } from './text/names.ts';
export { printable } from './text/printable.ts';
export type { Explained, ModifierStep } from './effects/explained.ts';
export { badgeNumber, badgeText, lookOfBadge } from './scripting/badges.ts';
export type { Badge } from './scripting/runtime.ts';
