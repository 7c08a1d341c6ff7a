import { pathLength } from "@line-astern/rules";
import { describe, expect, it } from "vitest";
import { chaptersOf } from "../../src/log/chapters.ts";
import { describeOrder } from "../../src/planning/describe-order.ts";
import { shotChoices, targetsInReach } from "../../src/planning/orders/guns.ts";
import { isLegal, previewOf } from "../../src/planning/orders/planned-ship.ts";
import { lightChoices, manChoices, springChoices, strikeChoices } from "../../src/planning/orders/tackle.ts";
import { steeringOf } from "../../src/planning/systems/index.ts";
import { describeWaters } from "../../src/textmode/lookout.ts";
import { plannedShipOf, seatAt, setupOf } from "./support.ts";

const STANDARD = { ruleset: "standard" } as const;

describe.each(["cards", "legs", "hex"] as const)("in %s", (system) => {
  it("a plain duel shows no spring, match or prize crew, and a classic one no striking", () => {
    const planned = plannedShipOf(setupOf(system, [{}], STANDARD));
    expect([...springChoices(planned), ...lightChoices(planned), ...manChoices(planned)]).toEqual([]);
    expect(describeWaters(planned.scene)).toBe("");
    expect(strikeChoices(planned)).toHaveLength(1);
    expect(strikeChoices(plannedShipOf(setupOf(system, [{}])))).toEqual([]);
  });

  it("every spring on offer is legal, and is told", () => {
    const planned = plannedShipOf(setupOf(system, [{ anchored: true }], STANDARD));
    const choices = springChoices(planned);
    expect(choices.map(({ order }) => isLegal(planned, order))).toEqual(Array(system === "hex" ? 2 : 4).fill(true));
    expect(describeOrder({ ...planned, order: choices[0].order })).toMatch(/^Stay at anchor; .*spring \d+° to port$/);
  });

  it("the keys give no order that light airs would leave partly unsailed", () => {
    const setup = setupOf(system, [{ heading: 180 }], { ...STANDARD, weather: { strength: "calm" } });
    const table = seatAt(setup).open();
    const full = pathLength(previewOf(table.inHand.value!)!.track.segments);
    const ahead = steeringOf(setup).keys.find(({ key }) => key === "ArrowUp")!;
    for (let presses = 0; presses < 12; presses++) table.propose(ahead.order(table.inHand.value!));
    const { steps = "", run = 0 } = table.inHand.value!.order;
    expect(steps.length * 20 + (run === "full" ? 0 : run)).toBeLessThanOrEqual(full);
  });
});

it("the opening load changes what bears, and is logged before anything moves", () => {
  const seat = seatAt(setupOf("cards", [{}], STANDARD, { x: 0, y: -200 }));
  const table = seat.open();
  const planned = table.inHand.value!;
  const [ball, , grape] = shotChoices(planned, "starboard");
  expect(ball.chosen).toBe(true);
  expect(targetsInReach(planned, "starboard")).toHaveLength(1);
  expect(targetsInReach({ ...planned, order: grape.order }, "starboard")).toEqual([]);
  seat.elsewhere("plan", { turn: 1, orders: { a: grape.order } });
  const titles = chaptersOf(seat.resolve().events, () => true).map(({ title }) => title);
  expect(titles.slice(0, 2)).toEqual(["Before the turn", "Movement"]);
});

it("loaded guns fire the shot that is chosen now, and keeping their own takes no order", () => {
  const seat = seatAt(setupOf("cards", [{}], STANDARD, { x: 0, y: -200 }));
  const table = seat.open();
  seat.elsewhere("plan", { turn: 1, orders: { a: {} } });
  seat.resolve();
  const planned = table.inHand.value!;
  const [ball, chain, grape] = shotChoices(planned, "starboard");
  expect([planned.ship.choosesLoad, ball.chosen]).toEqual([undefined, true]);
  expect(targetsInReach({ ...planned, order: chain.order }, "starboard")).toHaveLength(1);
  expect(targetsInReach({ ...planned, order: grape.order }, "starboard")).toEqual([]);
  expect(shotChoices({ ...planned, order: grape.order }, "starboard")[0].order.reload).toBeUndefined();
  seat.elsewhere("plan", { turn: 2, orders: { a: chain.order } });
  const chapters = chaptersOf(seat.resolve().events, () => true);
  expect(chapters[0]).toMatchObject({ title: "Before the turn", events: [{ kind: "reload", rule: "K9" }] });
  expect(chapters.flatMap(({ events }) => events)).toContainEqual(
    expect.objectContaining({ kind: "broadside", shot: "chain" }),
  );
});
