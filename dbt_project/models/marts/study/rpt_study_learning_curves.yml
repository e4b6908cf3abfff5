models:
  - name: rpt_study_learning_curves
    description: >-
      Lee and Ross's figures 1 to 3, by 10-fold cross-validation. One row per number of features and
      of training reviews. Built only with the var study; rpt_study_results says why if it is empty.
    data_tests:
      - unique_key:
          arguments: {columns: [feature_count, train_rows]}
    columns:
      - name: segment
        data_type: string
        description: The segment studied.
      - name: feature_count
        data_type: integer
        description: How many of the most frequent stems are kept, at most.
      - name: train_rows
        data_type: bigint
        description: The number of training reviews in each fold.
      - name: train_accuracy
        data_type: double
        description: The mean accuracy on the training reviews.
      - name: train_deviation
        data_type: double
        description: Its standard deviation over the folds.
      - name: accuracy
        data_type: double
        description: The mean accuracy on the held-out folds.
      - name: accuracy_deviation
        data_type: double
        description: Its standard deviation over the folds.
