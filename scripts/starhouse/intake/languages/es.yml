# Spanish
headers:
  review: reseña opinión opiniones valoración crítica
  business: negocio empresa restaurante local lugar establecimiento comercio producto aplicación alojamiento compañía banco clínica
  branch: sucursal tienda sede
  location: ubicación localización
  brand: marca cadena
  reviewer: usuario autor cliente huésped reseñador viajero paciente
  reply: respuesta propietario
  code: código
  name: nombre
  date: fecha publicación publicado creación creado hora tiempo cuando
  year: año
  month: mes
  day: día
  edited: editado actualización actualizado modificación
  collected: extracción descarga
  visit: visita estancia compra pedido experiencia viaje
  stars: estrellas estrella puntuación calificación valoración nota puntaje puntos satisfacción
  overall: global
  average: media promedio
  count: cantidad número
  text: texto comentario contenido descripción mensaje
  title: título asunto resumen
  pros: ventajas positivo
  cons: contras desventajas negativo
  helpful: útil útiles
  source: fuente plataforma origen
  address: dirección calle domicilio
  city: ciudad municipio localidad
  state: provincia
  latitude: latitud
  longitude: longitud
  category: categoría
  origin: país idioma nacionalidad
  contact: correo teléfono
  derived: traducido sentimiento tipo
  filler: de del la el su sobre
fillers: [sin texto, sin comentario, sin comentarios, sin reseña, sin respuesta, sin título, ninguna, ninguno, esta entrada no tiene comentarios]
nothing_to_add: [nada]
anonymous: [anónimo, un usuario de google, usuario de google, cliente amazon, cliente de amazon]
one: un una
ratings:
  - [una, dos, tres, cuatro, cinco]
  - [muy insatisfecho, insatisfecho, neutral, satisfecho, muy satisfecho]
  - [muy malo, malo, regular, bueno, muy bueno]
  - [pésimo, malo, normal, muy bueno, excelente]
  - [pésimo, malo, regular, bueno, excelente]
translated_mark: (Traducido por Google)|(Traducción de Google)
original_mark: (Original)|(Texto original)
example:
  - [Negocio, Fecha de la reseña, Puntuación, Comentario]
  - [Elm, 5 de septiembre de 2023, Muy satisfecho, Warm bread and kind people.]
  - [Elm, Hace un mes, 4 estrellas, Sin texto]
