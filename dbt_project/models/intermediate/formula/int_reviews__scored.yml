models:
  - name: int_reviews__scored
    description: One row per review in scope, with all that is measured about it but not its text.

unit_tests:
  - name: engagement_adds_the_kinds_of_vote_that_are_counted
    model: int_reviews__scored
    given:
      - input: ref('int_reviews__text_scores')
        rows:
          - {review_key: 1, state: AZ, useful: 1, funny: 1, cool: 1}
          - {review_key: 2, state: AZ, useful: 2}
          - {review_key: 3}
    expect:
      rows:
        - {review_key: 1, ranking_state: AZ, engagement: 3}
        - {review_key: 2, ranking_state: AZ, engagement: 2}
        - {review_key: 3, ranking_state: "", engagement: null}
