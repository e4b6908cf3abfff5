models:
  - name: int_businesses__classified
    description: One row per business that lists a category, with its one segment and category.

unit_tests:
  - name: restaurants_wins_then_the_most_used_and_a_cuisine_beats_a_style
    model: int_businesses__classified
    given:
      - input: ref('int_business_categories')
        format: csv
        rows: |
          business_key,category
          1,Shopping
          1,Restaurants
          1,Fast Food
          1,Thai
          2,Nightlife
          2,Shopping
          2,Bars
          3,Restaurants
          3,Bars
          4,Thai
          5,Widgets
      - input: ref('int_categories')
        format: csv
        rows: |
          category,business_count,segment,kind
          Shopping,90,Shopping,top level
          Restaurants,50,Restaurants,top level
          Nightlife,40,Nightlife,top level
          Bars,30,Nightlife,other
          Fast Food,20,Restaurants,style
          Thai,2,Restaurants,cuisine
          Widgets,1,,other
    expect:
      format: csv
      rows: |
        business_key,segment,category
        1,Restaurants,Thai
        2,Shopping,Bars
        3,Restaurants,Restaurants
        4,Restaurants,Thai
        5,,Widgets
