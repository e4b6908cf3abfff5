// What a business's reviews say: aspects, words, and the reviews themselves.

const STANDINGS = {
  leads: ["Leads", "good"],
  lags: ["Lags", "bad"],
  level: ["Level", ""],
  "too few to tell": ["Too few to tell", ""],
};
const SHARE_SCALE = [0, 1];

function aspectsCard(aspects) {
  const title = "What people talk about";
  if (!aspects.length)
    return card(
      title,
      null,
      empty("No review of this business mentions an aspect, such as service or price."),
    );
  return card(
    title,
    "The share of opinions on each aspect that are praise. The band shows how sure that is, and the upright line marks similar businesses.",
    el("ul.aspects", aspects.toSorted((a, b) => b.mention_count - a.mention_count).map(aspectRow)),
  );
}

function aspectRow(aspect) {
  const tone = aspect.standing === "lags" ? "bad" : "";
  return el(
    "li",
    el(
      "div",
      el("h3", format.label(aspect.aspect)),
      el("p.note", `in ${format.percent(aspect.mention_share)} of reviews`),
    ),
    el(
      "div.score",
      el("strong", format.percent(aspect.score)),
      aspect.recent_score != null &&
        el("span.note", `${format.percent(aspect.recent_score)} in the past year`),
      track(
        SHARE_SCALE,
        [`band.${tone}`, aspect.score_low, aspect.score_high],
        ["tick", aspect.peer_score],
        [`dot.${tone}`, aspect.score],
      ),
    ),
    el(
      "div.standing",
      aspect.standing && tag(...STANDINGS[aspect.standing]),
      el("p.note", aspect.peer_score != null && `peers ${format.percent(aspect.peer_score)}`),
    ),
    aspect.quote && el("blockquote.note", `“${aspect.quote}”`),
  );
}

function wordsCard(words) {
  const kinds = groupBy(words, (word) => word.kind);
  const group = (title, kind, tone, reason) =>
    el(
      "div.words",
      el("h3", title),
      kinds.has(kind)
        ? el(
            "ul",
            kinds.get(kind).map((word) => wordTag(word, tone)),
          )
        : el("p.note", reason),
    );
  return card(
    "In their words",
    "Each with the number of reviews that use it.",
    el(
      "div.columns.small",
      group(
        "Praise that sets it apart",
        "praise",
        "good",
        "No praise comes up clearly more often than at its peers.",
      ),
      group(
        "Complaints that set it apart",
        "complaint",
        "bad",
        "No complaint comes up clearly more often than at its peers.",
      ),
      group("Most frequent", "frequent", "", "Its reviews have too little text."),
    ),
  );
}

const wordTag = (word, tone) =>
  el(`li.tag.${tone}`, word.term, " ", el("small", format.count(word.review_count)));

function highlightCards(highlights) {
  const kinds = groupBy(highlights, (review) => review.kind);
  return ["positive", "negative"].map((kind) =>
    card(
      `Most ${kind} reviews`,
      "Judged by their words, not their stars.",
      kinds.get(kind)?.map(quotedReview) ?? empty(`No review’s text reads as ${kind}.`),
    ),
  );
}

function quotedReview(review) {
  return el(
    "article.review",
    el("p.note", starRow(review.stars), format.day(review.reviewed_at)),
    el("blockquote", { dir: "auto" }, review.excerpt),
  );
}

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
