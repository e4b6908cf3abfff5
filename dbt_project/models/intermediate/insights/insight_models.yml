models:
  - name: int_aspects__compared
    description: One row per business and aspect, with its score beside that of the peers.
  - name: int_aspects__windows
    description: One row per business with any text, with the date from which reviews are recent.
  - name: int_aspects__quoted
    description: One row per business and aspect that has a quote, with its place in a review.
  - name: int_reviews__highlighted
    description: One row per review that is among its business's most positive or most negative.
  - name: int_changes__reviews
    description: One row per review that counts toward turning points.
  - name: int_changes__periods
    description: One row per period between the splits of a subject that has any, and branch.
  - name: int_changes__found
    description: One row per turning point of a business or group.
  - name: int_peers__members
    description: One row per reviewed business that is not closed.
  - name: int_peers__pools
    description: One row per business and pool in which it is, or seeks, a peer.
  - name: int_peers__reviews
    description: One row per review that is sampled to tell what a business's reviews are about.
  - name: int_peers__nearest
    description: One row per business and each of its peers.
  - name: int_unusual__reviews
    description: One row per signal and review behind it.
  - name: int_words__groups
    description: One row per reviewed category, with the group that its terms are judged against.
  - name: int_words__reviews
    description: One row per review, with the terms it uses and its business's group.
  - name: int_words__by_business
    description: One row per business and each of its best frequent, praising and complaining terms.
