name: Apify's Google Maps scraper
site: Google
has: title stars published_at_date
columns: {name: title, user_id: reviewer_id|name, categories: category_name|categories}
example: {title: Elm, name: Reviewer A, stars: 4, publishedAtDate: 2024-01-13, text: Warm bread.}
