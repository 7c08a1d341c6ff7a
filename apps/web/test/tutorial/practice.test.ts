import { setupFaults } from "@line-astern/rules";
import { expect, test } from "vitest";
import { Table } from "../../src/battle/state/table.ts";
import { lessonFor } from "../../src/tutorial/lessons.ts";
import { practiceBattle } from "../../src/tutorial/practice.ts";
import { practiceSetup } from "../../src/tutorial/scenario.ts";
import { seatAt, setupOf } from "../planning/support.ts";

/** Plays these cards and then carries on, and gives the result with the lesson that opened each turn. */
async function pupilPlays(helms: number[]) {
  const table = new Table(practiceBattle(), { read: () => undefined, write: () => {} });
  const lessons: (string | undefined)[] = [];
  while (table.inHand.value) {
    lessons.push(lessonFor(table)?.title);
    table.propose({ ...table.inHand.value.order, helm: helms[lessons.length - 1] });
    await table.commit();
  }
  return { lessons, result: table.battle.view.value.result };
}

test("the guided battle's table is a legal one", () => {
  expect(setupFaults(practiceSetup())).toEqual([]);
});

test("a pupil who only carries on hears every lesson, and wins in six turns", async () => {
  const { lessons, result } = await pupilPlays([]);
  expect(lessons).toEqual(["Steer", "Signals", "Keep your way", "The weather gauge", "Reloading", "Finish her"]);
  expect(result).toMatchObject({ winner: "red", reason: "last-afloat" });
});

test("one who backs her sails is told what it costs, until she fills them again", () => {
  const table = new Table(practiceBattle(), { read: () => undefined, write: () => {} });
  table.propose({ helm: 0, pace: 0.5 });
  expect(lessonFor(table)).toMatchObject({ title: "Losing way", rule: "G9" });
  table.propose({ helm: 0, pace: 1 });
  expect(lessonFor(table)?.title).toBe("Commit");
});

test("one who steers into the wind is told how to get out of it", async () => {
  expect((await pupilPlays([-45, -45])).lessons).toContain("Taken aback");
});

test.each([-30, -15, 15, 30, 45])("one who opens with %i° has a lesson every turn, to an end", async (helm) => {
  const { lessons, result } = await pupilPlays([helm, -Math.sign(helm) * 15]);
  expect(lessons).not.toContain(undefined);
  expect(result?.turn).toBeLessThanOrEqual(10);
});

test("one who sails off the table is warned first, and loses", async () => {
  const { lessons, result } = await pupilPlays([45, 45]);
  expect(lessons.at(-1)).toBe("The edge");
  expect(result?.winner).toBe("blue");
});

test("the guide does not urge Commit while the chart warns of a collision", () => {
  const table = seatAt(setupOf("cards", [{}], {}, { x: 150, y: 0, anchored: true })).open();
  table.propose({ helm: 0 });
  expect(lessonFor(table)).toMatchObject({ title: "Collision ahead", points: "cards" });
});

test("double shot is suggested alongside, until a shot is chosen", () => {
  const seat = seatAt(setupOf("cards", [{}], { ruleset: "standard" }, { x: 0, y: -90 }));
  seat.game.value = { ...seat.game.value, position: { ...seat.game.value.position, turn: 4 } };
  const table = seat.open();
  expect(lessonFor(table)).toMatchObject({ title: "Choose your shot", rule: "K9" });
  table.propose({ ...table.inHand.value.order, reload: { starboard: "double" } });
  expect(lessonFor(table)?.title).toBe("The weather gauge");
});

test("a leak is pointed out, by the guide and on the chart, until it is seen to", () => {
  const seat = seatAt(setupOf("cards", [{}]));
  const { position } = seat.game.value;
  const ships = position.ships.map((ship) => ({ ...ship, leaks: 1 }));
  seat.game.value = { ...seat.game.value, position: { ...position, ships } };
  const table = seat.open();
  expect(lessonFor(table)).toMatchObject({ title: "A leak", points: "work" });
  expect(table.planner.alerts.value.get("a")).toMatchObject([{ rule: "G4", tone: "warning" }]);
  table.propose({ pump: true });
  expect(lessonFor(table)?.title).toBe("Steer");
  expect(table.planner.alerts.value.get("a")).toEqual([]);
});
