import { HEX_SIZE } from "../geometry/hexes.ts";
import { LENGTH_SLACK } from "../geometry/plane.ts";
import type { Segment } from "../geometry/pose.ts";
import { tidy } from "../geometry/track.ts";
import { type Setup, type ShipSpec, specOf } from "../model/setup.ts";
import type { ShipSighting } from "../model/ship.ts";
import type { SystemId } from "../model/terms.ts";
import { rulesOf, type RuleValues } from "../values/values.ts";
import type { Course } from "./course.ts";

/** What turns a class's speed into the millimetres of a whole move. */
function scaleOf(system: SystemId, { way }: RuleValues): number {
  return system === "hex" ? HEX_SIZE : system === "legs" ? way.inLegs : 1;
}

/** G9: the least, in millimetres, that she must sail in a turn not to be slow. */
export function steerageWay(system: SystemId, rules: RuleValues, spec: ShipSpec): number {
  return spec.speeds.beating * rules.way.least * scaleOf(system, rules);
}

/** How far ahead she sails over the part of a course that she covers. It is kept only where a rule reads it. */
export function headwayOver(rules: RuleValues, { rule }: Course, sailed: readonly Segment[]): number | undefined {
  if (!rules.way.on && !rules.fullWay.on && !rules.gathering.on && !rules.margin.on) return undefined;
  let ahead = 0;
  for (const segment of sailed) {
    if (segment.kind === "run") ahead += Math.max(0, segment.length);
    // A swing, or rounding up to her anchor, also changes her hexes.
    if (segment.kind === "step" && rule === "H2") ahead += HEX_SIZE;
  }
  return tidy(ahead);
}

/** G9: she made less than steerage way in her last move. */
export function isSlow(setup: Setup, { id, headway }: Pick<ShipSighting, "id" | "headway">): boolean {
  const rules = rulesOf(setup);
  if (!rules.way.on || headway === undefined) return false;
  const spec = specOf(setup, id);
  return spec.type === "sail" && headway < steerageWay(setup.system, rules, spec) - LENGTH_SLACK;
}

/** G15: the least, in millimetres, that she must sail in a turn to be fast. */
export function fullWay(system: SystemId, rules: RuleValues, spec: ShipSpec): number {
  return spec.speeds.beating * rules.fullWay.least * scaleOf(system, rules);
}

/** G15: she made full way in her last move. */
export function isFast(setup: Setup, ship: Pick<ShipSighting, "id" | "headway">): boolean {
  const rules = rulesOf(setup);
  if (!rules.fullWay.on || ship.headway === undefined) return false;
  const spec = specOf(setup, ship.id);
  if (spec.type !== "sail" || ship.headway < fullWay(setup.system, rules, spec) - LENGTH_SLACK) return false;
  return !isSlow(setup, ship);
}
