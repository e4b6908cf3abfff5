# Turkish
headers:
  review: yorum yorumlar yorumu değerlendirme
  business: işletme firma şirket restoran otel ürün uygulama mekan banka hastane
  branch: şube mağaza
  location: konum
  brand: marka
  reviewer: kullanıcı müşteri yazar yorumcu
  reply: yanıt cevap
  name: ad adı adlar isim ismi
  date: tarih tarihi tarihler zaman
  year: yıl
  month: ay
  day: gün
  stars: puan puanı yıldız memnuniyet
  average: ortalama
  count: sayı sayısı
  text: metin metni içerik
  title: başlık
  helpful: beğeni beğenme
  source: kaynak
  address: adres
  city: şehir
  category: kategori
fillers: [yorum yok, metin yok]
anonymous: [anonim, bir google kullanıcısı]
one: bir
ratings:
  - [çok kötü, kötü, orta, iyi, çok iyi]
translated_mark: (Google tarafından çevrildi)
original_mark: (Orijinal)
example:
  - [İşletme Adı, Tarih, Puan, Yorum]
  - [Elm, 5 Eylül 2023, Çok iyi, Warm bread and kind people.]
  - [Elm, bir ay önce, 4 yıldız, Yorum yok]
