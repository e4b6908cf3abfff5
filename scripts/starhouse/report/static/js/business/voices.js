// A business in its reviewers’ words.

const STARS_OF = { positive: "4-5", negative: "1-2" };

function wordsCard(subject) {
  const kinds = groupBy(subject.details.words, (word) => word.kind);
  const group = (title, kind, tone, reason) =>
    el(
      "div.words",
      el("h3", title),
      kinds.has(kind)
        ? el(
            "ul",
            kinds.get(kind).map((word) => wordTag(word, tone, subject)),
          )
        : el("p.note", reason),
    );
  return card(
    "In their words",
    "Each with the number of reviews that use it.",
    el(
      "div.columns.small",
      group("Praise that sets it apart", "praise", "good", "No word of praise stands out."),
      group("Complaints that set it apart", "complaint", "bad", "No word of complaint stands out."),
      group("Most frequent", "frequent", "", "Its reviews have too little text."),
    ),
  );
}

const wordTag = (word, tone, subject) =>
  el(
    `li.tag.${tone}`,
    el("a", { href: subject.reviews({ q: `"${word.term}"` }) }, word.term),
    " ",
    el("small", format.count(word.review_count)),
  );

function highlightCards(subject) {
  const kinds = groupBy(subject.details.highlights, (review) => review.kind);
  return ["positive", "negative"].map((kind) =>
    card(
      `Most ${kind} reviews`,
      null,
      kinds.get(kind)?.map((review) => quotedReview(review, subject)) ??
        empty(`No review with text is clearly ${kind}.`),
      more(
        subject.reviews({ stars: STARS_OF[kind] }),
        `All with ${STARS_OF[kind].replace("-", " or ")} stars`,
      ),
    ),
  );
}

function quotedReview(review, subject) {
  return el(
    "article.review",
    el(
      "p.note",
      starRow(review.stars),
      el("a", { href: subject.reviews({ review: review.review }) }, format.day(review.reviewed_at)),
    ),
    el("blockquote", { dir: "auto" }, review.excerpt),
  );
}
