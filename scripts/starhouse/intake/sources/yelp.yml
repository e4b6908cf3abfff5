name: Yelp
has: review_id business_id user_id date stars text
is_dump: true
example: {review_id: r1, business_id: b1, user_id: u1, date: 2024-01-13, stars: 4, text: Warm bread.}
