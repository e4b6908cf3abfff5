name: Judge.me
site: Judge.me
has: product_handle body rating reviewer_name
columns: {name: product_handle, store_code: "", full_address: "", source: ""}
example:
  {product_handle: red-mug, body: Warm bread., rating: 4, reviewer_name: Reviewer A,
   review_date: 2024-01-13, location: "Leeds, England", source: web}
