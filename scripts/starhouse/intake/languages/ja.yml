# Japanese
headers:
  review: レビュー 口コミ クチコミ 感想
  business: 店 施設 会社 企業 商品 ホテル 宿 アプリ レストラン 場所 ビジネス
  branch: 店舗 支店
  brand: ブランド
  reviewer: 投稿者 ユーザー ユーザ レビュアー 顧客 ニックネーム
  reply: 返信 オーナー
  code: コード 番号
  name: 名 名前 名称
  date: 日付 日時 日 投稿 作成 時期
  year: 年
  month: 月
  day: 日
  edited: 更新
  collected: 取得 収集
  visit: 訪問 宿泊 購入 利用
  stars: 評価 星 点数 評点 スコア 満足度 点 つ星 レーティング
  overall: 総合
  average: 平均
  count: 件数 数
  text: 本文 内容 コメント テキスト
  title: タイトル 件名 見出し
  pros: 良い点
  cons: 悪い点
  helpful: 参考 いいね
  source: 媒体 サイト
  address: 住所
  city: 市区町村
  state: 都道府県
  postal_code: 郵便番号
  latitude: 緯度
  longitude: 経度
  category: カテゴリ ジャンル
  contact: メール 電話
  derived: 翻訳
  filler: のうち の つ
fillers: [コメントなし, 本文なし, テキストなし, なし]
nothing_to_add: [特になし]
anonymous: [匿名, google ユーザー, amazon カスタマー]
ratings:
  - [非常に不満, 不満, 普通, 満足, 非常に満足]
  - [とても不満, やや不満, どちらでもない, やや満足, とても満足]
  - [とても悪い, 悪い, 普通, 良い, とても良い]
translated_mark: （Google による翻訳）|(Google による翻訳)
original_mark: （原文）|(原文)|（元の言語）
example:
  - [店舗名, 投稿日, 評価, 口コミ本文]
  - [Elm, 2023年9月5日, 非常に満足, Warm bread and kind people.]
  - [Elm, 1 か月前, 5つ星のうち4.0, コメントなし]
