// A business among others: its peers, and activity that deserves a look.

const SIGNALS = { burst: "A burst of reviews", "similar texts": "Near-identical texts" };

function peersCard(peers, business) {
  const reason =
    business.caveat === "closed"
      ? "A closed business is not compared with others."
      : "The data holds no business like it with recent reviews to compare it with.";
  if (!peers.length) return card("Peers", null, empty(reason));
  const name = (peer) => [
    el("a.name", { href: route.toBusiness(peer.peer_id) }, peer.peer_name),
    peer.is_own_branch && tag("Own branch"),
    leadsAndLags(peer),
  ];
  const hasDistances = peers.some((peer) => peer.distance_km != null);
  return card(
    "Peers",
    `How ${business.name} compares with the nearest businesses like it.`,
    table(peers, [
      ["Against", name, "text"],
      ...(hasDistances
        ? [
            [
              "Km",
              (peer) =>
                peer.distance_km < 100
                  ? format.decimal(peer.distance_km, 1)
                  : format.count(peer.distance_km),
            ],
          ]
        : []),
      ["Their rating", (peer) => format.decimal(peer.peer_rating)],
      ["Your gap", (peer) => delta(peer.rating_gap)],
    ]),
  );
}

function signalsCard(subject) {
  const { signals } = subject.details;
  const callout = ({ signal, signal_number, started_on, evidence }) =>
    el(
      "p.callout.notice",
      el("strong", `${SIGNALS[signal] ?? format.label(signal)}, from ${format.day(started_on)}. `),
      `${evidence} `,
      more(subject.reviews({ signal: signal_number }), "Read them"),
    );
  return (
    signals.length > 0 &&
    card(
      "Unusual activity",
      "Signals worth a look. They do not show that a review is false.",
      firstFew(signals.toReversed().map(callout), 2, (callouts) => el("div.stack", callouts)),
    )
  );
}
