# Chinese, simplified and traditional
headers:
  review: 评论 評論 评价 評價 点评 點評
  business: 商家 商户 店铺 店鋪 店家 店 餐厅 餐廳 酒店 飯店 商品 产品 產品 公司 景点 景點 应用 地点 地點
  branch: 门店 門市 分店
  brand: 品牌
  reviewer: 用户 用戶 使用者 作者 评论者 評論者 评论人 昵称 暱稱 顾客 顧客 会员 买家
  reply: 回复 回覆 回應
  code: 编号 編號
  name: 名称 名稱 名 姓名
  date: 日期 时间 時間 发布 發布 发表 创建
  year: 年
  month: 月
  day: 日
  edited: 更新 修改
  collected: 采集 抓取 爬取
  visit: 入住 购买 購買 消费
  stars: 评分 評分 星级 星級 星等 打分 得分 分数 分數 满意度 滿意度 星 分 评价 評價
  overall: 总体 總體 综合 总
  average: 平均
  count: 数量 數量 数 數
  text: 内容 內容 正文 文本 留言
  title: 标题 標題
  pros: 优点 優點
  cons: 缺点 缺點
  helpful: 点赞 有用 按讚
  source: 来源 來源 平台
  address: 地址
  city: 城市
  state: 省份
  latitude: 纬度 緯度
  longitude: 经度 經度
  category: 类别 類別 分类
  contact: 邮箱 电话 電話
  derived: 翻译 翻譯 情感 类型
  filler: 颗 顆 的
fillers: [无评论, 無評論, 暂无评论, 无内容, 此用户没有填写评价, 此用户未填写评价内容, 无, 無]
anonymous: [匿名, 匿名用户, google 用户, google 使用者]
ratings:
  - [一, 二, 三, 四, 五]
  - [非常不满意, 不满意, 一般, 满意, 非常满意]
  - [非常不滿意, 不滿意, 普通, 滿意, 非常滿意]
  - [很差, 较差, 还行, 推荐, 力荐]
translated_mark: （由 Google 提供翻译）|(由 Google 提供翻译)|(由 Google 提供翻譯)|（由 Google 翻译）
original_mark: （原文）|(原文)|(原始評論)|（原始评论）
example:
  - [店铺名称, 评论时间, 评分, 评论内容]
  - [Elm, 2023年9月5日, 非常满意, Warm bread and kind people.]
  - [Elm, 1 个月前, 4 星, 无评论]
