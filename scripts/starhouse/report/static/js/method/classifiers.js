// How well stars can be told from text alone.

const STAR_MODEL = "star model";
const ALL_SEGMENTS = "(all)";

const segmentLabel = (segment) => (segment === ALL_SEGMENTS ? "All segments" : segment);

function classifierCards(rows) {
  const title = "How often each model names the exact stars";
  const within = (name, segment) => rows(name).filter((row) => row.segment === segment);
  if (!rows("accuracy").length)
    return card(title, null, distinct(within("comparisons", ALL_SEGMENTS), "verdict").map(empty));
  const segments = distinct(rows("accuracy"), "segment").sort(
    (a, b) => (b === ALL_SEGMENTS) - (a === ALL_SEGMENTS),
  );
  const forSegment = (segment) => {
    const confusion = groupBy(within("confusion", segment), (cell) => cell.model);
    const models = distinct(within("accuracy", segment), "model").reverse();
    return el(
      "div.stack",
      el(
        "div.split",
        card(
          title,
          `On the same ${format.counted(within("accuracy", segment)[0].review_count, "review")}, each predicted without its own stars.`,
          accuracyTable(within("accuracy", segment)),
          within("comparisons", segment).map(({ question, verdict }) =>
            el("div.answer", el("h3", question), el("p", verdict)),
          ),
        ),
        card(
          "Confusion matrix",
          "Each row adds up to 100%.",
          chooser("Model", "model", models, (model) => confusionMatrix(confusion.get(model))),
        ),
      ),
      tellingWordsCard(within("telling_words", segment)),
    );
  };
  return chooser("Segment", "segment", segments, forSegment, segmentLabel);
}

function accuracyTable(models) {
  const isOurs = (row) => row.model === STAR_MODEL;
  const columns = [
    ["Model", (row) => format.label(row.model), "text"],
    [
      "",
      (row) => track([0, 1], [isOurs(row) ? "bar.good" : "bar.faint", 0, row.accuracy]),
      "wide-only.stretch",
    ],
    ["Accuracy", (row) => format.percent(row.accuracy, 1)],
    ["95% interval", (row) => format.range(row.accuracy_low, row.accuracy_high, format.percent)],
    ["Squared error", (row) => format.decimal(row.mse)],
  ];
  return table(models, columns, { isMarked: isOurs });
}

const confusionMatrix = (cells) =>
  starMatrix(
    "Given",
    "Predicted",
    cells.map((cell) => [
      cell.stars,
      cell.predicted_stars,
      format.percent(cell.share_of_stars),
      cell.share_of_stars,
    ]),
  );

function tellingWordsCard(words) {
  const group = ([stars, terms]) =>
    el(
      "div.words",
      starRow(stars),
      el(
        "ul",
        terms.map(({ term }) => el(`li.tag.${toneOf(stars - 3)}`, term)),
      ),
    );
  return card(
    "The most telling words",
    "What points the Naive Bayes model to each number of stars. It reads stems, so these are stems too.",
    words.length
      ? el("div.columns.tiny", [...groupBy(words, (word) => word.stars)].map(group))
      : empty("There are too few reviews here for a Naive Bayes model of their own."),
  );
}
