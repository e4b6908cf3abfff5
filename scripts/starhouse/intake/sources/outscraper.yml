name: Outscraper
site: Google
has: review_rating review_datetime_utc|review_timestamp place_id|google_id
date_order: month
columns: {name: name, listed_stars: rating, listed_review_count: reviews, categories: category|type}
example:
  {name: Elm, place_id: ChIJ0, rating: 3.7, review_rating: 4, review_text: Warm bread.,
   review_datetime_utc: 01/13/2024 00:00:00}
