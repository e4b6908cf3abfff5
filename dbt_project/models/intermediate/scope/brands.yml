models:
  - name: int_brands__common_words
    description: One row per word that is too common in names to tell a brand by.
    columns:
      - name: word_key
        data_tests: [unique]
  - name: int_brands__inferred
    description: One row per business whose name shows it to be a branch of a chain.
    columns:
      - name: business_key
        data_tests: [unique]
  - name: int_businesses__branded
    description: One row per business, with its brand and whether it is the user's own.
    columns:
      - name: business_key
        data_tests: [unique]

unit_tests:
  - name: branches_are_joined_and_coincidences_are_not
    model: int_brands__inferred
    given:
      - input: ref('int_businesses__described')
        format: csv
        rows: |
          business_key,segment,category,city,name
          1,A,A,Erie,Zumi Fitness - Old Mill
          2,A,A,York,Zumi Fitness York
          3,A,A,York,Zumi Fitness Harbour Point
          4,A,A,Erie,The Grand Hotel
          5,A,A,Erie,The Grand Pizza
          6,A,A,York,The Grand Hotel
          7,A,A,Erie,Café Ñandú #12
          8,A,A,Erie,CAFE NANDU (Centro)
          9,B,B,Erie,Cafe Nandu
          10,A,A,Erie,Hotel Erie
          11,A,A,York,Hotel York
          12,A,A,,Orbo Pizza Marina
          13,A,A,,Orbo Pizza Quayside
          14,A,A,,Orbo Pizza Kings Road
          15,A,A,,Joe's Pizza
          16,A,A,,Joe's Hotel
          17,A,A,,Joe's Cafe
          18,A,A,,松屋 - 新宿
          19,A,A,,松屋 - 渋谷
      - input: ref('int_brands__common_words')
        format: csv
        rows: |
          word_key,is_trade
          the,true
          grand,true
          hotel,true
          pizza,true
          cafe,true
          fitnes,true
          erie,false
          york,false
    expect:
      format: csv
      rows: |
        business_key,brand
        1,Zumi Fitness
        2,Zumi Fitness
        3,Zumi Fitness
        7,Café Ñandú
        8,CAFE NANDU
        12,Orbo Pizza
        13,Orbo Pizza
        14,Orbo Pizza
        18,松屋
        19,松屋

  - name: a_correction_beats_the_brand_column_which_beats_the_name
    model: int_businesses__branded
    overrides:
      vars:
        brands: {YMCA: [ymca], none: [b4]}
        own_brands: [zumi, lone gym]
    given:
      - input: ref('int_businesses__described')
        format: csv
        rows: |
          business_key,business_id,name,listed_brand,store_code
          1,b1,Zumi Erie,ZUMI Gyms,
          2,b2,Zumi Gyms York,,
          3,b3,Campo Family YMCA,Campo,
          4,b4,Zumi Gyms Avon,,
          5,b5,Corner Gym,Independent,17
          6,b6,Symcare,,
          7,b7,Lone Gym,,
      - input: ref('int_brands__inferred')
        rows:
          - {business_key: 1, brand: Zumi}
          - {business_key: 2, brand: Zumi Gyms}
          - {business_key: 4, brand: Zumi Gyms}
    expect:
      format: csv
      rows: |
        business_key,brand,is_own
        1,ZUMI Gyms,true
        2,ZUMI Gyms,true
        3,YMCA,false
        4,,false
        5,,false
        6,,false
        7,,true
