name: Trustpilot
site: Trustpilot
has: review_stars business_unit_id
columns:
  business_id: ""
  name: domain_url|webshop_name|business_unit_id
  store_code: location_name
  source: ""
example:
  {Review Created (UTC): 2024-01-13, Review Content: Warm bread., Review Stars: 4,
   Domain Url: shop.example, Business Unit Id: 46a, Source: Organic}
