name: Google Business Profile
site: Google
has: name star_rating create_time
columns: {resource_name: name, name: business_name|location_name|}
example:
  {name: accounts/1/locations/2/reviews/3, starRating: FOUR, createTime: 2024-01-13,
   comment: Warm bread.}
