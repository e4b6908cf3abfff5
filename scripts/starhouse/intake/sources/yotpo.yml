name: Yotpo
site: Yotpo
has: review_score review_content comment_content product_title
columns: {name: product_title, text: review_content, owner_reply: comment_content}
example:
  {Review Creation Date: 2024-01-13, Review Score: 4, Review Content: Warm bread.,
   Comment Content: Thank you., Product Title: Red Mug}
