// The list of businesses: filters, the ranking and the plot by location.

// The plot waits for a pause in typing, so that it never holds up the list.
const MAP_DELAY_MS = 250;
const FILTERS = ["q", ...Object.keys(FACETS), "status", "reviews"];

/** Made once, since long menus are slow to fill. */
async function listView(site) {
  return () => (site.list ??= makeList(site));
}

function makeList(site) {
  const filters = makeFilters(site);
  const count = el("p.count", { role: "status" });
  const list = el("div");
  const map = el("aside");
  const hasMap = site.businesses.some(isLocated);
  const { review_count, last_reviewed_at } = site.overview;
  const node = el(
    "div",
    el("h1", "Which places are best right now?"),
    el(
      "p.lead",
      `A rating is the stars to expect from next year’s reviewers, judged from ${format.counted(review_count, "review")} up to ${format.day(last_reviewed_at)}.`,
    ),
    filters.node,
    el(
      hasMap ? "div.results.with-map" : "div.results",
      el("section.card.ranking", count, list),
      hasMap
        ? map
        : el("p.note", "There is no plot by location, because the data has no coordinates."),
    ),
  );
  let mapTimer, plotted;

  function plot(matches, state) {
    const wanted = JSON.stringify([colour("page"), FILTERS.map((name) => state[name])]);
    if (!hasMap || (wanted === plotted && map.querySelector(".js-plotly-plot"))) return;
    plotted = null;
    clearTimeout(mapTimer);
    map.setAttribute("aria-busy", "true");
    mapTimer = setTimeout(() => {
      if (!map.isConnected) return;
      redraw(map, locationCard(matches, site.businesses)).removeAttribute("aria-busy");
      plotted = wanted;
    }, MAP_DELAY_MS);
  }

  return following(node, (asked) => {
    const state = filters.show(asked);
    const found = matching(site, state);
    const wantsClosed = state.status === "closed";
    const matches =
      state.status === "any"
        ? found
        : found.filter((business) => (business.caveat === "closed") === wantsClosed);
    const closed = wantsClosed ? 0 : found.length - matches.length;
    fill(
      count,
      el("strong", format.counted(matches.length, "business", "businesses")),
      closed > 0 &&
        el(
          "a",
          { href: route.link({ status: "any", page: "" }) },
          `Include ${format.count(closed)} closed`,
        ),
      [...FILTERS, "sort"].some((name) => state[name]) &&
        el("a", { href: route.to({}) }, "Clear filters"),
    );
    fill(
      list,
      matches.length
        ? rankingPage(matches, state, site.overview)
        : empty("No business matches these filters."),
    );
    plot(matches, state);
  });
}

function rankingPage(matches, state, overview) {
  const { from, to, links } = paged(matches.length, state);
  const rows = leading(matches, state.sort, to).slice(from);
  const [, sortedBy] = SORTS.get(state.sort);
  // A narrow screen has room for the rating and for the column that sets the order.
  const beside = (heading, column, write) => [
    heading,
    (row) => write(row[column]),
    column === sortedBy ? "number.sorted" : "number.wide-only",
  ];
  const onlyWhenSorted = [
    beside("At least", "rating_low", format.decimal),
    beside("Above its mean", "rating_change", delta),
  ].filter(([, , classes]) => classes.endsWith("sorted"));
  return [
    table(rows, [
      ["#", (row) => format.count(from + rows.indexOf(row) + 1), "number.place"],
      ["Business", businessCell, "text"],
      ["Rating", ratingCell, "text"],
      ...onlyWhenSorted,
      beside("Past year", "rating_trend", delta),
      beside("Plain mean", "mean_stars", format.decimal),
      beside(formulaLabel(overview), "formula", format.decimal),
      beside("Reviews", "review_count", format.count),
    ]),
    links,
  ];
}

const ratingCell = (row) =>
  el("span.rating", el("strong", format.decimal(row.rating)), ratingTrack(row));

function businessCell(business) {
  return [
    el("a.name", { href: route.toBusiness(business.business_id) }, business.name),
    caveatTag(business),
    el("span.note", format.list([business.category, placeOf(business)])),
    el("span.note.narrow-only", format.counted(business.review_count, "review")),
  ];
}
