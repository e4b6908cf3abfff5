models:
  - name: rpt_polarity_pairs
    description: >-
      Welch's test of polarity. One row per unit and pair of states or of regions, each with five or
      more observations, among the 60 with most.
    data_tests:
      - unique_key:
          arguments: {columns: [grouped_by, unit, group_name, other_group]}
    columns:
      - name: grouped_by
        data_type: string
        description: '{{ doc("grouped_by") }}'
      - name: unit
        data_type: string
        description: '{{ doc("observation_unit") }}'
      - name: group_name
        data_type: string
        description: The place that comes first in the alphabet.
      - name: other_group
        data_type: string
        description: The other place.
      - name: difference
        data_type: double
        description: The first place's mean polarity, less the other's.
      - name: difference_low
        data_type: double
        description: The lower end of the difference's 95% interval.
      - name: difference_high
        data_type: double
        description: The upper end of the difference's 95% interval.
      - name: cohens_d
        data_type: double
        description: The difference in pooled standard deviations.
      - name: p_value
        data_type: double
        description: '{{ doc("p_value") }}'
      - name: q_value
        data_type: double
        description: >-
          The p-value with Benjamini and Hochberg's correction, over the pairs of this kind and
          unit.
