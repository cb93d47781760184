import type * as en from '../en/scorepad';

export const pad: typeof en.pad = {
  undo: '되돌리기',
  undone: {
    score: '라운드를 다시 열었어요.',
    players: '플레이어 변경을 되돌렸어요.',
    rules: '규칙 변경을 되돌렸어요.',
    stop: '게임을 이어서 해요.',
  },
  sheetHint: '라운드를 누르면 점수를 자세히 보거나 고칠 수 있어요.',
  correct: (round) => `${round}라운드 고치기`,
  uncounted: (round) => `점수를 고쳐서 ${round}라운드에 승부가 났어요. 그 뒤의 라운드는 세지 않아요.`,
  changeRules: '규칙 바꾸기',
  changeRulesBody: '게임 전체에 적용돼서, 지난 라운드의 점수도 다시 계산해요.',
  useRules: '이 규칙으로 하기',
  stop: '여기서 게임 끝내기',
  stopBody: (round) => `${round}라운드까지의 점수가 최종 순위가 돼요. 되돌릴 수 있어요.`,
  stopped: (round) => `${round}라운드까지만 하고 끝냈어요.`,
  resume: '이어서 하기',
  newGame: '새 게임',
  newGameBody: '이 게임은 전적에 남아서, 나중에 이어서 할 수 있어요.',
  newGameBodyEmpty: '아직 점수를 낸 라운드가 없어서 이 게임은 남지 않아요.',
  mayDim: '이 브라우저에서는 화면을 계속 켜 둘 수 없어요. 화면이 꺼져도 기록은 그대로예요.',
  stale: '다른 탭에서 점수판이 바뀌었어요. 새로 불러왔으니 다시 눌러 주세요.',
  history: '실물 카드로 한 게임',
  historyNote: (most) => `점수판은 ${most}개까지 보관해요. 통계에는 들어가지 않아요.`,
  unfinished: (round) => `${round}라운드 진행 중`,
  open: '점수판 열기',
  deleteBody: '이 게임의 점수가 모두 지워져요.',
};

export const setup: typeof en.setup = {
  lead: (game) => `실물 카드로 하는 ${game}의 점수를 적어요. 앉은 순서대로, 시계 방향으로 이름을 넣어 주세요.`,
  name: (place) => `플레이어 ${place}`,
  remove: (name) => `${name} 빼기`,
  add: '플레이어 추가',
  known: '함께했던 사람',
  summary: (players, rules, rounds) => `${players}명 · ${rules} · ${rounds}라운드`,
};

export const round: typeof en.round = {
  title: (round, of) => `${round} / ${of} 라운드`,
  tieBreak: '연장전',
  correcting: (round) => `${round}라운드 고치는 중`,
  cards: (cards) => `${cards}장씩`,
  capped: (cards, players) => `${cards}장씩 (${players}명일 때 최대)`,
  dealsAndLeads: (dealer, leader) => `${dealer} 님이 나누고, ${leader} 님이 선이에요`,
  lastWinnerLeads: '마지막 트릭을 딴 사람이 선이고, 그 오른쪽 사람이 나눠요',
  lastTrickDecides: '마지막 트릭에 따라 선이 정해지고, 그 오른쪽 사람이 나눠요',
  whoLeads: '이번 라운드의 선은 누구인가요?',
  whoLeadsHint: '선의 오른쪽 사람이 카드를 나눠요.',
  fields: { bids: '예측', won: '딴 트릭' },
  bonus: '보너스',
  sittingOut: '쉬는 중',
  satOut: '이 라운드는 쉬었어요',
  cell: (name, field, tricks) => `${name}, ${field}: ${tricks ?? '입력 전'}`,
  ask: { bids: (name) => `${name} 님의 예측은?`, won: (name) => `${name} 님이 딴 트릭은?` },
  bidsSum: (bids, cards) => `트릭 ${cards}개에 예측 합 ${bids}`,
  left: (tricks) => `남은 트릭 ${tricks}개`,
  score: (round) => `${round}라운드 점수 내기`,
  save: '고친 내용 저장',
  bonusesOf: (name) => `${name} 님의 보너스`,
  bonusHint: '잡은 카드를 한 장에 한 번씩 눌러 주세요.',
  takeBack: (what) => `하나 빼기: ${what}`,
  done: '완료',
  fewerVoided: '아무도 못 딴 트릭 줄이기',
  moreVoided: '아무도 못 딴 트릭 늘리기',
  howToMend: '숫자나 보너스를 눌러서 고칠 수 있어요.',
  voidIt: (tricks) => `나머지 ${tricks}개는 아무도 못 땄어요`,
};

export const fault: typeof en.fault = {
  sum: (won, voided, cards) => {
    const written =
      voided > 0
        ? `딴 트릭 ${won}개와 아무도 못 딴 ${voided}개를 더하면 ${won + voided}개`
        : `딴 트릭을 더하면 ${won}개`;
    return `${written}인데, 이번 라운드의 트릭은 ${cards}개예요.`;
  },
  otherDeal: (round, dealt, due) => `${round}라운드에는 ${dealt}장씩 받았는데, 이 규칙으로는 ${due}장씩이에요.`,
  otherHands: (round) => `이 규칙은 유령 패를 쓰는지가 ${round}라운드와 달라요.`,
  lostVoid: (round) => `${round}라운드에는 아무도 못 딴 트릭이 이 규칙에서 나올 수 있는 것보다 많아요.`,
  lostMark: (round, bonus) => `이 규칙에는 “${bonus}” 항목이 없어요. 먼저 ${round}라운드에서 빼 주세요.`,
  inRound: (round, fault) => `${round}라운드가 이 규칙과 맞지 않아요. ${fault}`,
};

export const players: typeof en.players = {
  rename: '이름 바꾸기',
  latecomer: '늦게 온 사람 추가',
  sitOut: '빠지거나 잠시 쉬기',
  sitOutBody: (round) => `${round}라운드부터 누가 하나요? 꺼 둔 사람은 점수가 그대로 남고, 다시 들어올 수 있어요.`,
  tooFew: (least) => `적어도 ${least}명은 있어야 해요.`,
  name: '이름',
  sitsAfter: '누구의 왼쪽에 앉나요?',
  joins: (round) => `${round}라운드부터 함께하고, 그때의 꼴찌와 같은 점수로 시작해요.`,
  joinsAtStart: '첫 라운드부터 함께해요.',
  onlyTieBreak: '마지막 라운드가 이미 시작돼서, 연장전이 있을 때만 함께해요.',
  caps: (players, cards) => `${players}명이면 최대 ${cards}장씩만 받아요.`,
  replacesGhost: '유령 패 대신 들어가요.',
  waiting: (name, round) => `${name} 님은 ${round}라운드부터 함께해요.`,
  full: (most) => `${most}명이 모두 차서 더 앉을 수 없어요.`,
  add: '추가',
};

export const judge: typeof en.judge = {
  title: '이 트릭은 누가 딸까요?',
  short: '누가 딸까?',
  hint: '카드를 낸 순서대로 눌러 주세요.',
  trick: '트릭',
  heaps: '카드 종류',
  takeBack: '한 장 빼기',
  clear: '새 트릭',
};
