name: Yelp
entity: businesses
has: business_id name stars review_count
lacks: date text
only: >-
  address full_address neighborhood neighborhoods city state postal_code latitude longitude is_open
  open categories type attributes hours
is_dump: true
example: {business_id: b1, name: Elm, stars: 4.5, review_count: 9, attributes: {WiFi: free}}
