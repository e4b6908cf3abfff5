# Tips have all that a review without stars needs, but are not reviews.
name: Yelp tips
entity: null
has: business_id user_id date text compliment_count|likes
only: type
example: {business_id: b1, user_id: u1, date: 2024-01-13, text: Go early., compliment_count: 0}
