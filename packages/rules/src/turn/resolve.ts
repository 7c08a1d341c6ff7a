import { burn, explodeDoomed } from "../damage/fire.ts";
import { burnFuses, lightFireships } from "../damage/fireship.ts";
import { flood } from "../damage/leaks.ts";
import { strikeAsOrdered, strikeBeaten, testMorale } from "../damage/surrender.ts";
import { driftShips } from "../drifting/drift.ts";
import { board, musterBoarders, throwGrapples } from "../fight/boarding.ts";
import { chooseShot } from "../fight/choice-of-shot.ts";
import { workShips } from "../fight/crew-work.ts";
import { getClear } from "../fight/get-clear.ts";
import { fireGuns, layGuns } from "../fight/gunnery.ts";
import { fireMuskets, levelMuskets } from "../fight/musketry.ts";
import { manPrizes } from "../fight/prizes.ts";
import { withConduct, withPoints } from "../fight/standings.ts";
import { decide } from "../fight/victory.ts";
import { changeWeather, splitSails } from "../fight/weather.ts";
import { shiftWind } from "../fight/wind.ts";
import { enterLines } from "../line/enter.ts";
import type { Order } from "../model/order.ts";
import type { Position, Standing } from "../model/position.ts";
import type { Setup } from "../model/setup.ts";
import { openTurn } from "../movement/systems.ts";
import type { TurnStep } from "../optional/optional-rule.ts";
import { OPTIONAL_RULES } from "../ruleset/rulesets.ts";
import { indexShips } from "../table/fleet.ts";
import { type Chance, Turn } from "../table/turn.ts";
import { endBattle, type Resolution } from "./end.ts";
import { moveShips, takeOrders } from "./move.ts";
import { Watch } from "../sight/watch.ts";
import { bringReinforcements } from "../line/reinforce.ts";

/** Goes up whenever the same orders and dice could give a different turn. */
export const RULES_VERSION = 1;

export interface Umpiring extends Chance {
  /** For drills: nobody wins. */
  endless?: boolean;
}

/** T6: plays one turn from orders that `checkOrder` accepted, and opens the next. */
export function resolveTurn(
  setup: Setup,
  position: Position,
  orders: Readonly<Record<string, Order>>,
  umpiring: Umpiring,
): Resolution {
  if (position.result) return { position, events: [] };
  const turn = new Turn(setup, position, umpiring);
  const endIfDecided = (standings: Standing[]): Resolution | undefined => {
    const result = umpiring.endless ? undefined : decide(turn, standings);
    return result && endBattle(turn, standings, result);
  };

  takeOrders(turn, orders);
  chooseShot(turn);
  moveShips(turn);
  playOptionalRules(turn, "movement");

  driftShips(turn);
  burnFuses(turn);
  explodeDoomed(turn);
  enterLines(turn);
  bringReinforcements(turn);
  playOptionalRules(turn, "drift");

  const watch = setup.sight && new Watch(turn, setup.sight, position);
  fight(turn, watch);
  playOptionalRules(turn, "gunnery");

  workShips(turn);
  getClear(turn);
  throwGrapples(turn);
  flood(turn);
  splitSails(turn);
  lightFireships(turn);
  playOptionalRules(turn, "crew-work");
  strikeBeaten(turn);
  testMorale(turn);
  strikeAsOrdered(turn);
  manPrizes(turn);
  shiftWind(turn);
  changeWeather(turn);
  const standings = withPoints(turn, withConduct(turn, position.standings));
  const resolution = endIfDecided(standings) ?? openNext(turn, standings, endIfDecided);
  if (watch) resolution.position.sight = watch.state;
  return resolution;
}

function playOptionalRules(turn: Turn, step: TurnStep): void {
  for (const rule of OPTIONAL_RULES) if (rule.after === step) rule.play(turn, turn.rules);
}

/** Step 4: everybody aims before anybody is hurt. */
function fight(turn: Turn, watch: Watch | undefined): void {
  const near = indexShips(turn.setup, turn.ships);
  const broadsides = layGuns(turn, near, watch?.knows);
  watch?.noteFiring(broadsides);
  const volleys = levelMuskets(turn, near);
  const assaults = musterBoarders(turn);
  fireGuns(turn, broadsides);
  fireMuskets(turn, volleys);
  board(turn, assaults);
}

/** Step 6. A fire may fill the last box of a side's last ship, and so end the battle after all. */
function openNext(
  turn: Turn,
  before: Standing[],
  endIfDecided: (now: Standing[]) => Resolution | undefined,
): Resolution {
  const logged = turn.events.length;
  burn(turn);
  strikeBeaten(turn);
  const burned = turn.events.length > logged;
  const standings = burned ? withPoints(turn, before) : before;
  const ended = burned ? endIfDecided(standings) : undefined;
  if (ended) return ended;

  for (const { ship } of turn.onTable) openTurn(turn.setup, ship, turn.wind);
  return {
    position: { turn: turn.number + 1, wind: turn.wind, weather: turn.weather, ships: turn.ships, standings },
    events: turn.events,
  };
}
