// The two ratings, what they are made of, and the backtest.

function recipeCards(rows) {
  const terms = (pairs) =>
    el(
      "dl.terms",
      pairs.map(([term, meaning]) => [el("dt", term), el("dd", meaning)]),
    );
  const parameters = table(rows("parameters"), [
    ["Parameter", (row) => [format.label(row.parameter), el("span.note", row.description)], "text"],
    ["Value", (row) => format.decimal(row.value, 3)],
    ["From", (row) => row.source, "text"],
  ]);
  return el(
    "div.columns",
    card(
      "Rating",
      "The stars to expect from next year’s reviewers. It starts at the plain mean and takes these steps.",
      terms([
        [
          "Copies and bursts",
          "Copies count once, and no short period can outweigh the usual pace.",
        ],
        ["Recency", "Old reviews fade, because places change."],
        ["Text", "Stars are blended with the stars that the words suggest."],
        ["Reviewers", "A harsh reviewer’s four stars mean more than a generous one’s."],
        ["Few reviews", "With little evidence, the rating leans toward similar businesses."],
      ]),
      el("details", el("summary", "Its parameters"), parameters),
    ),
    card(
      "Formula",
      "The score of Reddy and others (2020): the mean of 10 × polarity × quality, weighted by recency. It ignores stars.",
      terms([
        ["Polarity", "How positive TextBlob finds the text, from −1 to 1."],
        [
          "Quality",
          "The sum of three percentiles: length, votes, and trust in the reviewer. A missing one counts as 0.5.",
        ],
        ["Recency", "A review from the n-th half-year back counts as 1 / n."],
        [
          "Scale",
          "The lowest score becomes 1 and the highest 5, so it is relative. With under 30 businesses it stays a raw score.",
        ],
      ]),
    ),
  );
}

function histogram(rows, measure, reason, { xaxis, yaxis, shade = "accent" } = {}) {
  const bins = rows("distributions").filter((bin) => bin.measure === measure);
  if (!bins.length) return empty(reason);
  const bars = {
    type: "bar",
    x: bins.map((bin) => (bin.bin_start + bin.bin_end) / 2),
    y: bins.map((bin) => bin.share),
    width: 0.86 * (bins[0].bin_end - bins[0].bin_start),
    hovertext: bins.map(
      (bin) =>
        `${format.range(bin.bin_start, bin.bin_end)}<br>${format.count(bin.row_count)} ${bin.population}, ${format.percent(bin.share, 1)}`,
    ),
    hoverinfo: "text",
    marker: { color: colour(shade) },
  };
  return chart(
    `Histogram of ${format.label(measure)}`,
    [bars],
    { xaxis, yaxis: { tickformat: ".1~%", nticks: 5, ...yaxis } },
    { height: 180 },
  );
}

function ingredientCards(rows) {
  const from = (low, high) => ({ xaxis: { range: [low, high] } });
  return el(
    "div.columns.small",
    card(
      "Stars",
      "Share of reviews",
      histogram(rows, "stars", "No review has stars.", { xaxis: { range: [0.5, 5.5], dtick: 1 } }),
    ),
    card(
      "Polarity",
      "Share of reviews with text",
      histogram(rows, "polarity", "No review has text.", from(-1, 1)),
    ),
    card(
      "Quality",
      "Share of reviews",
      histogram(rows, "quality", "There are no reviews.", from(0, 3)),
    ),
    card(
      "Elite share",
      "Users, by their share of elite years",
      histogram(rows, "elite_share", "The data does not say who was elite.", from(0, 1)),
    ),
  );
}

function beforeAndAfterCards(rows) {
  const tallest = Math.max(
    ...rows("distributions")
      .filter((bin) => bin.population === "businesses")
      .map((bin) => bin.share),
  );
  const axes = { xaxis: { range: [1, 5], dtick: 1 }, yaxis: { range: [0, 1.05 * tallest] } };
  const shifts = rows("star_shifts");
  const most = Math.max(...shifts.map((shift) => shift.business_count));
  const cells = shifts.map((shift) => [
    shift.stars_before,
    shift.stars_after,
    format.count(shift.business_count),
    shift.business_count / most,
  ]);
  const noFormula = "Scaling the formula to stars takes 30 businesses with text.";
  return el(
    "div.columns.small",
    card(
      "Plain mean",
      "Share of businesses",
      histogram(rows, "mean_stars", "No review has stars.", { ...axes, shade: "faint" }),
    ),
    card(
      "Rating",
      "Share of businesses",
      histogram(rows, "rating", "No business has a rating.", axes),
    ),
    card(
      "Formula",
      "Share of businesses",
      histogram(rows, "formula_stars", noFormula, { ...axes, shade: "star" }),
    ),
    card(
      "Who moved",
      "Businesses by whole stars",
      most > 0
        ? starMatrix("Plain mean", "Formula", cells)
        : empty(`${noFormula} Comparing takes stars too.`),
    ),
  );
}

// Any darker, and the figures would be hard to read.
const DARKEST_PERCENT = 55;

/** Five by five, shaded. Each cell is [row's stars, column's stars, text, strength from 0 to 1]. */
function starMatrix(down, across, cells) {
  const lines = [...groupBy(cells, ([stars]) => stars)];
  const shaded = ([, , text, strength]) =>
    el("td", { style: `--strength:${DARKEST_PERCENT * strength}%` }, text);
  return el(
    "table.matrix",
    el("caption", `${down} ↓ · ${across} →`),
    el(
      "tr",
      el("td.corner"),
      lines.map(([stars]) => el("th", { scope: "col" }, `${stars}★`)),
    ),
    lines.map(([stars, line]) =>
      el("tr", el("th", { scope: "row" }, `${stars}★`), line.map(shaded)),
    ),
  );
}

function backtestCards(rows) {
  const title = "Which score best predicts the stars that came next?";
  const histories = groupBy(rows("backtest"), (row) => row.history);
  if (!histories.size)
    return card(
      title,
      null,
      empty(
        "The history is too short to test. That takes a date a year or more ago with 100 reviews before it, and a business with five after it.",
      ),
    );
  const fewestFirst = [...histories.keys()].sort((a, b) => (parseInt(a) || 0) - (parseInt(b) || 0));
  return card(
    title,
    "Each score is computed at past dates from earlier reviews only, and compared with the mean stars of the reviews that followed. The upright line marks the error that is chance in those later reviews, which no score can remove.",
    chooser("Earlier reviews", "history", fewestFirst, (history) =>
      backtestTable(histories.get(history)),
    ),
  );
}

function backtestTable(methods) {
  const scale = [0, Math.max(...methods.map((row) => row.mse))];
  const isOurs = (row) => row.method === "rating";
  const bar = (row) =>
    row.mse != null &&
    track(scale, [isOurs(row) ? "bar.good" : "bar.faint", 0, row.mse], ["tick", row.noise_mse]);
  const columns = [
    ["Score", (row) => format.label(row.method), "text"],
    ["", bar, "stretch.wide-only"],
    ["Squared error", (row) => format.decimal(row.mse, 3)],
    ["Error saved", (row) => format.percent(row.mse_gain)],
    ["Rank correlation", (row) => format.decimal(row.rank_correlation, 3)],
  ];
  const ours = methods.find(isOurs);
  return [
    ours?.verdict && el("p.callout", ours.verdict),
    table(methods, columns, { isMarked: isOurs }),
    ours?.coverage != null &&
      el(
        "p.note.footnote",
        `${format.counted(ours.business_count, "case")}, each a business at a date. The rating’s 90% interval held in ${format.percent(ours.coverage)} of them. Error saved is against the plain mean. Scores that are not in stars are compared by rank only.`,
      ),
  ];
}
