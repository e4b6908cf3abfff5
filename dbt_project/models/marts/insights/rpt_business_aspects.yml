models:
  - name: rpt_business_aspects
    description: >-
      One row per business and aspect that its reviews bring up, with how it compares with peers.
    data_tests:
      - unique_key:
          arguments: {columns: [business_id, aspect]}
    columns:
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: aspect
        data_type: string
        description: The topic, such as food, service or price.
      - name: mention_count
        data_type: bigint
        description: The reviews that bring it up.
      - name: mention_share
        data_type: double
        description: Their share of the business's reviews with text, 0 to 1.
      - name: praise_count
        data_type: bigint
        description: The reviews that speak well of it.
      - name: complaint_count
        data_type: bigint
        description: The reviews that speak ill of it.
      - name: score
        data_type: double
        description: Praise as a share of praise and complaints, 0 to 1. Null with neither.
      - name: score_low
        data_type: double
        description: The low end of the score's 90% interval.
      - name: score_high
        data_type: double
        description: The high end of the score's 90% interval.
      - name: recent_opinion_count
        data_type: bigint
        description: The praise and complaints of the 365 days up to the as-of date.
      - name: recent_score
        data_type: double
        description: The score on those alone.
      - name: peer_score
        data_type: double
        description: The same score over all the peers' reviews together. Null without peers.
      - name: peer_mention_share
        data_type: double
        description: The same mention share over all the peers' reviews together.
      - name: recent_since
        data_type: date
        description: >-
          The first day that counts toward the standing. It is a year before the as-of date, or two
          or three if it takes that long to hold 30 reviews with text.
      - name: recent_text_count
        data_type: bigint
        description: The business's reviews with text since then.
      - name: recent_complaint_count
        data_type: bigint
        description: Those of them that complain of the aspect.
      - name: complaint_share
        data_type: double
        description: Their share, 0 to 1. Null without a recent review.
      - name: peer_complaint_share
        data_type: double
        description: The same share over all the peers' recent reviews together.
      - name: standing
        data_type: string
        description: >-
          lags or leads if complaint_share is clearly above or below the peers', level if there are
          enough reviews to say that it is not, else too few to tell. Null without peers.
      - name: quote
        data_type: string
        description: A clear and recent opinion from one review. Null where none is clear enough.
      - name: quote_tone
        data_type: string
        description: >-
          complaint if it lags, or if half the recent opinions are complaints and it does not lead;
          else praise.
      - name: quote_review_id
        data_type: string
        description: The review that is quoted.
      - name: quote_reviewed_at
        data_type: timestamp
        description: When that review was written.
      - name: quote_stars
        data_type: double
        description: That review's own stars.
      - name: text_count
        data_type: bigint
        description: The business's reviews with text.
