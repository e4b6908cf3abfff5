name: Google Local
entity: businesses
has: gmap_id avg_rating
lacks: time
columns: {address: "", full_address: address, state: "", is_open: state}
example: {gmap_id: "0x1:0x2", name: Deli, avg_rating: 4.2, state: Permanently closed}
