// The pieces that every view is made of.

function card(title, explanation, ...content) {
  return el("section.card", el("h2", title), explanation && el("p.note", explanation), content);
}

/** Stands in for a part that the data cannot fill, and says why. */
const empty = (reason) => el("p.empty", reason);

const tag = (text, tone = "") => el(`span.tag.${tone}`, text);

const toneOf = (difference) => (difference > 0 ? "good" : difference < 0 ? "bad" : "");

// A smaller difference in stars stays in plain ink, so that colour means "look here".
const NOTABLE_STARS = 0.1;

const delta = (stars) =>
  el(`span.${Math.abs(stars) >= NOTABLE_STARS ? toneOf(stars) : ""}`, format.signed(stars));

const figure = (label, value, detail) =>
  el("div.figure", el("dt", label), el("dd", value), detail && el("dd.note", detail));

/** Each column is [heading, row => content, classes]. Columns hold numbers unless told. */
function table(rows, columns, { isMarked = () => false } = {}) {
  const cells = (tagName, contentOf) =>
    columns.map((column) => el(`${tagName}.${column[2] ?? "number"}`, contentOf(column)));
  return el(
    "div.scrolls",
    el(
      "table",
      el(
        "thead",
        el(
          "tr",
          cells("th", ([heading]) => heading),
        ),
      ),
      el(
        "tbody",
        rows.map((row) =>
          el(
            isMarked(row) ? "tr.marked" : "tr",
            cells("td", ([, of]) => of(row)),
          ),
        ),
      ),
    ),
  );
}

/** A line from `low` to `high` with marks on it. Each mark is [classes, from, to]. */
function track([low, high], ...marks) {
  const at = (value) => (100 * (Math.min(high, Math.max(low, value)) - low)) / (high - low);
  const place = ([classes, from, to = from]) =>
    el(`span.${classes}`, {
      style: `left:${Math.min(at(from), at(to))}%;width:${Math.abs(at(to) - at(from))}%`,
    });
  return el(
    "span.track",
    { "aria-hidden": "true" },
    marks.filter(([, from]) => from != null).map(place),
  );
}

const STAR_SCALE = [1, 5];

const ratingTrack = (business) =>
  track(STAR_SCALE, ["band", business.rating_low, business.rating_high], ["dot", business.rating]);

const placeOf = (business) => format.list([business.city, business.state], ", ");

const formulaLabel = (overview) => (overview.has_formula_stars ? "Formula" : "Formula score");

function starRow(stars) {
  if (stars == null) return el("span.stars", "No stars");
  const filled = Math.round(stars);
  return el(
    "span.stars",
    { role: "img", "aria-label": `${stars} of 5 stars` },
    el("span", "★".repeat(filled)),
    "★".repeat(5 - filled),
  );
}

const CAVEATS = { closed: "Closed", stale: "No recent review", provisional: "Provisional" };

const caveatTag = ({ caveat }) => caveat && tag(CAVEATS[caveat]);

/** A link that is left out where there is nothing to link to. */
const more = (href, text) => href && el("a.more", { href }, text);

/** The first `count` of some items, and the rest behind a click. `wrap` makes a list of either. */
const firstFew = (items, count, wrap) =>
  items.length <= count + 1
    ? wrap(items)
    : [
        wrap(items.slice(0, count)),
        el(
          "details",
          el("summary", `${format.count(items.length - count)} more`),
          wrap(items.slice(count)),
        ),
      ];
