import type * as en from '../en/progress';

const rivals = { easy: '쉬움 봇', normal: '보통 봇', hard: '어려움 봇', people: '친구' };

export const progress: typeof en.progress = {
  title: '내 실력',
  standing: (against, wins, games) => `${rivals[against]} 상대 ${games}전 ${wins}승`,
  against: '상대',
  rivals,
  winsOf: (wins, games) => `${games}전 ${wins}승`,
  lost: { points: '실수로 잃은 점수 (라운드당)', lives: '실수로 잃은 라이프 (라운드당)' },
  last: (value) => `마지막 판: ${value}`,
  halves: (games, now, before) => `최근 ${games}판: ${now}, 그 전 ${games}판: ${before}`,
  oldestFirst: '최근 게임, 오래된 것부터',
  basis: '기록에 남아 있는 게임으로 계산해요. 봇 난이도가 섞인 판은 가장 쉬운 쪽으로 쳐요.',
};

export const puzzle: typeof en.puzzle = {
  title: '퍼즐',
  about: '내가 했던 게임의 한 장면이에요. 이번에는 더 좋은 수를 찾아보세요.',
  none: '퍼즐이 없어요. 게임에서 분명히 손해 본 수가 있으면 여기에 나와요.',
  later: (count) => `오늘은 다 풀었어요. 퍼즐 ${count}개가 며칠 안에 다시 나와요.`,
  reviewing: (games) => `게임을 복기하는 중이에요. ${games}판 남았어요…`,
  solve: (count) => `퍼즐 ${count}개 풀기`,
  waiting: (count) => `퍼즐 ${count}개`,
  count: (at, of) => `퍼즐 ${at}/${of}`,
  solved: '정답이에요',
  missed: '더 좋은 수가 있어요',
  answer: '내 답',
  isBest: '가장 좋은 수예요.',
  isFine: (best) => `가장 좋은 수인 ‘${best}’에 못지않아요.`,
  inGame: (move) => `실제 게임: ${move}`,
  next: '다음 퍼즐',
  done: '완료',
};
