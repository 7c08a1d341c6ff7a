// What is measured of the captains and of the standard rules, and the target for each figure.
import { deciderOf, guessing, LYING_STILL, playerWith, spreadOf, TRICKS } from "@line-astern/captain";
import { type Shot, SHOTS, SYSTEM_IDS, type SystemId } from "@line-astern/rules";
import { fleetActions, thinkingTime } from "./fleets.ts";
import { chase, closeQuarters, evenDuel, ironclad, type Opening, squadrons, windwardDuel } from "./openings.ts";
import { atLeast, atMost, between, type Figure, pairedDifference, type Row, shareOf, type Target } from "./table.ts";
import { BARS, type Player, type Sample, type Terms, trial, type Trial } from "./trial.ts";

type Trials = [SystemId, Trial][];

function inEachSystem(sample: Sample, player: Player, rival: Player, usual: number, terms?: Partial<Terms>): Trials {
  const all = { games: sample.games(usual), firstSeed: sample.firstSeed, ...terms };
  return SYSTEM_IDS.map((system) => [system, trial(system, player, rival, all)]);
}

/** A share of the battles in each system, and in all three together. */
function rowOf(label: string, trials: Trials, target?: Target, count = ({ wins }: Trial) => wins.count): Row {
  const figures: Record<string, Figure> = {};
  let [counted, played] = [0, 0];
  for (const [system, each] of trials) {
    figures[system] = shareOf(count(each), each.battles.length);
    counted += count(each);
    played += each.battles.length;
  }
  return { label, target, figures: { ...figures, all: shareOf(counted, played) } };
}

function ladder(sample: Sample): Row[] {
  const steps = [
    ["lieutenant", "midshipman"],
    ["commodore", "lieutenant"],
    ["admiral", "commodore"],
  ] as const;
  return steps.map(([upper, lower]) =>
    rowOf(`${upper} beats ${lower}`, inEachSystem(sample, upper, lower, 400), atLeast(0.65)),
  );
}

function baselines(sample: Sample): Row[] {
  const rows = (["random", "close-and-fire"] as const).flatMap((rival) => {
    const trials = inEachSystem(sample, "commodore", rival, 200);
    return [
      rowOf(`commodore beats ${rival}`, trials, atLeast(BARS[rival])),
      rowOf("and runs aground or off the table", trials, atMost(BARS.strayed), ({ strayed }) => strayed.count),
    ];
  });
  const beginner = inEachSystem(sample, "close-and-fire", "midshipman", 200);
  return [...rows, rowOf("close-and-fire beats midshipman", beginner, atLeast(0.4))];
}

function tricksAgainst(rival: Player, most: number, usual: number): Study {
  return (sample) =>
    Object.entries(TRICKS).map(([name, trick]) => rowOf(name, inEachSystem(sample, trick, rival, usual), atMost(most)));
}

function duels(sample: Sample): Row[] {
  const even = inEachSystem(sample, "commodore", "commodore", 200, { fixed: true });
  const windward = inEachSystem(sample, "commodore", "commodore", 200, { opening: windwardDuel, fixed: true });
  const lengths = even.map(([system, { battles }]): [string, Figure] => {
    const { median, p10, p90 } = spreadOf(battles.map(({ result }) => result.turn));
    return [system, { value: median, text: `${median} (80% from ${p10} to ${p90})` }];
  });
  const byBroadside = ({ battles }: Trial): number =>
    battles.filter((battle) => battle.result.winner !== null && deciderOf(battle) === "broadside").length;
  return [
    rowOf("The ship to windward wins", windward, between(0.55, 0.65, "55% to 65%")),
    { label: "Median turns", figures: Object.fromEntries(lengths), target: between(10, 20) },
    rowOf("Won by broadsides", even, atLeast(0.5), byBroadside),
  ];
}

function admiral(sample: Sample): Row[] {
  const still = inEachSystem(sample, "admiral", playerWith("admiral", {}, LYING_STILL), 100);
  const guessed = (rival: "lieutenant" | "admiral"): Trials => inEachSystem(sample, guessing(rival), rival, 100);
  const squadron = inEachSystem(sample, "admiral", "commodore", 40, { opening: squadrons });
  return [
    rowOf("He beats an admiral who may not sail", still, atLeast(0.7)),
    rowOf("A guesser beats the lieutenant", guessed("lieutenant")),
    rowOf("A guesser beats the admiral", guessed("admiral"), atMost(0.5)),
    rowOf("His squadron beats a commodore's", squadron, atLeast(0.65)),
  ];
}

/** Where each shot should tell, and against whom. */
const SHOT_TRIALS: Record<Shot, [string, Opening]> = {
  ball: ["an even duel", evenDuel],
  double: ["armed with carronades", closeQuarters],
  chain: ["stopping a runner", chase],
  grape: ["against a monitor", ironclad],
};

/** For each battle, 1 if the first side won it and otherwise 0. */
function winsIn(trials: Trials): number[] {
  return trials.flatMap(([, { battles }]) => battles.map(({ result }) => Number(result.winner === "first")));
}

/** The same openings and dice, with all his shot and then without one kind. */
function shot(sample: Sample): Row[] {
  const played = (shots: readonly Shot[], opening: Opening): number[] => {
    return winsIn(inEachSystem(sample, playerWith("admiral", { shots }), "commodore", 100, { opening, fixed: true }));
  };
  const share = (wins: number[]): Figure => shareOf(wins.filter(Boolean).length, wins.length);
  return SHOTS.map((denied) => {
    const [situation, opening] = SHOT_TRIALS[denied];
    const full = played(SHOTS, opening);
    const without = played(
      SHOTS.filter((each) => each !== denied),
      opening,
    );
    return {
      label: `${denied}: ${situation}`,
      target: { text: "a cost clear of 0", of: "Cost, in points", holds: (least) => least > 0 },
      figures: { "With it": share(full), Without: share(without), "Cost, in points": pairedDifference(full, without) },
    };
  });
}

type Study = (sample: Sample) => Row[];

export const STUDIES: Record<string, Study> = {
  ladder,
  baselines,
  duels,
  "tricks-commodore": tricksAgainst("commodore", 0.35, 200),
  "tricks-admiral": tricksAgainst("admiral", 0.25, 100),
  admiral,
  shot,
  fleets: fleetActions,
  cpu: thinkingTime,
};
