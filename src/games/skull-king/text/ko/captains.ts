import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: '정석대로 해요.',
  boaster: '패보다 한 트릭 높게 부를 때가 많아요.',
  shy: '틈만 나면 0을 불러요.',
  spoiler: '가장 앞선 상대의 예측을 깨뜨리길 좋아해요.',
  hoarder: '센 카드는 마지막 트릭까지 아껴 둬요.',
  hasty: '센 카드를 일찍 내서 예측부터 채워요.',
  hunter: '보너스를 노리고 기다렸다가 덮쳐요.',
  wary: '좋은 패도 한 트릭 낮게 부를 때가 많아요.',
};

export const remarks: typeof en.remarks = {
  fellShort: { any: '이러면 모자라는데…', boaster: '예측 말고 패가 나빴어!', hoarder: '너무 아꼈나…' },
  zeroBroken: { any: '내 0이 날아갔네.', shy: '들켰다…' },
  overran: {
    any: '하나 더 따 버렸네.',
    wary: '더 부를걸 그랬어.',
    boaster: '내가 너무 강해서 탈이야!',
    steady: '항로 이탈.',
  },
  kingTaken: { any: '내 왕이!' },
  captured: { any: '월척이군.', hunter: '기다린 보람이 있군!', hoarder: '오, 반짝반짝.' },
  leaderWrecked: { spoiler: '1등님, 안됐네요. 큭큭.' },
  doneEarly: { hasty: '난 다 채웠다. 빨리빨리!' },
  zeroMade: { any: '하나도 안 땄지.', shy: '난 여기 없었어요.' },
  bigBidMade: { boaster: '내가 뭐랬어!', steady: '계산대로군.' },
  savedForLast: { hoarder: '좋은 건 마지막에.' },
  smallBidMade: { wary: '작아도 안전하게.' },
};
