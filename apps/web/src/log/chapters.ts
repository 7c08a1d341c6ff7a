import type { BattleEvent } from "@line-astern/rules";

type Kind = BattleEvent["kind"];

/** `routine` is what every ship does every turn; `grave` changes the course of a battle. */
export type Weight = "routine" | "notable" | "grave";

export interface Chapter {
  title: string;
  events: BattleEvent[];
}

const ROUTINE = new Set<Kind>(["move", "drift", "wait", "reload", "sails", "work"]);
const GRAVE = new Set<Kind>([
  "explode",
  "sink",
  "doomed",
  "surrender",
  "withdraw",
  "ground",
  "catch-fire",
  "light",
  "man",
  "result",
]);

/** The first event of one of these kinds opens a chapter. Damage and its like stay with whatever caused them. */
const OPENINGS: readonly [title: string, kinds: Kind[]][] = [
  ["Movement", []],
  ["Gunnery and boarding", ["broadside", "no-shot", "musketry", "board"]],
  [
    "End of the turn",
    [
      "grapple",
      "cut-free",
      "kedge",
      "reload",
      "work",
      "sails",
      "founder",
      "morale",
      "surrender",
      "handle-sails",
      "light",
      "man",
      "wind",
      "weather",
      "burn",
      "result",
    ],
  ],
];

export function weightOf(event: BattleEvent): Weight {
  if (event.kind === "board" && event.outcome === "taken") return "grave";
  if (event.kind === "weather" && event.from === event.strength && !event.coming) return "routine";
  if (event.kind === "handle-sails" && event.success) return "routine";
  if (ROUTINE.has(event.kind)) return "routine";
  return GRAVE.has(event.kind) ? "grave" : "notable";
}

/** A turn's events under the headings of T6, in their own order, keeping those that are `wanted`. */
export function chaptersOf(events: readonly BattleEvent[], wanted: (event: BattleEvent) => boolean): Chapter[] {
  const chapters = OPENINGS.map(([title]): Chapter => ({ title, events: [] }));
  // A side concedes while plans are being made, and shot is chosen then (K4, K9): both come before anything moves.
  const first = events.findIndex(
    (event) =>
      event.rule !== "K4" && event.rule !== "K9" && (event.kind !== "surrender" || event.cause !== "concession"),
  );
  const prelude = events.slice(0, first < 0 ? events.length : first);
  let open = 0;
  for (const event of events.slice(prelude.length)) {
    open = Math.max(
      open,
      OPENINGS.findIndex(([, kinds]) =>
        kinds.includes(event.kind === "damage" && event.cause === "weather" ? "sails" : event.kind),
      ),
    );
    if (wanted(event)) chapters[open]?.events.push(event);
  }
  return [{ title: "Before the turn", events: prelude.filter(wanted) }, ...chapters].filter(
    (chapter) => chapter.events.length > 0,
  );
}
