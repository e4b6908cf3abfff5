// The page of a brand, or of another group.

async function groupView(site, state) {
  const subject = await loadSubject(site, state);
  const { row, profile } = subject;
  const among =
    row.kind === "brand" ? format.list(["brands", profile.peer_group], " in ") : `by ${row.kind}`;
  const spread = format.range(profile.lowest_rating, profile.highest_rating);
  return () => [
    el(
      "a.back",
      { href: route.to({ view: "groups", kind: row.kind }) },
      row.kind === "brand" ? "← All brands" : "← All groups",
    ),
    el("h1", row.name, caveatTag(row)),
    el("p.lead", format.list([format.label(row.kind), sizeOf(row)])),
    el(
      "div.stack",
      answerCard(
        subject,
        [[profile.group_rank, profile.group_rank_of, among]],
        [
          reviewsFigure(subject),
          figure("Plain mean", format.decimal(row.mean_stars), "of all its stars"),
          profile.lowest_rating < profile.highest_rating &&
            figure("Branches", spread, "lowest to highest"),
        ],
      ),
      alertsCard(subject, site.overview),
      actionsCard(subject),
      branchesCard(subject),
      branchThemesCard(subject),
      historyCard(subject),
      themesOverTimeCard(subject),
      themesCard(subject),
      rivalsCard(subject),
    ),
  ];
}

function rivalsCard(subject) {
  const { row, details } = subject;
  const title = row.kind === "brand" ? "Rivals" : `Others by ${row.kind}`;
  if (!details.peers.length)
    return card(title, null, empty("The data holds no other like it to compare it with."));
  const aspectsOf = groupBy(details.peer_aspects, (aspect) => aspect.peer_name);
  const line = (name, label, aspects = []) => ({
    label,
    address: { group: name, kind: row.kind },
    aspects,
  });
  const link = ({ peer_name }) =>
    el("a.name", { href: route.toGroup({ kind: row.kind, name: peer_name }) }, peer_name);
  return card(
    title,
    `How ${row.name} compares, and the share of each one’s recent reviews that complain of a theme.`,
    table(details.peers, [
      ["Against", (peer) => [link(peer), leadsAndLags(peer)], "text"],
      ["Their rating", (peer) => format.decimal(peer.peer_rating)],
      ["Your gap", (peer) => delta(peer.rating_gap)],
    ]),
    mainThemes(subject).length > 0 &&
      themeGrid(
        format.label(row.kind),
        [
          line(row.name, el("strong", row.name), details.aspects),
          ...details.peers.map((peer) =>
            line(peer.peer_name, link(peer), aspectsOf.get(peer.peer_name)),
          ),
        ],
        subject,
      ),
  );
}
