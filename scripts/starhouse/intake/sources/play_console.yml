name: Google Play Console
site: Google Play
has: package_name star_rating review_submit_date_and_time
columns: {date: review_submit_date_and_time, edited_at: review_last_update_date_and_time}
example:
  {Package Name: com.example.notes, Star Rating: 4, Review Text: Warm bread.,
   Review Submit Date and Time: 2024-01-13}
