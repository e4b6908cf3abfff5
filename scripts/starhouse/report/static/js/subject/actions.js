// What to do: the themes with most stars at stake, and this month's alerts.

const REACHES = {
  "one branch": "Mostly at one branch",
  "some branches": "At some branches",
  widespread: "At most branches",
};
const TRENDS = { rising: ["Rising", "bad"], falling: ["Easing", "good"] };
const ALERTS_SHOWN = 4;
// With fewer recent reviews than this, finding nothing to fix is no good news.
const FEWEST_TO_CLEAR = 20;

/** The part of the opening answer that names the first thing to fix. */
function fixFirst(subject) {
  const [first] = subject.details.actions;
  const recent = Math.max(0, ...subject.details.aspects.map((row) => row.recent_text_count));
  if (first)
    return answerPart(
      first.is_clear ? "Fix first" : "Look at first",
      el("p.verdict", el("a", { href: complaintsOf(first, subject) }, format.label(first.aspect))),
      el(
        "p",
        `Worth about ${format.decimal(first.stars_at_stake, 1)} stars on recent reviews`,
        first.is_clear ? "." : ", though that may be chance.",
      ),
      el("p.note", evidenceOf(first, subject)),
    );
  if (subject.row.caveat === "closed") return null;
  return answerPart(
    "Fix first",
    el("p.verdict", recent < FEWEST_TO_CLEAR ? "Too few to tell" : "No one theme"),
    el(
      "p.note",
      recent
        ? `In ${format.counted(recent, "recent review")} with text, no theme clearly costs it stars.`
        : "No recent review brings up a theme.",
    ),
    el("p", more(subject.reviews({ stars: "1-2" }), "Its reviews of one or two stars")),
  );
}

const complaintsOf = ({ aspect, recent_since }, subject) =>
  subject.reviews({ theme: aspect, tone: "complaint", since: recent_since });

const evidenceOf = (action, subject) => [
  el(
    "a",
    { href: complaintsOf(action, subject) },
    `${format.count(action.complaint_count)} of ${format.counted(action.review_count, "written review")}`,
  ),
  ` since ${format.shortMonth(action.recent_since)} complain of it`,
  ` (${format.percent(action.complaint_count / action.review_count)})`,
  action.peer_complaint_share == null
    ? "."
    : `, against ${format.percent(action.peer_complaint_share)} at good peers.`,
];

function actionsCard(subject) {
  const { actions } = subject.details;
  if (!actions.length) return null;
  const goal = actions[0].peer_complaint_share == null ? "stopped" : "fell to good peers’ level";
  const item = (action, at) =>
    el(
      "li",
      el(
        "h3",
        `${at + 1}. ${format.label(action.aspect)} `,
        TRENDS[action.trend] && tag(...TRENDS[action.trend]),
        " ",
        !action.is_clear && tag("May be chance", "notice"),
        " ",
        subject.address.group && action.reach && tag(REACHES[action.reach]),
      ),
      el(
        "p",
        el("strong.good", `${format.signed(action.stars_at_stake)} stars `),
        el("span.note", format.range(action.stars_at_stake_low, action.stars_at_stake_high)),
      ),
      el("p.note", evidenceOf(action, subject)),
      quotation(action, subject),
    );
  return card(
    "What to fix",
    `What recent reviews would gain if each complaint ${goal}, with a 90% interval. It is an association, not a promise.`,
    el("ul.actions.columns.small", actions.map(item)),
  );
}

/** The filters for the reviews behind an alert. */
const alertFilters = ({ signal, aspect, since, until, business }) => ({
  ...(business && { business, group: "", kind: "" }),
  ...(aspect && { theme: aspect, tone: "complaint" }),
  ...(signal === "unanswered" && { reply: "unanswered", stars: "1-2" }),
  since,
  until,
});

function alertsCard(subject, { last_whole_month }) {
  const { alerts } = subject.details;
  const since = `since the start of ${format.month(last_whole_month)}`;
  const callout = (alert) =>
    el(
      "p.callout.notice",
      `${alert.message} `,
      more(subject.reviews(alertFilters(alert)), "Read them"),
    );
  if (!alerts.length)
    return !subject.isDormant && el("p.note.quiet", `There has been no alert ${since}.`);
  return card(
    "Needs attention",
    `Alerts ${since}.`,
    firstFew(alerts.map(callout), ALERTS_SHOWN, (callouts) => el("div.stack", callouts)),
  );
}
