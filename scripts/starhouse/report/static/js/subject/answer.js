// What a page opens with: how good a business or group is, and which way it is going.

const GROUP_MEANINGS = {
  current: "The stars to expect from the next year’s reviewers, over all its branches.",
  provisional: "Provisional: too few recent reviews to say much, or to rank it.",
  stale: "It has no recent review, so this sums up its past and is no forecast.",
  closed: "Every branch is closed, so this sums up its past and is no forecast.",
};
// An older turning point is left to the history.
const YEARS_OF_NEWS = 3;

function answerCard(subject, ranks, figures) {
  return el(
    "section.card",
    el("div.answers", howGood(subject, ranks), whichWay(subject), fixFirst(subject)),
    el("dl.figures", figures),
  );
}

const answerPart = (question, ...content) => el("div", el("h2.question", question), content);

function howGood({ row, profile }, ranks) {
  if (row.rating == null)
    return answerPart(
      "How good",
      empty("There is no rating, because its reviews give nothing to judge by."),
    );
  const rankTag = ([rank, of, where]) =>
    of > 1 && where && tag(`#${format.count(rank)} of ${format.count(of)} ${where}`);
  const tags = ranks.map(rankTag).filter(Boolean);
  return answerPart(
    "How good",
    el(
      "p.big",
      el("strong", format.decimal(row.rating)),
      el("span.note", `90% interval ${format.range(row.rating_low, row.rating_high)}`),
    ),
    el("p.note", profile.meaning ?? GROUP_MEANINGS[row.caveat ?? "current"]),
    ratingTrack(row),
    el(
      "p.scale",
      { "aria-hidden": "true" },
      [1, 2, 3, 4, 5].map((stars) => el("span", stars)),
    ),
    tags.length > 0 && el("p.ranks", { title: "By the low end of the interval" }, tags),
  );
}

function pastYear({ row, details, isDormant }) {
  const said = (verdict, note) => [el("p.verdict", verdict), el("p.note", note)];
  const trend = row.rating_trend;
  if (isDormant) return said("No review in the past year");
  if (trend == null)
    return said(
      "Under a year of history",
      details.months.length > 0 && `First reviewed in ${format.month(details.months[0].month)}.`,
    );
  if (Math.abs(trend) < NOTABLE_STARS)
    return said("Little changed", `Its rating moved by ${format.signed(trend)} in the past year.`);
  const size = `${trend > 0 ? "Up" : "Down"} ${format.decimal(Math.abs(trend))}`;
  return said(el(`span.${toneOf(trend)}`, size), "The change in its rating over the past year.");
}

function whichWay(subject) {
  const isNews = ({ changed_on }) => subject.isWithin(YEARS_OF_NEWS, changed_on);
  const change = subject.details.changes.filter(isNews).at(-1);
  return answerPart(
    "Which way",
    pastYear(subject),
    change &&
      el(
        "p",
        `It got ${change.direction} around ${format.roughly(change.changed_on, change.date_precision)}`,
        change.main_aspect &&
          `, as complaints about ${change.main_aspect} ${change.shift > 0 ? "fell" : "rose"}`,
        ". ",
        more(subject.reviews({ since: change.changed_on }), "Reviews since"),
      ),
  );
}

const reviewsFigure = (subject) =>
  figure(
    "Reviews",
    el("a", { href: subject.reviews() }, format.count(subject.row.review_count)),
    `latest ${format.day(subject.profile.last_reviewed_at)}`,
  );
