// The list's search box and menus.

/** The menus that list a column's values: its label, and the filter that narrows the list. */
const FACETS = {
  state: { label: "State" },
  city: { label: "City", within: "state" },
  segment: { label: "Segment" },
  category: { label: "Category", within: "segment" },
};
const FEWEST_REVIEWS = [5, 20, 50, 100, 500];

/** Unknown is not open. */
function statusOptions({ businesses, overview }) {
  if (!overview.known_status_count) return [["", "Not given"]];
  const isAlwaysKnown = overview.known_status_count === businesses.length;
  return [
    ["", isAlwaysKnown ? "Open" : "Not closed"],
    ["closed", "Closed"],
    ["any", "Open or closed"],
  ];
}

/** A facet's values, in order, among the businesses whose wider facet is `chosen`. */
function facetValues({ businesses, categories }, name, chosen) {
  const isInside = (business) => !chosen || business[FACETS[name].within] === chosen;
  const values =
    name === "category"
      ? categories
          .filter(({ positions }) => positions.some((position) => isInside(businesses[position])))
          .map(({ category }) => category)
      : distinct(chosen ? businesses.filter(isInside) : businesses, name);
  return values.sort(new Intl.Collator().compare);
}

function makeFilters(site) {
  // Choosing a state keeps the city if it lies there, and likewise a segment its category.
  const withoutStrays = (wider) => (chosen) =>
    Object.fromEntries(
      Object.keys(FACETS)
        .filter((name) => FACETS[name].within === wider)
        .filter((name) => !facetValues(site, name, chosen).includes(shown[name]))
        .map((name) => [name, ""]),
    );
  const orMore = (count) => (Number(count) ? `${count} or more` : "Any");
  const menus = {
    ...Object.fromEntries(
      Object.entries(FACETS).map(([name, { label }]) => [
        name,
        filterMenu(label, name, [], { alsoChange: withoutStrays(name) }),
      ]),
    ),
    status: filterMenu("Status", "status", statusOptions(site), { describe: format.label }),
    reviews: filterMenu(
      "Reviews",
      "reviews",
      ["", ...FEWEST_REVIEWS].map((count) => [count, orMore(count)]),
      { describe: orMore },
    ),
    sort: filterMenu(
      "Sort by",
      "sort",
      [...SORTS].map(([name, [label]]) => [name, label]),
    ),
  };
  const listed = new Map();
  let shown = {};

  function valuesOf(name, chosen = "") {
    if (listed.get(name)?.chosen !== chosen) {
      listed.set(name, { chosen, values: facetValues(site, name, chosen) });
      menus[name].offer(anyOf(listed.get(name).values));
    }
    return listed.get(name).values;
  }

  return {
    node: el(
      "div.filters",
      { role: "search" },
      searchBox("Name, category or city"),
      Object.values(menus),
    ),
    /** Set the menus, and return the state with its values spelled as the data spells them. */
    show(state) {
      shown = { ...state, sort: SORTS.has(state.sort) ? state.sort : "" };
      for (const [name, { within }] of Object.entries(FACETS))
        shown[name] = asListed(state[name], valuesOf(name, shown[within]), site.matcher);
      for (const [name, menu] of Object.entries(menus)) menu.show(shown[name]);
      return shown;
    },
  };
}
