"""`starhouse reviews`: find reviews, and print them with the match marked."""
