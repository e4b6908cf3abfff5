// A business or group over time: monthly stars, the rating at each time, and turning points.

function historyCard(subject) {
  const { months, changes } = subject.details;
  const rated = months.filter((month) => month.mean_stars != null);
  return card(
    "History",
    rated.length > 1 && subject.reviews() && "Click a month to read its reviews.",
    rated.length > 1
      ? historyChart(subject, rated)
      : empty("A history needs stars in at least two months."),
    changes.map((change) => turningPoint(change, subject)),
    !changes.length &&
      el(
        "p.note",
        "No turning point was found. One takes a clear, lasting change, and 20 reviews at the least.",
      ),
  );
}

function historyChart(subject, rated) {
  const { months, changes } = subject.details;
  const most = Math.max(...rated.map((month) => month.review_count));
  const monthly = {
    name: "A month’s mean stars",
    mode: "markers",
    x: rated.map((month) => month.month),
    y: rated.map((month) => month.mean_stars),
    hovertext: rated.map(
      (month) =>
        `${format.decimal(month.mean_stars)} stars from ${format.counted(month.review_count, "review")}`,
    ),
    hoverinfo: "x+text",
    marker: {
      color: colour("faint"),
      line: { width: 0 },
      opacity: 0.7,
      size: rated.map((month) => 3 + 7 * Math.sqrt(month.review_count / most)),
    },
  };
  const rating = {
    name: "Rating at the time",
    mode: "lines",
    x: months.map((month) => month.month),
    y: months.map((month) => month.rating),
    hovertemplate: "Rating %{y:.2f}<extra></extra>",
    line: { color: colour("accent"), width: 2.5 },
  };
  const upright = ({ changed_on, shift }) => ({
    type: "line",
    yref: "paper",
    x0: changed_on,
    x1: changed_on,
    y0: 0,
    y1: 1,
    line: { color: colour(toneOf(shift)), width: 1.5, dash: "dot" },
  });
  const layout = {
    showlegend: true,
    hovermode: "x",
    xaxis: { type: "date", hoverformat: "%B %Y" },
    yaxis: { range: [0.8, 5.3], dtick: 1 },
    shapes: changes.map(upright),
  };
  return chart("Mean stars by month, and the rating over time", [monthly, rating], layout, {
    height: 280,
    onClick: subject.reviews() && (({ x }) => location.assign(subject.reviews(duringMonths(x)))),
  });
}

function turningPoint(change, subject) {
  const reviews = (count, filters) =>
    el("a", { href: subject.reviews(filters) }, format.counted(count, "review"));
  const before = { since: change.before_from, until: dayAfter(change.changed_on, 0, -1) };
  const after = { since: change.changed_on, until: change.after_until };
  const complaints = (share, period) =>
    el(
      "a",
      { href: subject.reviews({ ...period, theme: change.main_aspect, tone: "complaint" }) },
      format.percent(share),
    );
  return el(
    `p.callout.${toneOf(change.shift)}`,
    el(
      "strong",
      `Got ${change.direction} around ${format.roughly(change.changed_on, change.date_precision)}. `,
    ),
    `Mean stars went from ${format.decimal(change.stars_before, 1)} (`,
    reviews(change.reviews_before, before),
    `) to ${format.decimal(change.stars_after, 1)} (`,
    reviews(change.reviews_after, after),
    ").",
    change.main_aspect && [
      ` Complaints about ${change.main_aspect} went from `,
      complaints(change.complaint_share_before, before),
      " to ",
      complaints(change.complaint_share_after, after),
      " of reviews.",
    ],
    change.aspects_moved &&
      change.aspects_moved !== change.main_aspect &&
      ` What moved: ${change.aspects_moved}.`,
  );
}
