// The list of brands, or of another kind of group.

async function groupsView(site) {
  const kinds = groupBy(await loadGroups(site), (group) => group.kind);
  return () => {
    const options = [...kinds.keys()].map((kind) => [kind, format.label(kind)]);
    const kindMenu = filterMenu("Kind", "kind", options);
    const results = el("section.card.ranking");
    const node = el(
      "div",
      el("h1", site.overview.has_other_groups ? "Brands and groups" : "Brands"),
      el("p.lead", "Each is rated on the reviews of all its branches. Your own come first."),
      el(
        "div.filters.for-groups",
        { role: "search" },
        searchBox("Name"),
        kinds.size > 1 && kindMenu,
      ),
      results,
    );
    return following(node, (state) => {
      const kind = kinds.has(state.kind) ? state.kind : options[0]?.[0];
      const { plain, namePatterns } = site.matcher;
      const words = namePatterns(state.q ?? "");
      const found = (kinds.get(kind) ?? []).filter((group) =>
        words.every((word) => word.test(plain(group.name))),
      );
      kindMenu.show(kind);
      fill(results, found.length ? groupsPage(found, state) : empty("No group matches."));
    });
  };
}

function groupsPage(groups, state) {
  const { from, to, links } = paged(groups.length, state);
  const name = (group) => [
    el("a.name", { href: route.toGroup(group) }, group.name),
    group.is_own && tag("Yours", "good"),
    caveatTag(group),
    el("span.note", sizeOf(group)),
  ];
  return [
    table(groups.slice(from, to), [
      [format.label(groups[0].kind), name, "text"],
      ["Rating", ratingCell, "text"],
      ["Past year", (group) => delta(group.rating_trend)],
      ["Plain mean", (group) => format.decimal(group.mean_stars), "number.wide-only"],
    ]),
    links,
  ];
}

const sizeOf = ({ business_count, review_count }) =>
  format.list([
    format.counted(business_count, "branch", "branches"),
    format.counted(review_count, "review"),
  ]);
