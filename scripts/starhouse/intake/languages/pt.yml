# Portuguese
headers:
  review: avaliação avaliações opinião resenha
  business: empresa estabelecimento negócio restaurante produto aplicativo local
  branch: loja filial unidade
  location: localização
  brand: marca rede
  reviewer: usuário utilizador autor cliente avaliador hóspede
  reply: resposta proprietário
  name: nome
  date: data publicação criação tempo
  year: ano
  month: mês
  day: dia
  edited: atualização atualizado
  collected: coleta extração
  visit: visita estadia compra pedido
  stars: nota estrelas estrela avaliação classificação pontuação satisfação
  overall: geral
  average: média
  count: quantidade qtd
  text: texto comentário conteúdo descrição mensagem
  title: título assunto
  pros: prós
  helpful: curtidas
  source: fonte origem
  address: endereço morada rua
  city: cidade
  state: uf
  postal_code: cep
  contact: telefone
  derived: traduzido sentimento
  filler: de da do
fillers: [sem texto, sem comentário, sem comentários, sem resposta, nenhum, nenhuma]
nothing_to_add: [nada]
anonymous: [anônimo, anónimo, um usuário do google, usuário do google]
one: um uma
ratings:
  - [uma, duas, três, quatro, cinco]
  - [muito insatisfeito, insatisfeito, neutro, satisfeito, muito satisfeito]
  - [péssimo, ruim, regular, bom, ótimo]
  - [horrível, ruim, razoável, muito bom, excelente]
translated_mark: (Tradução do Google)|(Traduzido pelo Google)
original_mark: (Original)
example:
  - [Estabelecimento, Data, Nota, Comentário]
  - [Elm, 5 de set. de 2023, Muito satisfeito, Warm bread and kind people.]
  - [Elm, um mês atrás, 4 estrelas, Sem comentário]
