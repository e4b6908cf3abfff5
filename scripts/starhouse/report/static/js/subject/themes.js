// What a business's or group's reviews bring up: against its peers, and over time.

const STANDINGS = {
  leads: ["Leads", "good"],
  lags: ["Lags", "bad"],
  level: ["Level", ""],
  "too few to tell": ["Too few to tell", ""],
};
const THEMES_SHOWN = 7;
const PERIODS_SHOWN = 6;
const MONTHS_IN = { month: 1, quarter: 3, year: 12 };
// A share of fewer reviews than this says little, so it gets no shade.
const FEWEST_FOR_SHADE = 5;
const ENOUGH_PER_PERIOD = 20;

/** Those to fix first, then those that it lags on, then by recent complaints. */
function worstFirst({ aspects, actions }) {
  const stake = ({ aspect }) => actions.find((row) => row.aspect === aspect)?.stars_at_stake ?? 0;
  return aspects.toSorted(
    (a, b) =>
      stake(b) - stake(a) ||
      (b.standing === "lags") - (a.standing === "lags") ||
      b.recent_complaint_count - a.recent_complaint_count ||
      b.mention_count - a.mention_count,
  );
}

/** The themes that a grid has room for. */
const mainThemes = ({ details }) =>
  worstFirst(details)
    .filter((row) => row.recent_complaint_count > 0)
    .slice(0, THEMES_SHOWN)
    .map((row) => row.aspect);

function themesCard(subject) {
  const title = "What people talk about";
  const aspects = worstFirst(subject.details);
  if (!aspects.length)
    return card(title, null, empty("No review mentions a theme, such as service or price."));
  const shares = aspects.flatMap((row) => [row.complaint_share, row.peer_complaint_share]);
  const scale = [0, Math.max(0.25, ...shares)];
  const rows = aspects.map((aspect) => themeRow(aspect, scale, subject));
  const hasPeers = aspects.some((aspect) => aspect.peer_complaint_share != null);
  return card(
    title,
    `The share of recent reviews with text that complain of each theme.${hasPeers ? " The upright line marks its peers." : ""}`,
    firstFew(rows, THEMES_SHOWN, (some) => el("ul.aspects", some)),
  );
}

function themeRow(aspect, scale, subject) {
  const link = (filters, text) =>
    el("a", { href: subject.reviews({ theme: aspect.aspect, ...filters }) }, text);
  const tone = STANDINGS[aspect.standing]?.[1] || "faint";
  const recent = { tone: "complaint", since: aspect.recent_since };
  return el(
    "li",
    el(
      "div",
      el("h3", link({}, format.label(aspect.aspect))),
      el(
        "p.note",
        `in ${format.count(aspect.mention_count)} of ${format.count(aspect.text_count)} with text`,
      ),
    ),
    aspect.recent_text_count
      ? el(
          "div.score",
          el("strong", format.percent(aspect.complaint_share)),
          track(
            scale,
            [`bar.${tone}`, 0, aspect.complaint_share],
            ["tick", aspect.peer_complaint_share],
          ),
          el(
            "span.note",
            link(
              recent,
              `${format.count(aspect.recent_complaint_count)} of ${format.count(aspect.recent_text_count)} complain`,
            ),
            aspect.recent_since && ` since ${format.shortMonth(aspect.recent_since)}`,
            aspect.praise_count > 0 && [
              " · ",
              link({ tone: "praise" }, `${format.count(aspect.praise_count)} ever praised it`),
            ],
          ),
        )
      : el("div.score", el("span.note", "No recent review with text")),
    el(
      "div.standing",
      aspect.standing && tag(...STANDINGS[aspect.standing]),
      aspect.peer_complaint_share != null &&
        el("p.note", `peers ${format.percent(aspect.peer_complaint_share)}`),
    ),
    quotation(aspect, subject),
  );
}

/** A theme's quote, with the stars and date of its review. */
const quotation = ({ aspect, quote, quote_stars, quote_reviewed_at, review }, subject) =>
  quote &&
  el(
    "blockquote.note.quotation",
    el("i", { dir: "auto" }, `“${quote}”`),
    " ",
    el(
      "a",
      { href: subject.reviews({ theme: aspect, review }) },
      format.list([quote_stars && `${format.stars(quote_stars)}★`, format.day(quote_reviewed_at)]),
    ),
  );

const leadsAndLags = ({ leads_on, lags_on }) => [
  leads_on && el("span.note", el("span.good", "You lead"), ` on ${leads_on}`),
  lags_on && el("span.note", el("span.bad", "You lag"), ` on ${lags_on}`),
];

/** A cell of a grid: the share of reviews that complain, shaded, which leads to those reviews. */
function complaintCell(complaints, reviews, href, classes = "") {
  if (!reviews) return el("span.cell.note", MISSING);
  const share = complaints / reviews;
  const shade = reviews < FEWEST_FOR_SHADE ? 0 : Math.min(1, 2 * share);
  return el(
    `a.cell.${classes}`,
    { href: complaints ? href : null, style: `--shade:${shade}` },
    format.percent(share),
    el("small", `${format.count(complaints)} of ${format.count(reviews)}`),
  );
}

function themesOverTimeCard(subject) {
  const { months, complaints } = subject.details;
  const byTheme = groupBy(complaints, (row) => row.aspect);
  const themes = mainThemes(subject).filter((theme) => byTheme.has(theme));
  if (!themes.length || months.length < 2) return null;
  const total = (rows, name, { since, until }) =>
    rows.reduce((sum, row) => sum + (row.month >= since && row.month <= until ? row[name] : 0), 0);
  const periodsOf = (unit) =>
    lastPeriods(months.at(-1).month, MONTHS_IN[unit]).filter(
      (period) => period.until >= months[0].month,
    );
  const isFull = (unit) =>
    total(months, "review_count", { ...periodsOf(unit).at(-1), since: periodsOf(unit)[0].since }) >=
    ENOUGH_PER_PERIOD * periodsOf(unit).length;
  const units = Object.keys(MONTHS_IN).filter((unit) => periodsOf(unit).length > 1);
  if (!units.length) return null;
  const first = units.find(isFull) ?? units.at(-1);
  const column = (unit) => (period) => [
    periodLabel(period.since, unit),
    (theme) =>
      complaintCell(
        total(byTheme.get(theme), "complaint_count", period),
        total(months, "review_count", period),
        subject.reviews({ theme, tone: "complaint", ...period }),
      ),
    "shaded",
  ];
  const grid = (unit) =>
    table(themes, [["Theme", format.label, "text.pinned"], ...periodsOf(unit).map(column(unit))]);
  return card(
    "Complaints over time",
    "The share of each period’s reviews that complain of a theme.",
    el(
      "div.over-time",
      chooser("By", "by", [first, ...units.filter((unit) => unit !== first)], grid),
    ),
  );
}

/** The latest calendar periods of `length` months, oldest first, up to the one with `month`. */
function lastPeriods(month, length) {
  const start = dayAfter(month, -((Number(month.slice(5, 7)) - 1) % length));
  return Array.from({ length: PERIODS_SHOWN }, (_, back) =>
    duringMonths(dayAfter(start, -back * length), length),
  ).reverse();
}

function periodLabel(since, unit) {
  const [year, month] = since.split("-");
  if (unit === "quarter") return `Q${Math.ceil(month / 3)} ${year}`;
  return unit === "year" ? year : format.shortMonth(since);
}
