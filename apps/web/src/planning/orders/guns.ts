import {
  BEST_TARGET,
  findSpec,
  HOLD_FIRE,
  loadsAtOnce,
  reachOf,
  rulesOf,
  SHOTS,
  specOf,
  targetsInArc,
} from "@line-astern/rules";
import type { Arc, ModifierCode, Order, Scene, Ship, Shot, Sight } from "@line-astern/rules";
import { amend, endOf, previewOf, type Choice, type PlannedShip } from "./planned-ship.ts";
import { forecastOf } from "./forecast.ts";
import { arcsOf } from "./fresh.ts";
import { capitalised } from "../../ui/words.ts";

const SHOT_USES: Record<Shot, string> = {
  ball: "holes the hull",
  chain: "cuts up sails and masts",
  grape: "kills crew",
  double: "holes the hull harder",
};

export function targetOf({ order }: PlannedShip, arc: Arc): string {
  return order.fire?.[arc] ?? HOLD_FIRE;
}

export function withTarget(order: Order, arcs: readonly Arc[], target: string): Order {
  return amend(order, { fire: { ...order.fire, ...Object.fromEntries(arcs.map((arc) => [arc, target])) } });
}

export function shotChoices({ scene, ship, order }: PlannedShip, arc: Arc): Choice[] {
  const others = Object.entries(order.reload ?? {}).filter(([other]) => other !== arc);
  const held = loadsAtOnce(rulesOf(scene.setup), ship, arc) ? ship.guns[arc]?.shot : undefined;
  return SHOTS.map((shot) => {
    const chosen = (order.reload?.[arc] ?? held) === shot;
    // To go back to what the guns hold needs no order, and so no slot.
    const loads = chosen || shot === held ? others : [...others, [arc, shot]];
    return {
      label: capitalised(shot),
      hint: `Reaches ${reachOf(rulesOf(scene.setup), specOf(scene.setup, ship.id), arc, shot)} mm and ${SHOT_USES[shot]}`,
      chosen,
      order: amend(order, { reload: loads.length > 0 ? Object.fromEntries(loads) : undefined }),
    };
  });
}

/** What her guns hold when they fire: whatever she orders, if it is loaded at once (K4, K9). */
export function gunsReady({ scene, ship, order }: PlannedShip): Ship["guns"] {
  const chosen = arcsOf(ship).flatMap((arc) => {
    const shot = order.reload?.[arc];
    return shot && loadsAtOnce(rulesOf(scene.setup), ship, arc) ? [[arc, { shot, loaded: true }] as const] : [];
  });
  return { ...ship.guns, ...Object.fromEntries(chosen) };
}

/** The ship where her order leaves her when the guns fire, among the others if they carry on. */
export function atGunnery(planned: PlannedShip): { scene: Scene; ship: Ship } {
  const preview = previewOf(planned);
  if (!preview) return planned;
  const ship = {
    ...planned.ship,
    guns: gunsReady(planned),
    ...endOf(preview.drift ?? preview.track),
    headway: preview.after.headway,
  };
  const ships = forecastOf(planned.scene).ships.map((other) => (other.id === ship.id ? ship : other));
  return { scene: { ...planned.scene, ships }, ship };
}

/** The enemies that this arc, if it is loaded, would reach if they carried on. */
export function targetsInReach(planned: PlannedShip, arc: Arc): Sight[] {
  const { scene, ship } = atGunnery(planned);
  const guns = ship.guns[arc];
  return ship.onTable && guns?.loaded ? targetsInArc(scene, ship, arc, guns.shot) : [];
}

const ADVANTAGES: Partial<Record<ModifierCode, string>> = {
  "bow-rake": "rake",
  "stern-rake": "rake",
  "weather-gauge": "weather gauge",
  "easy-mark": "slow target",
  "hard-mark": "fast target",
  cornered: "cornered",
  carronades: "carronades",
};

/** What would make a broadside heavier than its range alone, or spoil it, in a word or two each. */
export function advantagesOf({ modifiers }: Sight): string[] {
  return modifiers.flatMap(({ code, times = 1 }) =>
    code && (times > 1 || code === "hard-mark") ? (ADVANTAGES[code] ?? []) : [],
  );
}

function describeTarget(planned: PlannedShip, target: string): string {
  if (target === HOLD_FIRE) return "hold fire";
  return `fire at ${target === BEST_TARGET ? "the best target" : findSpec(planned.scene.setup, target)?.name}`;
}

export function describeGunnery(planned: PlannedShip): string {
  const arcs = arcsOf(planned.ship);
  const targets = [...new Set(arcs.map((arc) => targetOf(planned, arc)))];
  const firing =
    targets.length > 1
      ? arcs.map((arc) => `${arc}: ${describeTarget(planned, targetOf(planned, arc))}`)
      : targets.map((target) => describeTarget(planned, target));
  const loading = Object.entries(planned.order.reload ?? {}).map(([arc, shot]) => `load ${arc} with ${shot}`);
  return [...firing, ...loading].join(", ");
}
