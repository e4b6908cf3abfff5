models:
  - name: int_businesses__display_names
    description: One row per business, with a label that tells it from its namesakes.

unit_tests:
  - name: namesakes_get_the_first_detail_that_differs
    model: int_businesses__display_names
    given:
      - input: ref('int_businesses__described')
        format: csv
        rows: |
          business_key,business_id,name,city,store_code,address
          1,a,Solo,Reno,,
          2,b,Chain,Reno,,1 Elm St
          3,c,Chain,Tampa,T1,1 Elm St
          4,d,Chain,Tampa,,2 Oak St
          5,e,Chain,Tampa,,1 Oak St
          6,f,Chain,,,
          7,g,,,,
    expect:
      format: csv
      rows: |
        business_key,display_name
        1,Solo
        2,Chain (Reno)
        3,Chain (T1)
        4,Chain (2 Oak St)
        5,Chain (1 Oak St)
        6,Chain (f)
        7,g
