// The reviews of a business, of a group or of the whole site, to search, filter and read.

// At 1,000 reviews each, more files than this would take too long to open.
const MOST_REVIEW_FILES = 100;
const BRANCH_COUNTS_SHOWN = 8;
const REVIEW_FILTERS = "q branch theme tone stars since until reply signal review".split(" ");
const TONES = { complaint: "bad", praise: "good", neutral: "" };
const STAR_CHOICES = ["1", "2", "3", "4", "5", "1-2", "4-5"];

async function reviewsView(site, state) {
  const subject = (state.business || state.group) && (await loadSubject(site, state));
  const { held_count, review_count } = site.overview;
  const heading = () => [
    subject && el("a.back", { href: route.to(subject.address) }, `← ${subject.row.name}`),
    el("h1", subject ? `Reviews of ${subject.row.name}` : "All reviews"),
  ];
  const whole = [{ first_review: 0, last_review: held_count - 1 }];
  const files = reviewFiles(site, subject ? subject.details.shelved : whole);
  if (!held_count || files.length > MOST_REVIEW_FILES) {
    const reason = held_count
      ? "These are too many to open at once. Read one business’s, or use starhouse reviews."
      : "This site was written without whole reviews.";
    return () => [heading(), el("p.lead", reason)];
  }
  const positions = subject && new Set(subject.branches.map((branch) => branch.position));
  const reviews = (await Promise.all(files.map(load)))
    .flatMap((file) => file.reviews)
    .filter((review) => !positions || positions.has(review.business))
    .sort((a, b) => (a.reviewed_on < b.reviewed_on) - (a.reviewed_on > b.reviewed_on));
  const total = subject ? subject.row.review_count : review_count;
  return () => [
    heading(),
    reviews.length < total
      ? el(
          "p.lead",
          `This site holds ${format.count(reviews.length)} of the ${format.count(total)}: the latest, and those that it cites. `,
          el("code", "starhouse reviews"),
          " searches them all.",
        )
      : el("p.lead", "Newest first. A word also finds longer ones; put a “phrase” in quotes."),
    reader(site, reviews),
  ];
}

function reader(site, reviews) {
  const branchOf = (review) => site.businesses[review.business];
  const hasBranches = reviews.some((review) => review.business !== reviews[0].business);
  const themes = [...new Set(reviews.flatMap(({ mentions }) => mentions.map(([theme]) => theme)))];
  const replies = reviews.some((review) => review.reply) ? ["answered", "unanswered"] : [];
  const starsLabel = (stars) => `${stars.replace("-", " to ")} ★`;
  const menus = {
    theme: filterMenu("Theme", "theme", anyOf(themes.sort(), format.label)),
    tone: filterMenu("Tone", "tone", anyOf(Object.keys(TONES), format.label)),
    stars: filterMenu("Stars", "stars", anyOf(STAR_CHOICES, starsLabel), { describe: starsLabel }),
    reply: filterMenu("Reply", "reply", anyOf(replies, format.label)),
  };
  const count = el("p.count", { role: "status" });
  const list = el("div.stack");
  const node = el(
    "div",
    el(
      "div.filters.for-reviews",
      { role: "search" },
      searchBox("Words in the review"),
      Object.values(menus),
      dayField("From", "since"),
      dayField("To", "until"),
    ),
    el("section.card.reader", count, list),
  );
  return following(node, (asked) => {
    const state = {
      ...asked,
      theme: asListed(asked.theme, themes, site.matcher),
      since: asDay(asked.since),
      until: asDay(asked.until),
    };
    for (const [name, menu] of Object.entries(menus)) menu.show(state[name]);
    const words = site.matcher.textPatterns(state.q ?? "");
    const anywhere = matchingReviews(reviews, state, words);
    const found = anywhere.filter(
      (review) => !state.branch || branchOf(review).business_id === state.branch,
    );
    const { from, to, links } = paged(found.length, state);
    const cleared = Object.fromEntries([...REVIEW_FILTERS, "page"].map((name) => [name, ""]));
    const isFiltered = REVIEW_FILTERS.some((name) => state[name]);
    fill(
      count,
      el(
        "strong",
        isFiltered && `${format.count(found.length)} of `,
        format.counted(reviews.length, "review"),
      ),
      state.signal && tag("Part of a signal of unusual activity", "notice"),
      state.review && el("a", { href: route.link({ review: "" }) }, "Show the others"),
      isFiltered && el("a", { href: route.link(cleared) }, "Clear filters"),
    );
    fill(
      list,
      hasBranches && !state.review && branchCounts(groupBy(anywhere, branchOf), state),
      found
        .slice(from, to)
        .map((review) => wholeReview(review, hasBranches && branchOf(review), state, words)),
      found.length ? links : empty("No review matches these filters."),
    );
  });
}

/** An ISO day, or nothing if the address holds something else. */
const asDay = (typed) => (/^\d{4}-\d\d-\d\d$/.test(typed) ? typed : "");

function dayField(label, name) {
  const change = () => route.replace({ [name]: input.value, page: "" });
  const input = el("input", { type: "date", change });
  return following(field(label, input), (state) => {
    if (input.value !== asDay(state[name])) input.value = asDay(state[name]);
  });
}

/** The businesses with most matches. Each is a link that narrows the list to it, or widens it. */
function branchCounts(byBranch, state) {
  const link = ([{ business_id, name }, found]) => {
    const isChosen = business_id === state.branch;
    return el(
      isChosen ? "li.tag.good" : "li.tag",
      el("a", { href: route.link({ branch: isChosen ? "" : business_id, page: "" }) }, name),
      " ",
      el("small", format.count(found.length)),
    );
  };
  const most = [...byBranch].sort(([, a], [, b]) => b.length - a.length);
  const rest = most.length - BRANCH_COUNTS_SHOWN;
  return el(
    "div.words",
    el(
      "ul",
      { "aria-label": "Matches by business" },
      most.slice(0, BRANCH_COUNTS_SHOWN).map(link),
      rest > 0 && el("li.tag", `and ${format.count(rest)} more`),
    ),
  );
}

function wholeReview(review, branch, state, words) {
  const day = review.date_precision
    ? `about ${format.roughly(review.reviewed_on, review.date_precision)}`
    : format.day(review.reviewed_on);
  const themeTag = ([theme, tone]) =>
    el(
      `a.tag.${TONES[tone]}`,
      { href: route.link({ theme, tone, review: "", page: "" }) },
      tone === "neutral" ? theme : `${theme}: ${tone}`,
    );
  return el(
    "article.review",
    el(
      "p.note",
      starRow(review.stars),
      day,
      branch && [" · ", el("a", { href: route.toBusiness(branch.business_id) }, branch.name)],
    ),
    review.text
      ? el(
          "blockquote",
          { dir: "auto" },
          marked(review.text, words, mentionsAskedFor(review, state)),
        )
      : el("p.note", "No text."),
    review.reply && el("p.reply", { dir: "auto" }, el("strong", "Reply: "), review.reply),
    review.mentions.length > 0 && el("p.ranks", review.mentions.map(themeTag)),
  );
}
