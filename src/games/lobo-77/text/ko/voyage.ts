import type * as en from '../en/voyage';

export const sea: typeof en.sea = {
  shallows: { name: '얕은 여울', twist: '합이 화면에 나오고, 카드도 자동으로 뽑아요.' },
  fog: { name: '안개 바다', twist: '암산으로 합을 외치고, 카드도 직접 뽑아요.' },
  rocks: { name: '열한 개의 바위', twist: '11의 배수에 머물러도 라이프를 잃어요.' },
  storm: { name: '폭풍의 곶', twist: '×2 다음에 아무 카드나 두 장 낼 수 있어요. ×2 두 장도 돼요.' },
  den: { name: '늑대 섬', twist: '카드를 직접 뽑는 공식 룰로, 강한 선장 셋과 겨뤄요.' },
};

export const goal: typeof en.goal = {
  avoidElevens: ['11의 배수로 라이프 잃지 않기', '내기 전에 합을 확인하고, 서로 다른 숫자를 남겨 두세요.'],
  keepWits: ['합을 틀리거나 뽑기를 잊지 않기', '내고, 외치고, 뽑고. 이 박자를 지키세요.'],
  saveMinusTen: (from) => [
    `합이 ${from} 이상일 때 −10 내기`,
    '큰 숫자는 일찍 쓰고, −10은 낼 카드가 없을 때까지 아끼세요.',
  ],
  reach: (total) => [`합을 정확히 ${total}에 맞추기`, '그러면 다음 사람은 0, −10, ×2, 리버스가 있어야 버텨요.'],
  causeBusts: (count) => [
    `다음 사람을 ${count}번 77 이상으로 몰기`,
    '합을 올리지 않는 카드가 남아 있을 때 합을 높이세요.',
  ],
  bustByDouble: ['×2로 다음 사람을 77 이상으로 몰기', '두 장을 낼 자리가 없을 만큼 합이 높아질 때까지 아끼세요.'],
  keepTokens: (count) => [
    `토큰을 ${count}개 이상 남기고 끝내기`,
    '합을 올리지 않는 카드 한 장은 라운드 막판까지 남겨 두세요.',
  ],
};
