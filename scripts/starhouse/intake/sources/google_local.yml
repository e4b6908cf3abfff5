name: Google Local
site: Google
has: gmap_id time
is_dump: true
columns: {name: business_name|, owner_reply: resp.text}
example: {gmap_id: "0x1:0x2", name: Reviewer A, time: 1705104000000, rating: 4, text: Warm bread.}
