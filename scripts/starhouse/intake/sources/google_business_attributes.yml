# Takeout's additionalData.json, which lies in the folder of a location's reviews.
name: Google Business Profile
entity: null
file_name: additionalData.json
names_its_folder: listingName.text
example: {attributes: [{values: [{datum: {listingName: {text: Elm}}}]}]}
