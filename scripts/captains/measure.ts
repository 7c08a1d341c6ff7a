// Prints the tables of docs/captains.md, and fails if a figure misses its target.
import { parseArgs } from "node:util";
import { STUDIES } from "./studies.ts";
import { isMet, tableOf } from "./table.ts";

/** Captains and rules are tuned on the low seeds and measured on the high. A seed makes both an opening and its dice. */
const FIRST_SEED = { tuning: 1, heldOut: 3_000_001 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { share: { type: "string", default: "1" }, tuning: { type: "boolean", default: false } },
});
const share = Number(values.share);
if (!(share > 0)) throw new Error("--share is the share of the usual games to play, such as 0.25.");

const studies = (positionals.length > 0 ? positionals : Object.keys(STUDIES)).map((name) => {
  const study = STUDIES[name];
  if (!study) throw new Error(`There is no study "${name}". Choose among ${Object.keys(STUDIES).join(", ")}.`);
  return { name, study };
});

for (const { name, study } of studies) {
  const rows = study({
    firstSeed: values.tuning ? FIRST_SEED.tuning : FIRST_SEED.heldOut,
    games: (usual) => 2 * Math.ceil((usual * share) / 2),
  });
  console.log(`## ${name}\n\n${tableOf(rows)}\n`);
  if (!rows.every(isMet)) process.exitCode = 1;
}
