// The steps from a business's plain mean to its rating.

function stepsCard(steps, rating) {
  const title = "From the plain mean to the rating";
  const levels = steps.map((step) => step.stars_after).filter((stars) => stars != null);
  if (!levels.length) return card(title, null, empty("There are no stars to start from."));
  const [low, high] = [Math.min(...levels), Math.max(...levels)];
  // The scale spans half a star at least, so that small steps look small.
  const margin = Math.max(0.05, (0.5 - (high - low)) / 2);
  const scale = [low - margin, high + margin];
  const row = (name, reason, mark, value) =>
    el(
      "li",
      el("h3", name),
      track(scale, mark),
      el("strong.number", value),
      reason && el("p.note", reason),
    );
  const stepRow = ({ step, reason, change, stars_after }) =>
    change == null
      ? row(format.label(step), reason, ["tick", stars_after], format.decimal(stars_after))
      : row(
          format.label(step),
          reason,
          [`bar.${toneOf(change)}`, stars_after - change, stars_after],
          delta(change),
        );
  return card(
    title,
    null,
    el(
      "ul.steps",
      steps.map(stepRow),
      row("Rating", null, ["dot", levels.at(-1)], format.decimal(rating)),
    ),
  );
}
