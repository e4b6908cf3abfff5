# Korean
headers:
  review: 리뷰 후기
  business: 가게 식당 업체 상호 상품 제품 호텔 숙소 장소 회사 기업 앱 음식점 카페
  branch: 매장 지점
  brand: 브랜드
  reviewer: 작성자 사용자 닉네임 고객 유저 리뷰어 계정 구매자
  reply: 답글 답변 사장님
  id: 아이디
  code: 코드 번호
  name: 이름 명
  date: 날짜 일자 일시 작성 등록 일 시간
  year: 년
  month: 월
  day: 일
  edited: 수정
  collected: 수집
  visit: 방문 구매 주문
  stars: 별점 평점 점수 만족도 별표 별 점
  overall: 전체 종합
  average: 평균
  count: 개수 수 횟수
  text: 내용 본문 댓글 텍스트
  title: 제목
  pros: 장점
  cons: 단점
  helpful: 좋아요 도움
  source: 출처 플랫폼
  address: 주소
  city: 도시
  latitude: 위도
  longitude: 경도
  category: 카테고리 업종
  contact: 이메일 전화
  derived: 번역
  filler: 개 중 만점에
fillers: [내용 없음, 리뷰 없음, 없음]
anonymous: [익명, google 사용자]
ratings:
  - [매우 불만족, 불만족, 보통, 만족, 매우 만족]
translated_mark: (Google 번역 제공)|(Google 번역)
original_mark: (원문)|(원본)
example:
  - [매장명, 작성일, 별점, 리뷰내용]
  - [Elm, 2023년 9월 5일, 매우 만족, Warm bread and kind people.]
  - [Elm, 1달 전, 별표 4개, 내용 없음]
