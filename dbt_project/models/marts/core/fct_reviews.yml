models:
  - name: fct_reviews
    description: One row per review, with its text and everything measured about it.
    columns:
      - name: review_id
        data_type: string
        description: '{{ doc("review_id") }}'
        data_tests: [not_null]
      - name: business_id
        data_type: string
        description: '{{ doc("business_id") }}'
      - name: user_id
        data_type: string
        description: '{{ doc("user_id") }}'
      - name: reviewed_at
        data_type: timestamp
        description: When the review was written.
      - name: date_precision
        data_type: string
        description: >-
          day, week, month or year: how closely reviewed_at is known. "A year ago" is known to the
          year, and "March 2024" to the month.
      - name: source
        data_type: string
        description: The site, from a column of the file or from its layout. Null if neither says.
      - name: stars
        data_type: double
        description: The reviewer's stars, 1 to 5. Null for text without stars.
      - name: title
        data_type: string
        description: The headline, which also opens the text.
      - name: text
        data_type: string
        description: The review as written. Null for stars without text.
      - name: owner_reply
        data_type: string
        description: The business's reply, if any.
      - name: extra_columns
        data_type: string
        description: The source's other columns, as a JSON object.
      - name: useful
        data_type: integer
        description: Useful votes.
      - name: funny
        data_type: integer
        description: Funny votes.
      - name: cool
        data_type: integer
        description: Cool votes.
      - name: language
        data_type: string
        description: >-
          The text's language, as a code such as en or fr. Null without text, or where its words do
          not tell.
      - name: polarity
        data_type: double
        description: TextBlob's polarity, -1 to 1. Null without text, and for other languages.
      - name: subjectivity
        data_type: double
        description: TextBlob's subjectivity, 0 to 1. Null where polarity is.
      - name: word_count
        data_type: integer
        description: The number of words that are not stop words. Null without text.
      - name: engagement
        data_type: integer
        description: Useful, funny and cool votes together. Null where the source has no votes.
      - name: length_percentile
        data_type: double
        description: >-
          The percent rank of word_count in the business's state, 0 to 1; 0.5 where unknown.
      - name: engagement_percentile
        data_type: double
        description: >-
          The percent rank of engagement in the business's state, 0 to 1; 0.5 where unknown.
      - name: trust_percentile
        data_type: double
        description: '{{ doc("trust_percentile") }}'
      - name: quality
        data_type: double
        description: The sum of the three percentiles, 0 to 3.
      - name: recency_bucket
        data_type: integer
        description: 1 for the half-year up to the as-of date, 2 for the one before, and so on.
      - name: nb_stars
        data_type: integer
        description: The stars that Lee and Ross's Naive Bayes model predicts from the text.
      - name: predicted_stars
        data_type: integer
        description: The star model's most likely stars for the text. Null without text.
      - name: text_stars
        data_type: double
        description: The star model's expected stars for the text, 1 to 5. Null without text.
      - name: text_basis
        data_type: string
        description: >-
          What those two rest on: model; lexicon, where reviews like it were too few to learn from;
          or base_rate, where the lexicon could not read it either.
      - name: is_text_at_odds
        data_type: boolean
        description: >-
          Whether four or five stars came with text that reads as two or fewer, or the reverse.
          Null without stars or readable text.

unit_tests:
  - name: text_is_at_odds_from_two_against_four
    model: fct_reviews
    given:
      - input: ref('stg_reviews')
        format: csv
        rows: |
          review_key,review_id,stars
          1,scathing,4
          2,mixed,5
          3,glowing,2
          4,unreadable,1
          5,unrated,
      - input: ref('int_reviews__ranked')
        format: csv
        rows: |
          review_key,text_stars,text_basis
          1,2,model
          2,2.1,model
          3,4,lexicon
          4,4.2,base_rate
          5,3,model
    expect:
      format: csv
      rows: |
        review_id,is_text_at_odds
        scathing,true
        mixed,false
        glowing,true
        unreadable,
        unrated,
