export * from "./model/terms.ts";
export * from "./model/weather.ts";
export * from "./model/result.ts";
export * from "./model/plural.ts";
export * from "./model/dice.ts";
export * from "./model/setup.ts";
export * from "./model/position.ts";
export type * from "./geometry/pose.ts";
export type * from "./model/ship.ts";
export type * from "./model/event.ts";
export {
  isRake,
  type Modifier,
  MODIFIER_CODES,
  type ModifierCode,
  modifierCode,
  modifierLabel,
} from "./model/modifier.ts";
export { describeResult, isWonBy } from "./fight/result.ts";
export type * from "./model/preview.ts";
export * from "./model/class.ts";
export * from "./scenario/schema.ts";
export { type Bands, FIELD_GROUPS, type FieldGroup, type RuleValue, type Unit } from "./values/declare.ts";
export { changesFrom, overlay, valueAt } from "./values/overlay.ts";
export { COMBAT_NUMBERS, type HouseRules, rulesOf, type RuleValues } from "./values/values.ts";
export { helmsOf, pacesOf } from "./values/cards.ts";
export { CLASSIC, findRuleset, type Ruleset, RULESET_IDS, type RulesetId, RULESETS } from "./ruleset/rulesets.ts";
export { fieldValue, type RuleField, ruleFields, withFieldValue } from "./ruleset/fields.ts";
export { houseRulesSchema, rulesChoiceFields } from "./ruleset/schema.ts";
export { TABLE_LIMITS } from "./values/declare.ts";
export { chooseRules } from "./ruleset/check.ts";
export { freezeRules, houseRulesOf, type RulesChoice, rulesetOf, valuesFor } from "./ruleset/choose.ts";
export { describeBounds, describeValue, differencesBetween, type RuleDifference } from "./ruleset/words.ts";
export { BEST_TARGET, HELMS, HOLD_FIRE, LEG_ACTIONS, PACES } from "./model/order-words.ts";
export { type LegEnd, type Order, orderSchema } from "./model/order.ts";
export type * from "./model/numbers.ts";
export * from "./game/game.ts";
export * from "./game/settings.ts";
export { bankLeft } from "./game/time-bank.ts";
export { isTimeZone, NIGHT } from "./game/working-time.ts";
export * from "./messages/briefing.ts";
export * from "./messages/note.ts";
export * from "./messages/rules.ts";
export * from "./messages/talk.ts";
export type { Knowledge, Viewer } from "./game/knowledge.ts";
export { charactersOf, checkName, NAME_LENGTH, nameKey, textFault, unifyLineBreaks } from "./messages/text.ts";
export type * from "./view/view.ts";
export { assumeShip, holdersOf, isCommandedBy, secretsOf, sightingOf, takesOrders } from "./model/sighting.ts";
export { makeSetup } from "./scenario/setup.ts";
export { type SetupFault, setupFaults } from "./scenario/faults.ts";
export { continued, scatter } from "./geometry/coast.ts";
export { angleBetween, bearingTo, compass, pointFrom, RADIANS, turnBetween } from "./geometry/angles.ts";
export {
  distanceBetween,
  distanceToLine,
  isInside,
  isWithin,
  mayReach,
  nearestOnOutline,
  type Spot,
} from "./geometry/plane.ts";
export { HEX_SIZE, hexAt, hexCentre, hexOutline, hexToward, linksOf, poseOnHexes } from "./geometry/hexes.ts";
export { pathLength, poseAlong, poseAt } from "./geometry/track.ts";
export { attitudeOf, baseOf, basesOverlap, rangeBetween, type ShipPose } from "./table/measure.ts";
export { withCoral } from "./scenario/coral.ts";
export { whyHeld } from "./table/held.ts";
export { type Draught, endangers, isSmallCraft } from "./surface/hazards.ts";
export { isAnchored, mayAnchorAt } from "./anchoring/anchorage.ts";
export { crewLost, fullBoxes, hullLost, slotsOf, strengthOf } from "./damage/condition.ts";
export { ARC_CENTRES, arcOutline } from "./fight/arcs.ts";
export { type Sight, targetsInArc } from "./fight/aim.ts";
export { carronadeFactor, reachOf } from "./fight/carronades.ts";
export { qualityOf } from "./fight/crews.ts";
export { canBeManned, isAlongside, prizeCrewFrom } from "./fight/prizes.ts";
export { splitsFullSails, windFactor } from "./table/wind-strength.ts";
export { checkOrder } from "./orders/parse.ts";
export { judgeOrder, movementOptions } from "./orders/check.ts";
export { previewOrder } from "./orders/preview.ts";
export { type Sketched, sketchOrders } from "./orders/sketch.ts";
export { gaugeFactor, hasWeatherGauge, isCornered, marginOf } from "./fight/advantage.ts";
export { loadsAtOnce } from "./fight/choice-of-shot.ts";
export { fullWay, isFast, isSlow, steerageWay } from "./table/way.ts";
export { safeOrder } from "./orders/safe.ts";
export { openingPosition } from "./turn/open.ts";
export { resolveTurn, RULES_VERSION, type Umpiring } from "./turn/resolve.ts";
export { agreeDraw, concede, type Resolution } from "./turn/end.ts";
export { describeEvent } from "./turn/describe.ts";
export { describeAct, describeSeconds } from "./game/acts.ts";
export * from "./model/sight.ts";
export { lightIn } from "./sight/light.ts";
export { isBehindLandOrFog } from "./sight/cover.ts";
export * from "./umpire/ruling.ts";
export { applyRuling } from "./umpire/apply.ts";
export { describeRuling } from "./umpire/describe.ts";
export { berthFor, type Place, poseAtPlace } from "./table/berth.ts";
export { newSpec } from "./scenario/setup.ts";
export { firstOwnTurn, playsAlone } from "./game/take-back.ts";
export type { Overview } from "./game/overview.ts";
export { knownTo } from "./sight/known-to.ts";
export * from "./model/story.ts";
export { dispatchesOf, dispatchFaults } from "./scenario/story.ts";
export { deploymentFor, isDeployable } from "./scenario/deployment.ts";
export { drawUpByChance } from "./turn/draw-up.ts";
export { unannouncedShips } from "./sight/unmet.ts";
