# Indonesian
headers:
  review: ulasan
  business: tempat bisnis usaha restoran produk aplikasi perusahaan wisata toko barang
  branch: cabang gerai
  location: lokasi
  brand: merek
  reviewer: pengguna pengulas penulis pelanggan pembeli akun pengunjung
  reply: balasan tanggapan respon pemilik
  code: kode
  name: nama
  date: tanggal waktu tgl
  year: tahun
  month: bulan
  day: hari
  edited: diperbarui diedit
  collected: diambil pengambilan
  visit: kunjungan menginap
  stars: bintang nilai skor penilaian peringkat kepuasan
  average: rata
  count: jumlah
  text: teks komentar isi konten deskripsi
  title: judul
  pros: kelebihan
  cons: kekurangan
  helpful: suka
  source: sumber
  address: alamat
  city: kota
  state: provinsi
  category: kategori
  origin: negara bahasa
  derived: terjemahan sentimen bersih
  filler: dari
fillers: [tidak ada teks, tidak ada komentar, tidak ada ulasan, tanpa teks, tidak ada]
anonymous: [anonim, pengguna google]
one: satu
ratings:
  - [satu, dua, tiga, empat, lima]
  - [sangat tidak puas, tidak puas, netral, puas, sangat puas]
  - [sangat buruk, buruk, cukup, baik, sangat baik]
translated_mark: (Diterjemahkan oleh Google)
original_mark: (Asli)
example:
  - [Nama Tempat, Tanggal, Bintang, Ulasan]
  - [Elm, 5 September 2023, Sangat puas, Warm bread and kind people.]
  - [Elm, sebulan lalu, 4 bintang, Tidak ada teks]
