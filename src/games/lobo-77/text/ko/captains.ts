import type * as en from '../en/captains';

export const styles: typeof en.styles = {
  steady: '정석대로 해요.',
  boaster: '합이 좀 높다 싶으면 바로 ×2를 던져요.',
  shy: '작은 숫자부터 내요.',
  spoiler: '라이프가 가장 많은 상대를 노려요.',
  hoarder: '다른 수가 없을 때까지 ×2와 −10을 쥐고 있어요.',
  hasty: '기회만 생기면 방향을 바꿔요.',
  hunter: '라이프가 가장 적은 상대를 노려요.',
  wary: '합이 60만 돼도 겁이 나서 −10을 내요.',
};

export const remarks: typeof en.remarks = {
  lifeLost: {
    any: '아야.',
    boaster: '스친 것뿐이야!',
    wary: '이럴 줄 알았어…',
    steady: '항로 이탈.',
  },
  miscounted: { any: '톱니가 헛돌았네.', hasty: '너무 급하게 셌네!' },
  swimming: { any: '이러다 녹슬겠어!', shy: '물이 차가워요…' },
  out: { any: '꼬르륵…', boaster: '봐준 거야!' },
  forgotDraw: { any: '앗, 내 카드!' },
  leaderHit: { spoiler: '1등님, 안됐네요. 큭큭.' },
  rivalOut: { hunter: '하나 잡았고.' },
  doubled: { boaster: '더 내 보시지!', spoiler: '선물이야. 큭큭.' },
  reversed: { hasty: '뒤로 돌아!' },
  dodged: { any: '아슬아슬했다.', hoarder: '이럴 때 쓰려고 아꼈지.', shy: '살짝 지나갈게요…' },
  eased: { wary: '휴, 이제 좀 낫네.' },
  brink: { any: '76이야. 잘해 봐.', hunter: '도망갈 곳은 없어.' },
};
