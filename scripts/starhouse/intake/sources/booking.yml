name: Booking.com
site: Booking.com
has: reviewer_score positive_review negative_review
scale: 10
example:
  {Hotel_Name: Elm, Review_Date: 1/13/2024, Reviewer_Score: 7.75, Positive_Review: Warm bread.,
   Negative_Review: No Negative}
