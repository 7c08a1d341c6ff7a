import { findRuleset } from "@line-astern/rules";
import { diagramFor, type Rule, RULEBOOK, RULEBOOK_INTRO, ruleById, type RuleTable } from "@line-astern/rules/rulebook";

const imageOf = (rule: Rule): string => `images/rule-${rule.id}.svg`;

function tableOf({ head, rows }: RuleTable): string {
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function blocksOf(rule: Rule): string[] {
  const diagram = diagramFor(rule.id);
  const picture = diagram ? [`![${diagram.description}](${imageOf(rule)})`] : [];
  return [`### ${rule.id} ${rule.title}`, rule.text, ...(rule.tables ?? []).map(tableOf), ...picture];
}

function standardFigures(): string[] {
  const standard = findRuleset("standard");
  if (!standard) throw new Error("There is no standard ruleset.");
  const { rake, weakening, mast } = standard.values;
  return [
    "## The standard figures",
    "Under `standard`, these take the place of G2's tables.",
    ...(ruleById("G2", standard.values)?.tables ?? []).map(tableOf),
    `A rake draws ×${rake.bow} through the bow and ×${rake.stern} through the stern, and her fire falls by ${100 * weakening.hull}% of the share of her boxes that are full (G3). A mast costs ${100 * mast.slows}% of her speed (G4).`,
  ];
}

/** A file has no page to take its colour from, so it brings its own paper. */
function onPaper(svg: string): string {
  return `${svg.replace(">", ' color="#22303c">\n<rect width="100%" height="100%" fill="#faf6ec"/>')}\n`;
}

/** The rulebook's files under `docs/`, by their path there. */
export function rulebookPages(): Map<string, string> {
  const groups = RULEBOOK.flatMap(({ id, title, intro, rules }) => [
    `## ${id}: ${title}`,
    ...(intro ? [intro] : []),
    ...rules.flatMap(blocksOf),
  ]);
  const page = [
    "<!-- Made from packages/rules/src/rulebook by `npm run rulebook`. Edit it there. -->",
    "# The rules",
    RULEBOOK_INTRO,
    "These are the `classic` rules, with those that `standard` adds (C5, C6, and G9 onward) marked as switched off. `standard` also has [its own figures](#the-standard-figures) for shot and damage. The library's scenarios, quick battles and new drafts use `standard`. [House rules](house-rules.md) can change their numbers, switches and readings, and a battle's own rulebook then says what holds in it.",
    "The engine draws the diagrams. Dashed is where a ship began, and shaded is where she ends.",
    ...groups,
    ...standardFigures(),
  ];
  const images = RULEBOOK.flatMap(({ rules }) => rules).flatMap((rule): [string, string][] => {
    const diagram = diagramFor(rule.id);
    return diagram ? [[imageOf(rule), onPaper(diagram.svg)]] : [];
  });
  return new Map([["rules.md", `${page.join("\n\n")}\n`], ...images]);
}
