// The great battles of the library: how they are fought, and what the admiral's thinking costs.
import { type Planner, planTurn, playBattle, spreadOf } from "@line-astern/captain";
import { type Setup, specOf, SYSTEM_IDS } from "@line-astern/rules";
import { findScenario, setupFor } from "@line-astern/scenarios";
import { evenDuel } from "./openings.ts";
import { atLeast, atMost, between, type Figure, type Row, shareOf } from "./table.ts";
import type { Sample } from "./trial.ts";

function libraryBattle(id: string): Setup {
  const scenario = findScenario(id);
  if (!scenario) throw new Error(`The library has no "${id}".`);
  return setupFor(scenario);
}

function tallyOf(id: string, { games, firstSeed }: Sample): Record<"fouled" | "blown" | "decided", Figure> {
  const setup = libraryBattle(id);
  const played = games(20);
  let [collisions, lost, exploded, decided] = [0, 0, 0, 0];
  for (let game = 0; game < played; game++) {
    const { position, result } = playBattle(setup, {
      seed: firstSeed + game,
      watch(_, events) {
        for (const event of events) {
          if (event.kind === "collide" && specOf(setup, event.ship).side === specOf(setup, event.other).side)
            collisions++;
        }
      },
    });
    lost += position.ships.filter(({ status, prizeCrew }) => status !== "fighting" || prizeCrew).length;
    exploded += position.ships.filter(({ status }) => status === "exploded").length;
    if (result.turn < setup.turnLimit) decided++;
  }
  const ships = played * setup.ships.length;
  const fouled = {
    value: (5 * collisions) / ships,
    text: `${((5 * collisions) / ships).toFixed(2)} (${collisions} among ${ships})`,
  };
  return { fouled, blown: shareOf(exploded, lost), decided: shareOf(decided, played) };
}

/** Between lieutenants, as the library is measured. */
export function fleetActions(sample: Sample): Row[] {
  const [nile, trafalgar] = [tallyOf("nile", sample), tallyOf("trafalgar", sample)];
  const both = (key: keyof typeof nile): Row["figures"] => ({ "The Nile": nile[key], Trafalgar: trafalgar[key] });
  return [
    { label: "Collisions between friends, for five ships", figures: both("fouled"), target: between(0, 1, "under 1") },
    { label: "Lost ships that blow up", figures: both("blown"), target: atMost(0.1) },
    { label: "Battles decided before the limit", figures: both("decided"), target: atLeast(0.5) },
  ];
}

/** The CPU time of each of an admiral's turns, for the side with the most ships, against a lieutenant. */
function secondsFor(setups: Setup[], firstSeed: number): Figure {
  const seconds: number[] = [];
  const timed: Planner = (outlook, seed) => {
    const before = process.cpuUsage();
    const plan = planTurn(outlook, "admiral", seed);
    const { user, system } = process.cpuUsage(before);
    seconds.push((user + system) / 1e6);
    return plan;
  };
  for (const [game, setup] of setups.entries()) {
    const size = (id: string): number => setup.ships.filter(({ side }) => side === id).length;
    const [largest = ""] = setup.sides.map(({ id }) => id).sort((a, b) => size(b) - size(a));
    playBattle(setup, { seed: firstSeed + game, captains: { [largest]: timed } });
  }
  const { mean, most } = spreadOf(seconds);
  return { value: most, text: `${most.toFixed(2)} s (mean ${mean.toFixed(3)}, of ${seconds.length} turns)` };
}

export function thinkingTime({ games, firstSeed }: Sample): Row[] {
  const duels = SYSTEM_IDS.map((system): Row => {
    const setups = Array.from({ length: games(20) }, (_, game) => evenDuel(system, firstSeed + game));
    const figures = { "Slowest turn": secondsFor(setups, firstSeed) };
    return { label: `A duel (${system})`, figures, target: between(0, 0.5, "0.5 s") };
  });
  const figures = { "Slowest turn": secondsFor([libraryBattle("trafalgar")], firstSeed) };
  return [...duels, { label: "The larger side at Trafalgar", figures, target: between(0, 3, "3 s") }];
}
