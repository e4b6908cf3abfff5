name: Amazon
site: Amazon
has: product_id product_title star_rating review_headline review_body
is_dump: true
columns: {name: product_title, categories: product_category}
example:
  {product_id: B01, product_title: Red Kettle, star_rating: 4, review_headline: Four Stars,
   review_body: Warm bread., review_date: 2024-01-13}
