// The page of one business.

async function businessView(site, state) {
  const subject = await loadSubject(site, state);
  const { row, profile, details } = subject;
  const ranks = ["city", "state", "category"].map((among) => [
    profile[`${among}_rank`],
    profile[`${among}_rank_of`],
    row[among] && `in ${row[among]}`,
  ]);
  for (const { name, branch_rank, branch_rank_of } of details.groups)
    ranks.push([branch_rank, branch_rank_of, branch_rank && `in ${name}`]);
  const about = format.list([row.category, format.list([profile.address, placeOf(row)], ", ")]);
  const groupLink = (group, at) => [
    (about || at > 0) && " · ",
    `${format.label(group.kind)}: `,
    el("a", { href: route.toGroup(group) }, group.name),
  ];
  const hasOthers = site.businesses.length > 1;
  const formulaNote = site.overview.has_formula_stars ? "relative to the others" : "not in stars";
  return () => [
    hasOthers && el("a.back", { href: route.toList }, "← All businesses"),
    el("h1", row.name, caveatTag(row)),
    el("p.lead", about, details.groups.map(groupLink)),
    el(
      "div.stack",
      answerCard(subject, ranks, [
        reviewsFigure(subject),
        figure("Plain mean", format.decimal(row.mean_stars), "of all its stars"),
        row.formula != null &&
          figure(formulaLabel(site.overview), format.decimal(row.formula), formulaNote),
      ]),
      alertsCard(subject, site.overview),
      actionsCard(subject),
      el("div.split", historyCard(subject), stepsCard(details.steps, row.rating)),
      el("div.split", themesCard(subject), hasOthers && peersCard(details.peers, row)),
      themesOverTimeCard(subject),
      signalsCard(subject),
      wordsCard(subject),
      el("div.columns", highlightCards(subject)),
    ),
  ];
}
