// Which businesses match the filters, and in what order.

const PREPARED_AT_ONCE = 5000;

/** By their name in the address: [label, column, 1 if the lowest come first]. */
const SORTS = new Map([
  ["", ["Highest rating", "rating", -1]],
  ["sure", ["Safest bet", "rating_low", -1]],
  ["lowest", ["Lowest rating", "rating", 1]],
  ["formula", ["Formula", "formula", -1]],
  ["mean", ["Plain mean", "mean_stars", -1]],
  ["reviews", ["Most reviews", "review_count", -1]],
  ["rise", ["Biggest rise", "rating_trend", -1]],
  ["fall", ["Biggest fall", "rating_trend", 1]],
  ["underrated", ["Most above its mean", "rating_change", -1]],
  ["overrated", ["Most below its mean", "rating_change", 1]],
]);

// Puts a business after all those with a current rating, whatever the figure.
const UNRANKED = 1000;

function searchText(business, plain) {
  const { name, city, state } = business;
  return (business.searchText ??= plain(`${name} ${city ?? ""} ${state ?? ""}`.trimEnd()));
}

/** Ready the search before the first key is pressed, a little at a time so that nothing waits. */
async function prepareSearch({ businesses, matcher }) {
  for (let from = 0; from < businesses.length; from += PREPARED_AT_ONCE) {
    await new Promise((resume) => setTimeout(resume));
    for (const business of businesses.slice(from, from + PREPARED_AT_ONCE))
      searchText(business, matcher.plain);
  }
}

/** For each position, 1 if that business lists a category that passes the test. */
function listingAny({ businesses, categories }, isWanted) {
  const marks = new Uint8Array(businesses.length);
  for (const { category, positions } of categories)
    if (isWanted(category)) for (const position of positions) marks[position] = 1;
  return marks;
}

/** The businesses that pass every filter but that of status. */
function matching(site, { q = "", state, city, segment, category, reviews }) {
  const { plain, namePatterns } = site.matcher;
  const fewest = Number(reviews) || 0;
  const inCategory = category && listingAny(site, (listed) => listed === category);
  let found = site.businesses.filter(
    (business, position) =>
      (!state || business.state === state) &&
      (!city || business.city === city) &&
      (!segment || business.segment === segment) &&
      (!category || inCategory[position]) &&
      (!fewest || business.review_count >= fewest),
  );
  for (const word of namePatterns(q)) {
    const byCategory = listingAny(site, (listed) => word.test(plain(listed)));
    found = found.filter((row) => byCategory[row.at] || word.test(searchText(row, plain)));
  }
  return found;
}

/** The first `count` in order, without sorting the rest. Ties keep their order; blanks go last. */
function leading(businesses, sort, count) {
  const [, column, direction] = SORTS.get(sort);
  const penalty = sort === "reviews" ? 0 : UNRANKED;
  const best = (entries) => entries.sort((a, b) => a.key - b.key).slice(0, count);
  let [kept, bar] = [[], Infinity];
  for (const business of businesses) {
    const figure = business[column];
    const key =
      figure == null ? 2 * UNRANKED : direction * figure + (business.caveat ? penalty : 0);
    if (key >= bar || kept.push({ key, business }) < 2 * count) continue;
    kept = best(kept);
    bar = kept.at(-1).key;
  }
  return best(kept).map(({ business }) => business);
}
