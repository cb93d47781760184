import type * as en from '../en/glance';

export const glance: typeof en.glance = {
  lastTrick: '지난 트릭',
  noLastTrick: '이번 라운드에는 아직 끝난 트릭이 없어요.',
  led: '선',
  won: '승리',
  recent: '방금 있었던 일',
  seen: '확인된 특수 카드',
  seenShort: '본 카드',
  seenMeans: '이번 라운드에 나왔거나, 내 패에 있거나, 빠진 것을 아는 카드예요.',
  seenOf: (name, seen, of) => `${name} ${of}장 중 ${seen}장`,
  keys: { lastTrick: 'L 키로 지난 트릭을 봐요.', seen: 'C 키로 확인된 특수 카드를 봐요.' },
};
