import type * as en from '../en/voyage';

export const voyage: typeof en.voyage = {
  about:
    '바다마다 규칙이 조금씩 다른 짧은 승부가 기다려요. 카드는 매번 새로 섞고, 순서는 마음대로 골라도 돼요. 한 번 얻은 별은 사라지지 않아요.',
  chart: '해도',
  stars: (earned, all) => `별 ${all}개 중 ${earned}개`,
  sea: (number) => `${number}번 바다`,
  nextUp: '다음',
  underWay: '항해 중',
  allCrossed: '열한 바다를 모두 건넜어요!',
  goals: '목표',
  pass: (place) => (place === 1 ? '1등 하기' : `${place}등 안에 들기`),
  passTip: '이 바다를 건너는 조건이에요. 공동 순위도 인정돼요.',
  earned: '얻은 별',
  notEarned: '아직 못 얻은 별',
  earnedEarlier: '전에 얻음',
  setSail: '출항',
  newDeal: '새로 시작',
  giveUpTitle: '이 바다를 새로 시작할까요?',
  giveUpBody: '여기서 하던 게임은 사라져요. 별은 그대로 남아요.',
  crossed: (sea) => `${sea} 통과!`,
  missed: (sea) => `${sea}, 이번엔 못 건넜어요.`,
  nextSea: '다음 바다',
  again: '다시 도전',
  saved: '게임은 저장돼요. 첫 화면의 ‘항해’에서 이어 할 수 있어요.',
};

export const prize: typeof en.prize = {
  title: '보상',
  about: '얼굴은 다른 사람에게도 보여요. 카드 뒷면과 테이블은 내 화면에서만 바뀌어요.',
  kinds: { back: '카드 뒷면', table: '테이블', face: '얼굴' },
  own: '게임 기본',
  names: {
    galleon: '범선',
    scales: '인어 비늘',
    tentacles: '촉수',
    crown: '왕관',
    deck: '갑판',
    lagoon: '산호섬 바다',
    night: '별자리 지도',
    cabin: '선장실',
  },
  needs: (stars) => `별 ${stars}개 필요`,
  won: () => '새 보상!',
};
