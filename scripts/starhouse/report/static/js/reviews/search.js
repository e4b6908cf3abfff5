// Which reviews match the reader's filters, and which parts of them to mark.

/** A review's mentions of the theme and tone asked for. Each is [theme, tone, start, length]. */
const mentionsAskedFor = (review, { theme, tone }) =>
  theme || tone
    ? review.mentions.filter(
        ([its, itsTone]) => (!theme || its === theme) && (!tone || itsTone === tone),
      )
    : [];

function matchingReviews(reviews, state, words) {
  const { theme, tone, stars, since, until, reply, signal, review: only } = state;
  const [fewest, most = fewest] = (stars ?? "").split("-").map(Number);
  // A review that is only dated to the year belongs to no shorter period.
  const isShort = since && until && until < dayAfter(since, 12, -1);
  const hasStars = (review) =>
    Math.round(review.stars) >= fewest && Math.round(review.stars) <= most;
  const says = (review) => (word) => review.text?.search(word) >= 0;
  return reviews.filter(
    (review) =>
      (!only || review.position === Number(only)) &&
      (!since || review.reviewed_on >= since) &&
      (!until || review.reviewed_on <= until) &&
      !(isShort && review.date_precision === "year") &&
      (!stars || hasStars(review)) &&
      (!reply || (review.reply != null) === (reply === "answered")) &&
      (!signal || review.signals.includes(Number(signal))) &&
      (!(theme || tone) || mentionsAskedFor(review, state).length > 0) &&
      words.every(says(review)),
  );
}

/** A text with its words, and its clauses of `mentions`, marked. */
function marked(text, words, mentions) {
  // The warehouse counts characters, and JavaScript counts an emoji as two.
  const characters = [...text];
  const offset = (count) => characters.slice(0, count).join("").length;
  const spans = [
    ...words.flatMap((word) =>
      [...text.matchAll(word)].map(({ index, 0: found }) => [index, index + found.length, "word"]),
    ),
    ...mentions.map(([, tone, start, length]) => [offset(start), offset(start + length), tone]),
  ];
  const edges = [...new Set([0, text.length, ...spans.flatMap(([from, to]) => [from, to])])];
  return edges
    .sort((a, b) => a - b)
    .slice(0, -1)
    .map((edge, at) => {
      const part = text.slice(edge, edges[at + 1]);
      const span = spans.find(([from, to]) => from <= edge && edge < to);
      return span ? el(`mark.${span[2]}`, part) : part;
    });
}
