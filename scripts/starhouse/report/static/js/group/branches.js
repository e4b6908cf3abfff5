// A group's branches: ranked, and against each theme.

const BRANCHES_SHOWN = 15;

function branchesCard(subject) {
  const { members } = subject.details;
  const branchOf = (member) => subject.branches[members.indexOf(member)];
  const name = (member) => [
    businessCell(branchOf(member)),
    ["leads", "lags"].includes(member.standing) &&
      el(
        `span.note.${STANDINGS[member.standing][1]}`,
        `${STANDINGS[member.standing][0]} the other branches`,
      ),
  ];
  const columns = [
    ["#", (member) => format.count(member.branch_rank), "number.place"],
    ["Branch", name, "text"],
    ["Rating", (member) => ratingCell(branchOf(member)), "text"],
    ["Past year", (member) => delta(branchOf(member).rating_trend)],
    ["Against the rest", (member) => format.signed(member.rating_gap), "number.wide-only"],
    ["Reviews", (member) => format.count(branchOf(member).review_count), "number.wide-only"],
  ];
  return card(
    "Branches",
    "Ranked by the low end of the rating’s interval, so that a few good reviews do not lead.",
    firstFew(members, BRANCHES_SHOWN, (some) => el("div.ranking", table(some, columns))),
  );
}

function branchThemesCard(subject) {
  const byBranch = groupBy(subject.details.branch_aspects, (row) => row.business);
  const branches = subject.branches.filter(
    (branch) => byBranch.has(branch.position) && branch.caveat !== "closed",
  );
  if (branches.length < 2 || !mainThemes(subject).length) return null;
  const line = (branch) => ({
    label: el("a.name", { href: route.toBusiness(branch.business_id) }, branch.name),
    address: { business: branch.business_id },
    aspects: byBranch.get(branch.position),
  });
  return card(
    "Which branch has which problem",
    "The share of each branch’s recent reviews with text that complain of a theme. An outline means clearly more than at its peers.",
    firstFew(branches.map(line), BRANCHES_SHOWN, (lines) => themeGrid("Branch", lines, subject)),
  );
}

/** The subject's main themes across, and a line for each business or group, with its `aspects`. */
function themeGrid(heading, lines, subject) {
  const cell = (theme) => (line) => {
    const found = line.aspects.find((row) => row.aspect === theme);
    // A theme that no review brings up has no row.
    const { recent_text_count, recent_since } = found ?? line.aspects[0] ?? {};
    const filters = { ...line.address, theme, tone: "complaint", since: recent_since };
    return complaintCell(
      found?.recent_complaint_count ?? 0,
      recent_text_count,
      subject.reviews({ group: "", kind: "", ...filters }),
      line.address.business && found?.standing === "lags" ? "lags" : "",
    );
  };
  return table(lines, [
    [heading, (line) => line.label, "text.pinned"],
    ...mainThemes(subject).map((theme) => [format.label(theme), cell(theme), "shaded"]),
  ]);
}
