// What effects do to the bay.
import { amountField, field } from '@game/kernel/engine';
import { removePiece } from '../bay/arranging.ts';
import type { Piece } from '../bay/bay.ts';
import { firstFit } from '../bay/moving.ts';
import type { WeaponDefinition } from '../content/definitions.ts';
import { TICKS_PER_SECOND, TOP_TIER } from '../content/terms.ts';
import { firePiece } from '../field/firing.ts';
import { m } from '../messages/index.ts';
import { ticksOf, within } from '../run/context.ts';
import { settle } from '../run/stats.ts';
import { choiceField, eachPiece, inner, liveKind, pieces } from './targets.ts';

const TEXT = m.effects;
const weapon = choiceField<WeaponDefinition>('weapons', 'weapon');
const tier = amountField({ min: 1, max: TOP_TIER });

/** Longer than any wave, with its overtime. */
const WHOLE_WAVE = 3 * 3600 * TICKS_PER_SECOND;

export const pieceEffects = {
  fire: liveKind({
    doc: 'Fires pieces in the bay at once, for nothing. Their charge stays. A support piece only raises `fired`.',
    fields: { target: pieces },
    run({ target }, run) {
      const { state } = inner(run);
      eachPiece(target, run, (slot) => {
        const { uid, inertTicks } = state.bay.slots[slot] as Piece;
        const isIdle = inertTicks > 0 || !state.bay.isCell(slot);
        if (isIdle || state.stage !== 'wave') return;
        state.emit?.({ type: 'fired', piece: uid, lane: Math.floor(slot / state.bay.width) });
        firePiece(state, slot);
      });
    },
    describe: ({ target }, words) => words.say(TEXT.fire, { who: target.describe(words) }),
  }),
  disable: liveKind({
    doc: 'Makes pieces inert: they do not recharge, and their hooks, modifiers and auras do nothing.',
    fields: {
      target: pieces,
      seconds: field.doc(
        field.optional(amountField({ min: 0.01, max: 3600 }, true)),
        'By default until the wave ends.',
      ),
    },
    run({ target, seconds }, run) {
      const ticks = seconds ? ticksOf(run.number(seconds)) : WHOLE_WAVE;
      eachPiece(target, run, (slot) => {
        const piece = inner(run).state.bay.slots[slot] as Piece;
        piece.inertTicks = Math.max(piece.inertTicks, ticks);
      });
      inner(run).state.bay.armament = undefined;
    },
    describe: ({ target, seconds }, words) =>
      words.say(TEXT.disable, {
        who: target.describe(words),
        time: seconds
          ? words.say(TEXT.forSeconds, { n: words.number(seconds) })
          : words.say(TEXT.forTheWave),
      }),
  }),
  addPiece: liveKind({
    doc: 'Gives a piece, in the first free cell or on the bench, if there is room.',
    fields: { weapon, tier: field.orElse(tier, 1) },
    run({ weapon, tier }, run) {
      const { state } = inner(run);
      for (const each of weapon.all(run)) {
        const fit = firstFit(state.bay, each);
        if (!fit) continue;
        state.bay.put(fit.to, each, within(run.number(tier), 1, TOP_TIER), fit.turn);
        state.runtime?.report(1);
      }
      settle(state);
    },
    describe: ({ weapon, tier }, words) =>
      words.say(TEXT.addPiece, { what: weapon.describe(words), n: words.number(tier) }),
  }),
  removePiece: liveKind({
    doc: 'Destroys pieces.',
    fields: { target: pieces },
    run({ target }, run) {
      const { state } = inner(run);
      eachPiece(target, run, (slot) => {
        removePiece(state, slot);
        state.runtime?.report(1);
      });
      settle(state);
    },
    describe: ({ target }, words) => words.say(TEXT.removePiece, { who: target.describe(words) }),
  }),
  changePiece: liveKind({
    doc: 'Gives pieces another tier or weapon, if that fits. They keep their variables and grants.',
    fields: {
      target: pieces,
      tiers: field.doc(field.orElse(amountField(), 0), 'How many it gains, or below 0 loses.'),
      into: field.optional(weapon),
    },
    run({ target, tiers, into }, run) {
      const { state } = inner(run);
      const [gained, other] = [run.number(tiers), into?.all(run)[0]];
      eachPiece(target, run, (slot) => {
        const piece = state.bay.slots[slot] as Piece;
        const [weapon, tier] = [other ?? piece.weapon, within(piece.tier + gained, 1, TOP_TIER)];
        const isSame = weapon === piece.weapon && tier === piece.tier;
        if (isSame || !state.bay.fits(weapon, slot, piece.turn, piece)) return;
        state.bay.change(slot, weapon, tier);
        settle(state);
        state.runtime?.report(1);
      });
    },
    describe({ target, tiers, into }, words) {
      const slots = { who: target.describe(words), n: words.number(tiers) };
      const turned = into ? words.say(TEXT.turnInto, { ...slots, what: into.describe(words) }) : [];
      const raised = (tiers.value ?? tiers.plus) ? words.say(TEXT.changeTier, slots) : [];
      return words.join([turned, raised], TEXT.and);
    },
  }),
};
