name: Google Business Profile
entity: businesses
has: name title storefront_address.locality
columns:
  resource_name: name
  name: title
  address: storefront_address.address_lines
  city: storefront_address.locality
  state: storefront_address.administrative_area
  postal_code: storefront_address.postal_code
example: {name: locations/2, title: Elm, storefrontAddress: {locality: Reno}}
