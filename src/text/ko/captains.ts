import type * as en from '../en/captains';

export const captain: typeof en.captain = {
  names: {
    steady: '나침반',
    boaster: '허풍이',
    shy: '살금이',
    spoiler: '심술이',
    hoarder: '까치',
    hasty: '후다닥',
    hunter: '작살',
    wary: '조심이',
  },
  title: '선장들',
  choose: '상대를 골라 보세요. 모두 봇이고, 자기 카드만 봐요.',
  here: '모두 봇이고, 자기 카드만 봐요.',
  atLeastOne: '상대가 한 명은 있어야 해요.',
  full: '자리가 다 찼어요. 먼저 한 명을 빼 주세요.',
  another: '다른 선장으로',
  done: '완료',
  robots: ['녹슬이', '볼트', '삐삐', '톱니', '깡통', '찌릿', '나사', '뚝딱'],
};
