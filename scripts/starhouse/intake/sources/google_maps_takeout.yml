name: Google Maps, from Takeout
site: Google
has: geometry.coordinates.0 properties.star_rating|properties.five_star_rating_published
columns:
  name: properties.location.business_name|properties.location.name
  stars: properties.star_rating|properties.five_star_rating_published
  longitude: geometry.coordinates.0
  latitude: geometry.coordinates.1
example:
  geometry: {coordinates: [-119.8, 39.5]}
  properties:
    {Location: {Business Name: Elm}, Published: 2024-01-13, Star Rating: 4, Review Comment: Warm bread.}
