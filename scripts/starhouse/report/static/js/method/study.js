// Lee and Ross's study of Naive Bayes, where the warehouse was built with it.

function studyCards(rows) {
  const title = "Lee and Ross (2015), repeated on these reviews";
  if (!rows("study_results").length)
    return card(
      title,
      null,
      empty([
        "The study was not run. To add table I and the learning curves, run ",
        el("code", "starhouse build --study"),
        " and write the report again.",
      ]),
    );
  const parts = groupBy(rows("study_results"), (row) => row.part);
  const curves = [...groupBy(rows("learning_curves"), (point) => point.feature_count)];
  return [
    card(
      title,
      "Their table I beside the published figures, and the further work that they proposed.",
      chooser("Part", "part", [...parts.keys()], (part) => studyTable(parts.get(part))),
    ),
    card(
      "Learning curves",
      "Accuracy by the number of training reviews, over ten folds.",
      curves.length
        ? el("div.columns.small", curves.map(learningCurve))
        : empty("There are too few reviews for learning curves."),
    ),
  ];
}

function studyTable(results) {
  const reviews = ({ trained_on, tested_on }) =>
    [...new Set([trained_on, tested_on])].map(segmentLabel).join(", tested on ");
  const described = (row) => [
    row.procedure ? format.label(row.procedure) : `Row ${row.position} of table I`,
    el("span.note", format.list([reviews(row), row.split && `${row.split} reviews`])),
  ];
  const columns = [
    ["Procedure", described, "text"],
    ["Training reviews", (row) => format.count(row.train_rows), "number.wide-only"],
    ["Accuracy", (row) => format.percent(row.accuracy, 1)],
    ["Published", (row) => format.percent(row.published_accuracy, 1)],
    ["Squared error", (row) => format.decimal(row.mse), "number.wide-only"],
    ["Published", (row) => format.decimal(row.published_mse), "number.wide-only"],
  ];
  return [
    table(results, columns),
    distinct(results, "note").map((note) => el("p.note.footnote", note)),
  ];
}

function learningCurve([features, points]) {
  const line = (name, column, shade) => ({
    name,
    mode: "lines+markers",
    x: points.map((point) => point.train_rows),
    y: points.map((point) => point[column]),
    line: { color: colour(shade) },
  });
  const title = format.counted(features, "feature");
  const lines = [
    line("Held out", "accuracy", "accent"),
    line("Training", "train_accuracy", "faint"),
  ];
  return el(
    "div",
    el("h3", title),
    chart(`Learning curve with ${title}`, lines, {
      showlegend: true,
      yaxis: { tickformat: ".0%" },
    }),
  );
}
