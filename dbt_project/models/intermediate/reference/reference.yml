models:
  - name: int_state_regions
    description: One row per US state and Canadian province, with its region.
  - name: int_segment_terms
    description: One row per word or phrase that puts a category in a segment.
  - name: int_restaurant_categories
    description: One row per cuisine or style that can be a restaurant's category.
  - name: int_aspect_choices
    description: One row per term or theme that the user gives to an aspect.
  - name: int_aspect_segments
    description: One row per aspect that suits only some segments, and segment that it suits.
