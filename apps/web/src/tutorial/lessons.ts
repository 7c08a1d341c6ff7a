import { isSlow, rulesOf } from "@line-astern/rules";
import type { Table } from "../battle/state/table.ts";
import { answersHelm } from "../planning/describe-order.ts";
import { neighboursOf } from "../planning/orders/crew.ts";
import { previewOf, type PlannedShip } from "../planning/orders/planned-ship.ts";
import { arcsOf } from "../planning/orders/fresh.ts";
import { atGunnery, targetsInReach } from "../planning/orders/guns.ts";
import { playsRed } from "../planning/systems/cards/hand.ts";
import { PUPIL } from "./scenario.ts";

export interface Lesson {
  title: string;
  text: string;
  rule: string;
  /** The control to draw the eye to. */
  points?: "cards" | "commit" | "signals" | "log" | "work";
}

const STEER: Lesson = {
  title: "Steer",
  text: "Your red frigate must catch the raider Jackal. Pick a card: the pale ship shows where you will end.",
  rule: "C1",
  points: "cards",
};
const COMMIT: Lesson = {
  title: "Commit",
  text: "Everyone plans in secret, then all ships move at once. Press Commit.",
  rule: "T6",
  points: "commit",
};
const SIGNAL: Lesson = {
  title: "Signals",
  text: "Friends cannot talk: a post-it is all you get, and it comes a turn late. Answer Petrel under Signals.",
  rule: "M3",
  points: "signals",
};
const WIND: Lesson = {
  title: "The wind",
  text: "It blows from the north. You are fastest across it, and stop dead facing it. Steer under Orders, and commit.",
  rule: "T3",
  points: "commit",
};
const WAY: Lesson = {
  title: "Keep your way",
  text: "A slow ship turns badly, takes time to speed up, and is an easy mark. A fast one is hard to hit. Hold a full pace, and commit.",
  rule: "G9",
  points: "commit",
};
const LOSING_WAY: Lesson = {
  title: "Losing way",
  text: "This leaves you slow, and shots at you will hit harder. Pick a fuller pace, or steer across the wind.",
  rule: "G9",
  points: "cards",
};
const GAUGE: Lesson = {
  title: "The weather gauge",
  text: "You are upwind of her, so your shot hits harder. The wedge is green: your guns will fire. Commit.",
  rule: "G10",
  points: "commit",
};
const AIM: Lesson = {
  title: "Broadsides",
  text: "Your guns fire from the sides, by themselves. Steer so that a shaded wedge covers her pale outline.",
  rule: "G1",
  points: "cards",
};
const CLOSE: Lesson = {
  title: "Close the range",
  text: "Jackal will be beyond your guns, which reach as far as the shaded wedges. Steer toward her, and commit.",
  rule: "T4",
  points: "cards",
};
const BEARS: Lesson = {
  title: "Broadsides",
  text: "The wedge is green: if she holds her course your guns will bear, and fire by themselves. Commit.",
  rule: "G1",
  points: "commit",
};
const RELOAD: Lesson = {
  title: "Reloading",
  text: "You have fired: see the Log. That side takes a turn to reload, so close in: near shots hit harder.",
  rule: "G2",
  points: "log",
};
const DOUBLE: Lesson = {
  title: "Choose your shot",
  text: "So close, double shot hits twice as hard: pick it under Guns. Chain is for slowing a fast ship.",
  rule: "K9",
};
const FINISH: Lesson = {
  title: "Finish her",
  text: "She strikes when her hull boxes are full: tap her to see them. A shot along her length, a rake, hurts most.",
  rule: "G3",
};
const ABACK: Lesson = {
  title: "Taken aback",
  text: "You are facing the wind and have lost your way. Pick a red card to fall off to one side, and commit.",
  rule: "C3",
  points: "cards",
};

const AFOUL: Lesson = {
  title: "Run aboard",
  text: "The ships are entangled, and neither can move. Your guns still fire. Board her, or cut free, and commit.",
  rule: "T7",
};
const AGROUND: Lesson = { title: "Aground", text: "Order Kedge off and commit, then steer clear.", rule: "T11" };

const LEAK: Lesson = {
  title: "A leak",
  text: "Water harms her every turn until you act. Under All hands, press Stop a leak, or Pump.",
  rule: "G4",
  points: "work",
};
const FIRE: Lesson = {
  title: "Fire",
  text: "It burns her every turn, and may blow her up. Under All hands, press Fight fire.",
  rule: "F3",
  points: "work",
};
const COLLISION: Lesson = {
  title: "Collision ahead",
  text: "On this course you will run into another ship. Pick another card or pace, until the warning goes.",
  rule: "T7",
  points: "cards",
};
const SHOAL: Lesson = {
  title: "Land ahead",
  text: "On this course you will run aground. Pick another card or pace, until the warning goes.",
  rule: "T11",
  points: "cards",
};
const EDGE: Lesson = {
  title: "The edge",
  text: "On this course you will sail off the table, and lose. Pick a card that turns you back.",
  rule: "T10",
  points: "cards",
};
const SAILED_OFF: Lesson = {
  title: "Off the table",
  text: "A ship that crosses the edge is lost. Next time, turn back early.",
  rule: "T10",
};

/** Each answers the chart's warning under the same rule, the most urgent first. */
const WARNINGS = [EDGE, SHOAL, COLLISION, FIRE, LEAK];

function gunneryLesson(planned: PlannedShip, hasHit: boolean): Lesson {
  const arcs = arcsOf(planned.ship);
  if (arcs.some((arc) => !planned.ship.guns[arc]?.loaded)) return RELOAD;
  const sights = arcs.flatMap((arc) => targetsInReach(planned, arc));
  const { shot } = rulesOf(planned.scene.setup);
  if (!planned.order.reload && sights.some(({ range }) => range <= shot.double.range)) return DOUBLE;
  if (sights.length > 0 && hasHit) return FINISH;
  if (sights.some(({ modifiers }) => modifiers.some(({ code }) => code === "weather-gauge"))) return GAUGE;
  if (sights.length > 0) return BEARS;
  const quarry = neighboursOf(atGunnery(planned)).find(({ other }) => other.side !== planned.ship.side);
  return quarry && quarry.range > shot.ball.range ? CLOSE : AIM;
}

/** What the pupil needs to hear now. It follows what they do, and never makes them do it. */
export function lessonFor(table: Table): Lesson | undefined {
  const planned = table.inHand.value;
  const { turn, ships } = table.battle.view.value;
  if (!planned) return ships.some(({ id, status }) => id === PUPIL && status === "withdrawn") ? SAILED_OFF : undefined;
  const alerts = table.planner.alerts.value.get(planned.ship.id) ?? [];
  // An order that is ignored is also warned of under T7 or T11, but no card would help her then.
  const heeded = answersHelm(planned) ? WARNINGS : [FIRE, LEAK];
  const warning = heeded.find(({ rule }) => alerts.some((alert) => alert.tone && alert.rule === rule));
  if (warning) return warning;
  const { note, sketch } = table.planner.draft.value;
  const steered = planned.order.helm !== undefined;
  const after = previewOf(planned)?.after;
  const losesWay = after && answersHelm(planned) && !playsRed(planned) && isSlow(planned.scene.setup, after);
  if (losesWay) return LOSING_WAY;
  if (turn === 1) return steered ? COMMIT : STEER;
  if (planned.ship.entangled.length > 0) return AFOUL;
  if (planned.ship.motion === "aground") return AGROUND;
  if (playsRed(planned)) return ABACK;
  if (turn === 2) return steered || note !== "" || sketch.length > 0 ? WIND : SIGNAL;
  if (turn === 3) return WAY;
  return gunneryLesson(
    planned,
    ships.some(({ harmedBy }) => harmedBy === planned.ship.side),
  );
}
