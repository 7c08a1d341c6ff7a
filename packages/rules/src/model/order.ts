import * as z from "zod";
import { BEST_TARGET, HOLD_FIRE, LEG_ACTIONS } from "./order-words.ts";
import { REPAIRS, SHOTS, type SystemId } from "./terms.ts";

const legEndSchema = z.strictObject({ do: z.enum(LEG_ACTIONS), by: z.number().optional() });

/** What she does at the end of a leg. */
export type LegEnd = z.infer<typeof legEndSchema>;

/** The fields of an order that belong to each movement system. */
export const MOVEMENT_FIELDS = {
  cards: {
    helm: z
      .number()
      .optional()
      .describe("cards: in the classic rules 0, ±15, ±30, ±45 or ±60; positive is to starboard (C1)"),
    pace: z.number().optional().describe("cards: in the classic rules 1, 0.75 or 0.5 (C1)"),
  },
  legs: {
    first: legEndSchema.optional().describe("legs: what she does at the end of the first leg (L2)"),
    run: z
      .union([z.number(), z.literal("full")], 'expected a number or "full"')
      .optional()
      .describe("legs: the length of the second leg (L5)"),
    second: legEndSchema.optional().describe("legs: what she does at the end of the second leg (L6)"),
    cut: z.boolean().optional().describe("legs: cut the anchor cable (L14)"),
  },
  hex: {
    steps: z.string().max(64).optional().describe("hex: a string of F, L and R (H2)"),
    swing: z.enum(["L", "R"]).optional().describe("hex: swing one link while head to wind (H6)"),
  },
} satisfies Record<SystemId, z.ZodRawShape>;

const shipId = z.string().max(64);
const target = shipId.optional().describe(`a ship's id, "${BEST_TARGET}" or "${HOLD_FIRE}" (the default)`);
const shot = z.enum(SHOTS).optional();
const flag = (meaning: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(meaning);

export const crewOrderFields = {
  anchor: flag("one turn of anchoring with the bower (A2)"),
  weigh: flag("one turn of weighing (A4)"),
  fire: z
    .strictObject({ port: target, starboard: target, bow: target, stern: target })
    .optional()
    .describe("standing orders (G1)"),
  reload: z
    .strictObject({ port: shot, starboard: shot, bow: shot, stern: shot })
    .optional()
    .describe("the shot to load (G2), which loaded guns may fire at once (K9)"),
  sails: z.enum(["make", "reduce"]).optional().describe("one step of sail at the end of the turn (T5)"),
  extinguish: flag("put out one fire (F6)"),
  pump: flag("keep the water out for this turn (G5)"),
  repair: z.enum(REPAIRS).optional().describe("mend one such damage (G5)"),
  grapple: shipId.optional().describe("the ship to grapple (G5)"),
  board: shipId.optional().describe("the ship to board (G6)"),
  free: flag("cut free of every ship that holds her (G5)"),
  kedge: flag("kedge off when aground (G5)"),
  rest: flag("regain one Stamina (G5)"),
  strike: flag("surrender at the end of the turn (K5)"),
  spring: z.number().optional().describe("at anchor, the degrees to turn; positive is to starboard (K6)"),
  light: flag("set a fireship alight (K7)"),
  man: shipId.optional().describe("the surrendered ship to put a prize crew aboard (K8)"),
};

/** The shape of one ship's order in any system. `checkOrder` says whether it is legal. */
export const orderSchema = z.strictObject({
  ...MOVEMENT_FIELDS.cards,
  ...MOVEMENT_FIELDS.legs,
  ...MOVEMENT_FIELDS.hex,
  ...crewOrderFields,
});

export type Order = z.infer<typeof orderSchema>;
