models:
  - name: rpt_study_results
    description: >-
      Lee and Ross's table I and future work, run on this data. One row per trial. Built only with
      the var study.
    columns:
      - name: position
        data_type: integer
        description: The order of the trials.
        data_tests: [unique]
      - name: part
        data_type: string
        description: One of table I, weights, selection and segments.
      - name: paper_row
        data_type: integer
        description: The row of table I. Null for the future work.
      - name: procedure
        data_type: string
        description: The recipe, by the paper's letters.
      - name: algorithm
        data_type: string
        description: Naive Bayes or linear SVC.
      - name: trained_on
        data_type: string
        description: The segment of the training reviews, or (all).
      - name: tested_on
        data_type: string
        description: '{{ doc("evaluated_segment") }}'
      - name: split
        data_type: string
        description: >-
          The reviews judged: validation, test, or both.
      - name: train_rows
        data_type: bigint
        description: The number of training reviews.
      - name: test_rows
        data_type: bigint
        description: The number of reviews judged.
      - name: accuracy
        data_type: double
        description: The share whose stars are predicted exactly.
      - name: accuracy_low
        data_type: double
        description: '{{ doc("accuracy_low") }}'
      - name: accuracy_high
        data_type: double
        description: '{{ doc("accuracy_high") }}'
      - name: train_accuracy
        data_type: double
        description: The same share of the training reviews.
      - name: mse
        data_type: double
        description: The mean squared error of the predicted stars.
      - name: accuracy_gain
        data_type: double
        description: >-
          The gain over recipe G on the same reviews; in part segments, over G trained on all
          reviews. Null in table I, and on the rows compared with.
      - name: gain_low
        data_type: double
        description: The lower end of the gain's 95% paired interval.
      - name: gain_high
        data_type: double
        description: The upper end of the gain's 95% paired interval.
      - name: published_accuracy
        data_type: double
        description: The accuracy in the paper.
      - name: published_train_accuracy
        data_type: double
        description: The training accuracy in the paper.
      - name: published_mse
        data_type: double
        description: The mean squared error in the paper.
      - name: note
        data_type: string
        description: Why the trial was not run, or that it had fewer reviews than the paper's.
