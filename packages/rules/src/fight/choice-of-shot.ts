import type { Ship } from "../model/ship.ts";
import { setGuns } from "../model/sighting.ts";
import { ALL_ARCS, type Arc } from "../model/terms.ts";
import type { Turn } from "../table/turn.ts";
import type { RuleValues } from "../values/values.ts";

/** K4, K9: the shot ordered for these guns is in them before they fire, and not only at the end of the turn. */
export function loadsAtOnce(
  { shotAtTheWord }: RuleValues,
  ship: Pick<Ship, "choosesLoad" | "guns">,
  arc: Arc,
): boolean {
  return ship.choosesLoad === true || (shotAtTheWord && ship.guns[arc]?.loaded === true);
}

export function chooseShot(turn: Turn): void {
  for (const { ship, intent } of turn.all) {
    for (const arc of ALL_ARCS) {
      const shot = intent?.order.reload?.[arc];
      if (!shot || !loadsAtOnce(turn.rules, ship, arc)) continue;
      setGuns(ship, arc, shot, true);
      turn.log({ kind: "reload", ship: ship.id, arc, shot, rule: ship.choosesLoad ? "K4" : "K9", secret: true });
    }
    if (ship.choosesLoad) ship.choosesLoad = undefined;
  }
}
