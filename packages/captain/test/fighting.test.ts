import { describe, expect, it } from "vitest";
import { hulk, table } from "./support/table.ts";

const empty = { shot: "ball", loaded: false };

it("seeks a rake", () => {
  const shareOfRakes = (kind) => {
    const broadsides = [-200, 0, 200].flatMap((y) => {
      const battle = table({ red: [{ x: -500, y }], blue: [hulk(0, 0)] });
      battle.play(14, undefined, kind);
      return battle.happened("broadside");
    });
    const rakes = broadsides.filter(({ modifiers }) => modifiers.some(({ label }) => label.endsWith("rake")));
    return rakes.length / broadsides.length;
  };
  expect(shareOfRakes("commodore")).toBeGreaterThan(shareOfRakes("close-and-fire"));
});

it("saves a poor shot for a rake in the next turn", () => {
  const battle = table({ red: [{ x: -220, y: -190, heading: 140 }], blue: [hulk(0, 0, { heading: 0 })] });
  expect(battle.plan().orders.red0.fire.port).toBe("hold");
  battle.play(3, () => battle.happened("broadside").length > 0);
  expect(battle.happened("broadside")[0].modifiers).toContainEqual(expect.objectContaining({ label: "stern rake" }));
});

describe("chooses shot:", () => {
  const loading = (battle, arc = "starboard") => {
    battle.ship("red0").guns = { ...battle.ship("red0").guns, [arc]: empty };
    return battle.plan().orders.red0.reload?.[arc];
  };
  const moored = (y, more = {}) =>
    table({ red: [{ x: 0, y: 0, anchored: true }], blue: [hulk(0, y, { class: "frigate", heading: 90 })], ...more });

  it("ball at a distance", () => expect(loading(moored(-200))).toBe("ball"));
  it("double shot alongside", () => expect(loading(moored(-60))).toBe("double"));

  it("chain for a ship that is running for the edge", () => {
    const blueAim = { kind: "escape", edge: "east", count: 1 };
    const blue = [{ x: -400, y: -100, sails: "full" }];
    expect(loading(moored(0, { blueAim, blue, redAim: { kind: "survive" } }))).toBe("chain");
  });

  it("grape before boarding", () => {
    const battle = table({ red: [{ class: "galley", x: -200, y: 0 }], blue: [hulk(0, 0)] });
    expect(loading(battle, "bow")).toBe("grape");
  });

  it("ball again when short-range shot has no target", () => {
    const battle = table({ red: [{ x: 0, y: 0 }], blue: [hulk(1200, 0)] });
    battle.ship("red0").guns = { ...battle.ship("red0").guns, port: { shot: "grape", loaded: true } };
    expect(battle.plan().orders.red0.reload).toEqual({ port: "ball" });
  });
});

describe("under the standard rules", () => {
  const abreast = (damage) => {
    const battle = table({ ruleset: "standard", red: [{ x: 0, y: 0 }], blue: [{ x: 0, y: -230 }] });
    Object.assign(battle.ship("red0"), { choosesLoad: undefined });
    Object.assign(battle.ship("blue0"), damage);
    battle.play(1);
    return battle.happened("broadside").map(({ shot }) => shot);
  };

  it("fires chain at a fast ship, from guns that held ball", () =>
    expect(abreast({ headway: 160 })).toEqual(["chain"]));

  it("wastes none on a ship with no mast left to lose", () =>
    expect(abreast({ headway: 80, mastsLost: 2 })).toEqual(["ball"]));

  it("keeps full sails while he beats up to an enemy", () => {
    const sailsOrdered = (ruleset) => {
      const battle = table({ ruleset, red: [{ x: 0, y: -330, heading: 55, sails: "full" }], blue: [hulk(260, 80)] });
      return battle.plan().orders.red0.sails;
    };
    expect([sailsOrdered("standard"), sailsOrdered("classic")]).toEqual([undefined, "reduce"]);
  });
});

it("fights a fire before anything else, and tells his friends", () => {
  const battle = table({ red: [{ x: 0, y: 0, name: "Ajax" }], blue: [hulk(1200, 0)] });
  Object.assign(battle.ship("red0"), { fires: 1, leaks: 1, crew: 1, hull: [3, 3, 3, 3, 0, 0, 0, 0] });
  const { orders, note } = battle.plan();
  expect(orders.red0.extinguish).toBe(true);
  expect(orders.red0.repair).toBeUndefined();
  expect(note).toContain("Ajax is on fire.");
});

it("kedges off when aground", () => {
  const battle = table({ red: [{ x: 0, y: 0 }], blue: [hulk(1200, 0)] });
  battle.ship("red0").motion = "aground";
  expect(battle.plan().orders.red0.kedge).toBe(true);
});

it("makes sail to close, and shortens it to fight", () => {
  const battle = table({ red: [{ x: -1200, y: 0 }], blue: [hulk(0, 0)] });
  battle.play(2);
  expect(battle.ship("red0").sails).toBe("full");
  battle.play(10, () => battle.happened("broadside").length > 0);
  expect(battle.ship("red0").sails).toBe("battle");
});

it("boards with a galley's crew", () => {
  const battle = table({ system: "legs", red: [{ class: "galley", x: -400, y: 0 }], blue: [hulk(0, 0)] });
  battle.play(12);
  expect(battle.ship("blue0").prizeOf).toBe("red");
});

it("passes a nearer enemy for the one that his aim names", () => {
  const redAim = { kind: "take", ships: ["blue1"] };
  const battle = table({ redAim, red: [{ x: 0, y: 0 }], blue: [hulk(500, 0), hulk(0, -900, { name: "Quarry" })] });
  expect(battle.plan().note).toBe("Engaging Quarry.");
});
