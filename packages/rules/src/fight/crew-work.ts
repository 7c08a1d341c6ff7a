import { douseAfterStriking } from "../damage/fire-parties.ts";
import type { CrewWork } from "../model/event.ts";
import type { ShipSpec } from "../model/setup.ts";
import type { Ship } from "../model/ship.ts";
import { setGuns } from "../model/sighting.ts";
import { ALL_ARCS, type Repair, type Sails } from "../model/terms.ts";
import type { Intent } from "../table/course.ts";
import { stepSails } from "../table/sails.ts";
import type { Turn, TurnShip } from "../table/turn.ts";
import { fumblesSails } from "./crews.ts";
import { loadsAtOnce } from "./choice-of-shot.ts";

/** The work aboard her own ship in step 5 of T6. Only her captain is told of it. */
export function workShips(turn: Turn): void {
  for (const entry of turn.all) {
    const { spec, ship, before, intent } = entry;
    douseAfterStriking(turn, entry);
    if (!intent || ship.status !== "fighting") continue;
    const { extinguish, repair, rest } = intent.order;
    const done = (what: CrewWork, rule: string): void =>
      turn.log({ kind: "work", ship: ship.id, what, rule, secret: true });

    reload(turn, entry, intent);
    if (extinguish && ship.fires > 0) {
      ship.fires--;
      done("extinguish", "F6");
    }
    if (repair) {
      mend(ship, repair);
      done(repair, "G5");
    }
    if (rest && !entry.fired && ship.stamina === before.stamina && ship.stamina < spec.stamina) {
      ship.stamina++;
      done("rest", "G5");
    }
    const sails = sailsAfter(spec, ship, fumblesSails(turn, entry) ? { ...intent, order: {} } : intent);
    if (sails === ship.sails) continue;
    ship.sails = sails;
    turn.log({ kind: "sails", ship: ship.id, sails, rule: "T5" });
  }
}

/** T5. A ship that has lost a mast cannot carry full sails (G4). */
export function sailsAfter(spec: ShipSpec, ship: Ship, { order, course }: Intent): Sails {
  if (spec.type !== "sail") return ship.sails;
  const ordered = order.sails && stepSails(ship.sails, order.sails, order.sails === "make" ? "full" : "struck");
  const sails = course.sails ?? ordered ?? ship.sails;
  return sails === "full" && ship.mastsLost > 0 ? "battle" : sails;
}

function mend(ship: Ship, repair: Repair): void {
  if (repair === "leak") ship.leaks--;
  if (repair === "sail") ship.sailsTorn--;
  if (repair === "rudder") ship.rudderDamaged = false;
}

/** G2: guns that fired this turn stay empty, and hands left idle load empty guns with the shot that they last had. */
function reload(turn: Turn, { ship, before }: TurnShip, { order, slots }: Intent): void {
  let idle = slots.of - slots.used;
  for (const arc of ALL_ARCS) {
    const guns = ship.guns[arc];
    const ordered = loadsAtOnce(turn.rules, before, arc) ? undefined : order.reload?.[arc];
    if (!guns || (guns.loaded && !ordered)) continue;
    const justFired = !guns.loaded && before.guns[arc]?.loaded === true;
    if (justFired) {
      if (ordered) setGuns(ship, arc, ordered, false);
      continue;
    }
    const slotsFor = turn.rules.shot;
    const shot = ordered ?? (slotsFor[guns.shot].slots <= idle ? guns.shot : "ball");
    if (!ordered && slotsFor[shot].slots > idle) continue;
    if (!ordered) idle -= slotsFor[shot].slots;
    setGuns(ship, arc, shot, true);
    turn.log({ kind: "reload", ship: ship.id, arc, shot, rule: "G2", secret: true });
  }
}
