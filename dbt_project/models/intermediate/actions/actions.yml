models:
  - name: int_actions__sums
    description: One row per subject and aspect, or pair of aspects, that a review complains of.
  - name: int_actions__costs
    description: One row per subject and aspect, with the stars that a complaint of it costs.
  - name: int_actions__ranked
    description: One row per subject and each of the aspects with the most stars at stake.
  - name: int_alerts__tests
    description: One row per subject, month and sign that its stars fell or a complaint rose.
