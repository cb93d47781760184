import type * as en from '../en/matches';
import { PRODUCT } from './product';

export const match: typeof en.match = {
  play: '시작',
  goOn: '이어 하기',
  practise: '연습하기',
  result: '결과',
  share: '공유',
  message: '채팅에 붙여 넣을 내용',
  shareRefused: '브라우저가 공유를 막았어요. 내용을 복사해서 보내 주세요.',
  hardBot: '어려운 봇',
  thinking: '아직 하는 중…',
  firstTry: '첫 도전',
  thisTry: '이번 연습',
  hints: (count) => `힌트 ${count}번`,
  placeOf: (place, seats) => `${seats}명 중 ${place}`,
  cleanRounds: (clean, rounds) => `${rounds}라운드 중 ${clean}라운드 성공`,
  againstBot: { better: '어려운 봇보다 잘했어요!', level: '어려운 봇과 비겼어요.', worse: '어려운 봇이 더 잘했어요.' },
  againstFriend: {
    better: (name) => `${name} 님보다 잘했어요!`,
    level: (name) => `${name} 님과 비겼어요.`,
    worse: (name) => `${name} 님이 더 잘했어요.`,
  },
  wasPractice: '이번 판은 연습이에요. 첫 도전만 기록돼요.',
  unplayed: '아직 안 했어요',
  unfinished: '하는 중',
  firstTryLost: '첫 도전이 저장되어 있지 않아서, 이제부터는 연습이에요.',
  counting: '첫 도전만 기록되고, 중간에 나가도 이어 할 수 있어요. 힌트를 쓰면 결과 옆에 횟수가 표시돼요.',
  table: '상대와 규칙',
  saved: '게임은 저장돼요. 첫 화면의 ‘오늘의 판’에서 이어 할 수 있어요.',
  elsewhere: '이 게임을 그 탭에서 이어 해서, 여기서는 멈췄어요.',
  inRoom: '먼저 이 방에서 나간 뒤에 링크를 다시 열어 주세요.',
};

export const daily: typeof en.daily = {
  about:
    '모두가 같은 카드를 받고, 봇도 같은 수에는 똑같이 응수해요. 한 판에 5분쯤 걸리고, 끝나면 어려운 봇이 내 자리에서 낸 결과와 비교해요.',
  streakRule: '하루에 한 판만 해도 연속 기록이 이어져요. 지구 어딘가가 아직 그 날짜일 때 시작하면 인정돼요.',
  day: '날짜',
  today: '오늘',
  earlier: '이전 주',
  later: '다음 주',
  played: (games) => `${games}판 완료`,
  bestStreak: (days) => `최고 기록: ${days}일 연속`,
  stillCounts: '이 날은 아직 연속 기록에 들어가요.',
  tooLate: '이 날의 판을 지금 시작하면 연속 기록에는 들어가지 않아요.',
  notOut: '아직 공개되지 않은 판이에요. 날짜가 이미 지났다면 기기의 날짜를 확인해 주세요.',
  badLink: '링크의 날짜가 잘렸거나 잘못됐어요. 여기서 날짜를 골라 주세요.',
  unfinished: '하다 만 판',
};

export const challenge: typeof en.challenge = {
  title: '도전장',
  list: '받은 도전장',
  about: '혼자 끝낸 게임은 최종 순위 화면이나 전적에서 친구에게 도전장으로 보낼 수 있어요.',
  paste: '코드나 링크 붙여 넣기',
  open: '열기',
  remove: (name) => `${name} 님의 도전장 지우기`,
  from: (name) => `${name} 님이 도전장을 보냈어요.`,
  own: '내가 만든 도전장이에요. 친구에게 보내 보세요.',
  explains: '친구가 내 자리에 앉아, 똑같이 섞은 카드와 같은 규칙으로 같은 봇을 상대해요.',
  sendBack: '내 결과를 보내 주면 상대도 비교해 볼 수 있어요.',
  invitation: (game, result) => `${PRODUCT} · ${game} 내 기록: ${result}. 이길 수 있겠어요?`,
  whereToPaste: '게임에서 ‘오늘의 판’을 열고 이 코드를 붙여 넣으세요.',
  same: '카드 순서와 자리, 규칙이 같고, 봇도 같은 수에는 똑같이 응수해요.',
  otherEdition: '카드 순서와 자리, 규칙은 같아요. 다만 게임 버전이 달라서 봇이 다르게 응수할 수 있어요.',
  ordinary:
    '카드 순서와 자리, 규칙, 상대는 같아요. 다만 봇이 원래 게임과 다르게 응수할 수 있고, 원래 게임에서는 힌트 횟수를 세지 않았을 수 있어요.',
  laterDeals: '앞 라운드가 어떻게 흘러갔는지에 따라 나중에 받는 카드는 달라질 수 있어요.',
};

export const codeFault: typeof en.codeFault = {
  empty: '받은 코드나 링크를 붙여 넣어 주세요.',
  notACode: '이 내용에는 도전장이 없어요. 코드는 ‘seas1z’로 시작해요.',
  cutShort: '코드의 뒷부분이 잘렸어요. 메시지 전체를 복사하거나 다시 보내 달라고 해 주세요.',
  damaged: '코드의 글자가 바뀌었거나 빠졌어요. 다시 복사하거나 다시 보내 달라고 해 주세요.',
  newer: '더 새로운 버전에서 만든 도전장이에요. 새로 고쳐서 업데이트한 뒤에 다시 열어 주세요.',
  invalid: '코드는 온전하지만 진행할 수 없는 게임이 담겨 있어요. 새 코드를 보내 달라고 해 주세요.',
  several: '도전장이 여러 개 들어 있어요. 하나씩 붙여 넣어 주세요.',
};
