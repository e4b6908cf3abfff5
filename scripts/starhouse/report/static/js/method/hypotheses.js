// The three hypotheses of Reddy and others, tested on this data.

const ANSWERS = {
  yes: ["Yes", "good"],
  partly: ["Partly", "notice"],
  no: ["No evidence", ""],
  unknown: ["Cannot tell", ""],
};

function hypothesisCards(rows) {
  const tests = groupBy(rows("hypotheses"), (test) => test.hypothesis);
  const answers = (number) => tests.get(number).map(answer);
  const hypothesis = (number, title, evidence) =>
    card(
      `Hypothesis ${number}: ${title}`,
      null,
      el("div.columns", evidence ? [el("div.stack", answers(number)), evidence] : answers(number)),
    );
  return [
    hypothesis(1, "sentiment differs by region", polarityByPlace(rows("polarity_groups"))),
    hypothesis(2, "elite reviewers count for more", regressionTable(rows("regression"))),
    hypothesis(3, "recent and long reviews count for more", null),
  ];
}

const answer = (test) =>
  el(
    "div.answer",
    el("h3", test.question, " ", tag(...ANSWERS[test.answer])),
    el("p", test.verdict),
  );

function polarityByPlace(groups) {
  const levels = groupBy(groups, (group) => group.grouped_by);
  if (groups.length === levels.size) return null; // One place leaves nothing to compare.
  const scale = [
    Math.min(0, ...groups.map((group) => group.mean_polarity)),
    Math.max(0, ...groups.map((group) => group.mean_polarity)),
  ];
  const places = (level) =>
    table(levels.get(level).toReversed(), [
      [format.label(level), (group) => group.group_name, "text"],
      ["", (group) => track(scale, ["bar.faint", 0, group.mean_polarity]), "stretch"],
      ["Mean polarity", (group) => format.decimal(group.mean_polarity, 3)],
      ["Reviews", (group) => format.count(group.sample_size)],
    ]);
  return el("div", chooser("By", "by", [...levels.keys()], places));
}

function regressionTable(terms) {
  if (!terms.some((term) => term.coefficient != null)) return null;
  const columns = [
    ["Effect on polarity of", (term) => format.label(term.term), "text"],
    ["Here", (term) => format.decimal(term.coefficient, 4)],
    ["Standard error", (term) => format.decimal(term.standard_error, 4), "number.wide-only"],
    ["p", (term) => format.p(term.p_value)],
    ["Published", (term) => format.decimal(term.published_coefficient, 4)],
  ];
  const leftOut = ({ term, reason }) =>
    reason && el("p.note.footnote", `${format.label(term)}. ${reason}`);
  return el("div", table(terms, columns), terms.map(leftOut));
}
